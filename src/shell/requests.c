#include "requests.h"

#include "loading.h"
#include "menus.h"
#include "phase.h"
#include "storage/saving.h"

#include "boardwalk/platform/keys.h"
#include "boardwalk/screens/game_requests.h"

static void keep_display(Shell *shell) {
    shell->menus.tries_display = false;
    shell->preferences.stores_window = true;
    saving_store_preferences(shell);
    menus_close(shell);
}

static void copy_game_id(Shell *shell) {
    const Phrase id = run_game_id(&shell->session->save.run);
    keys_set_clipboard(id.text);
    notices_announce(&shell->notices, phrase("Copied the game id %.32s", id.text), clock_now());
}

void requests_carry_out(Shell *shell, const Request *request) {
    for (int32_t i = 0; i < request->pages_to_close; i++) {
        menus_close(shell);
    }
    switch (request->kind) {
    case REQUEST_NONE:
        break;
    case REQUEST_OPEN_PAGE:
        menus_open(shell, &request->page);
        break;
    case REQUEST_LOAD:
        loading_begin(shell, request->load);
        break;
    case REQUEST_PLAY:
        phase_play(shell);
        break;
    case REQUEST_UNDO:
        session_undo(shell->session);
        saving_save(shell);
        phase_play(shell);
        break;
    case REQUEST_CONTROL_REPLAY:
        playback_control(shell->playback, request->control);
        break;
    case REQUEST_TRY_DISPLAY:
        menus_try_display(shell, request->placement);
        break;
    case REQUEST_KEEP_DISPLAY:
        keep_display(shell);
        break;
    case REQUEST_CALIBRATE:
        shell->motion.calibration = calibration_begin(clock_seconds(clock_now()));
        break;
    case REQUEST_PASTE:
        entry_insert(&shell_page(shell)->page.entry, keys_clipboard().text);
        break;
    case REQUEST_COPY_GAME_ID:
        copy_game_id(shell);
        break;
    case REQUEST_QUIT:
        phase_notify(shell, LIFECYCLE_QUIT);
        break;
    }
}

void requests_apply_settings(Shell *shell) {
    // A slider that is still held would move from under the pointer as the interface grew.
    if (!shell->menus.settings_changed || shell_page(shell)->ui.drag != DRAG_NONE) {
        return;
    }
    shell->menus.settings_changed = false;
    Error error;
    if (!graphics_apply(&shell->graphics, &shell->preferences.settings.display, &error)) {
        warn(shell_warnings(shell), "%s", error.message);
    }
    loading_follow_quality(shell);
    phase_measure_window(shell);
    preferences_store_settings(&shell->preferences);
}

void requests_quick_restart(Shell *shell) {
    const bool was_running = lifecycle_is_running(shell->lifecycle);
    if (shell_is_interrupted(shell) || !(was_running || shell->lifecycle.phase == PHASE_WAITING)) {
        return;
    }
    phase_notify(shell, LIFECYCLE_PAUSE);
    const Request request = request_quick_restart(shell->session);
    requests_carry_out(shell, &request);
    // A player who hit the key by mistake is still firing, which must not answer the question.
    // Enter needs no guard, since it chooses "Keep playing".
    if (was_running && request.kind == REQUEST_OPEN_PAGE) {
        shell->menus.guard = input_guard_raise(clock_now(), false);
    }
}
