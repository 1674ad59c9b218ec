#include "puzzle_player.h"

enum {
    WIDTH = 640,
    HEIGHT = 640,
};

bool puzzle_player_search(GameSession *session, int32_t steps) {
    const BackgroundSearch *search = session->game->style->puzzle->search;
    const Run *run = &session->save.run;
    if (!search->plan(session->view, run)) {
        return false;
    }
    for (int32_t i = 0; i < steps; i++) {
        if (search->step(session->view)) {
            search->finish(session->view, run);
            break;
        }
    }
    return true;
}

bool puzzle_player_press(GameSession *session, UiInput input) {
    const bool points = input.kind >= UI_INPUT_POINTER_DOWN && input.kind <= UI_INPUT_POINTER_UP;
    if (input.kind != UI_INPUT_TOOL ||
        session_tool_state(session, (Action)input.code) != TOOL_DISABLED) {
        session_handle(session, points ? DEVICE_TOUCH : DEVICE_KEYBOARD,
                       viewport_make(WIDTH, HEIGHT, 1.0F), input, &(Feedback){0});
    }
    return session_advance(session, &(Actions){0}, SECOND / 10, &(Feedback){0});
}

UiInput puzzle_player_random_input(Random *random) {
    static const UiInputKind KINDS[] = {
        UI_INPUT_UP,           UI_INPUT_DOWN,         UI_INPUT_LEFT,       UI_INPUT_RIGHT,
        UI_INPUT_ACCEPT,       UI_INPUT_ACCEPT,       UI_INPUT_ACCEPT,     UI_INPUT_BACK,
        UI_INPUT_POINTER_DOWN, UI_INPUT_POINTER_MOVE, UI_INPUT_POINTER_UP, UI_INPUT_TOOL,
        UI_INPUT_TOOL,
    };
    static const Action TOOLS[] = {ACTION_UNDO, ACTION_UNDO, ACTION_REDO,
                                   ACTION_REDO, ACTION_PEEK, ACTION_RETRY};
    UiInput input = {.kind = KINDS[random_below(random, COUNT_OF(KINDS))]};
    input.x = (float)(random_below(random, WIDTH + 40) - 20);
    input.y = (float)(random_below(random, HEIGHT + 40) - 20);
    input.code = TOOLS[random_below(random, COUNT_OF(TOOLS))];
    return input;
}

void puzzle_player_follow_hints(GameSession *session, int32_t hints) {
    for (int32_t i = 0; i < hints && run_stage(&session->save.run) != RUN_OVER; i++) {
        puzzle_player_press(session, (UiInput){.kind = UI_INPUT_TOOL, .code = ACTION_HINT});
        while (puzzle_player_search(session, INT32_MAX)) {
            session_advance(session, &(Actions){0}, SECOND / 10, &(Feedback){0});
        }
        puzzle_player_press(session, (UiInput){.kind = UI_INPUT_ACCEPT});
    }
}
