#include "requests.h"

#include "loading.h"
#include "menus.h"
#include "phase.h"
#include "storage/saving.h"

#include "boardwalk/platform/browser.h"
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
    notices_announce(&shell->notices, tr_format("Copied the game id {id}", arg_text(id.text)),
                     clock_now());
}

static void copy_text(Shell *shell, Phrase text) {
    keys_set_clipboard(text.text);
    notices_announce(&shell->notices, tr_format("Copied: {text}", arg_text(text.text)),
                     clock_now());
}

static void choose_prize(Shell *shell, const Prize *prize) {
    Error error;
    if (!sessions_choose_prize(&shell->sessions, prize, &error)) {
        warn_of(shell_warnings(shell), &error);
    } else if (wallet_find(&shell->sessions.wallet, prize)->is_in_use) {
        notices_announce(&shell->notices,
                         tr_format("{prize} is now in use", arg_text(tr_in("prize", prize->name))),
                         clock_now());
    }
}

// Whatever is not yet on disk would be lost.
static void switch_player(Shell *shell, int32_t place, bool removes) {
    Error cause = shell->preferences.failure;
    sessions_flush(&shell->sessions);
    if (sessions_are_failing(&shell->sessions, &cause) || shell->preferences.retry_at != NEVER) {
        warn_tr_format(shell_warnings(shell),
                       "The player cannot change until everything is saved. {cause}",
                       arg_error(&cause));
    } else {
        loading_switch_player(shell, place, removes);
    }
}

static void add_player(Shell *shell, Phrase name) {
    Profiles *profiles = &shell->preferences.profiles;
    Error error;
    if (!profiles_add(profiles, &shell->sessions.data_folder, name.text, &error)) {
        warn_of(shell_warnings(shell), &error);
    } else if (shell->session == NULL) {
        switch_player(shell, profiles->count - 1, false);
    }
}

static void copy_link(Shell *shell, Phrase query) {
    browser_copy_link(query.text);
    notices_announce(&shell->notices, tr_phrase("Copied a link to this challenge"), clock_now());
}

static void download(Shell *shell, const Path *file) {
    const char *name = path_file_name(file->text);
    if (file_exists(file)) {
        browser_download(file);
        notices_announce(&shell->notices, tr_format("Downloading {file}", arg_text(name)),
                         clock_now());
    } else {
        warn_tr_format(shell_warnings(shell), "{file} is no longer here to download.",
                       arg_text(name));
    }
}

// What is asked of the system, and changes nothing in the game.
static void pass_on(Shell *shell, const Request *request) {
    switch (request->kind) {
    case REQUEST_PASTE:
        entry_insert(&shell_page(shell)->page.entry, keys_clipboard().text);
        break;
    case REQUEST_COPY_GAME_ID:
        copy_game_id(shell);
        break;
    case REQUEST_COPY_TEXT:
        copy_text(shell, request->text);
        break;
    case REQUEST_COPY_LINK:
        copy_link(shell, request->text);
        break;
    case REQUEST_PICK_FILES:
        browser_pick_files();
        break;
    case REQUEST_DOWNLOAD:
        download(shell, &request->file);
        break;
    case REQUEST_TOGGLE_FULLSCREEN:
        window_toggle_fullscreen(shell->display.window);
        break;
    default:
        break;
    }
}

void requests_carry_out(Shell *shell, const Request *request) {
    for (int32_t i = 0; i < request->pages_to_close; i++) {
        menus_close(shell);
    }
    switch (request->kind) {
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
    case REQUEST_SEEK_REPLAY:
        playback_seek(shell->playback, request->seconds);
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
    case REQUEST_CHOOSE_PRIZE:
        choose_prize(shell, request->prize);
        break;
    case REQUEST_ADD_PLAYER:
        add_player(shell, request->text);
        break;
    case REQUEST_SWITCH_PLAYER:
        switch_player(shell, request->player, false);
        break;
    case REQUEST_REMOVE_PLAYER:
        switch_player(shell, 0, true);
        break;
    case REQUEST_QUIT:
        phase_notify(shell, LIFECYCLE_QUIT);
        break;
    default:
        pass_on(shell, request);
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
        warn_of(shell_warnings(shell), &error);
    }
    loading_follow_quality(shell);
    preferences_apply_language(&shell->preferences);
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
