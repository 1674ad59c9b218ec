#include "harness.h"

#include "boardwalk/games/registry.h"
#include "boardwalk/input/input.h"
#include "boardwalk/settings/settings_file.h"

static Actions use_the_mouse(const Settings *settings) {
    Input *input = input_create(settings);
    input_resize(input, viewport_make(1280, 720, 1.0F));
    input_set_playing(input, true);
    input_handle(input, &(Event){.kind = EVENT_MOUSE_MOTION, .counts_x = 500, .counts_y = -500});
    input_handle(input, &(Event){.kind = EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT, .down = true});
    const Actions actions = input_take_actions(input);
    input_destroy(input);
    return actions;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    harness_write("settings.ini", data, size);
    const Settings settings = settings_load(&HARNESS_FOLDER, HARNESS_WARNINGS);
    const Actions actions = use_the_mouse(&settings);

    // Beginning a game would take far longer than all the rest, so one session serves every input.
    static Settings in_force;
    static GameSession session;
    in_force = settings;
    if (session.game == NULL) {
        Error error;
        session = session_create(GAMES[0], &in_force, QUALITY_LOW);
        run_begin(&session.save.run, 1, 1, 0, &error);
        harness_prepare(&session);
    }
    run_rewind(&session.save.run);
    session_advance(&session, &actions, SECOND / TICKS_PER_SECOND + 1, &(Feedback){0});
    harness_draw(&session);
    return 0;
}
