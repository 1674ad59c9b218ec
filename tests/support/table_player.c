#include "table_player.h"

enum {
    WIDTH = 640,
    HEIGHT = 640,
};

// Finishes all that the game wants to think about.
static void think(Booth *booth) {
    const Thinker *thinker = &booth->game->tabletop->thinker;
    const atomic_bool never = false;
    while (thinker->plan(booth->view, &booth->slot.run)) {
        thinker->think(booth->view, &never);
        thinker->finish(booth->view, &booth->slot.run, false);
        booth_advance(booth, &(Actions){0}, SECOND / 10, &(Feedback){0});
    }
}

bool table_player_press(Booth *booth, Gesture gesture) {
    const bool points = gesture.kind >= GESTURE_POINTER_DOWN && gesture.kind <= GESTURE_POINTER_UP;
    if (gesture.kind != GESTURE_TOOL ||
        booth_tool_state(booth, (Action)gesture.code) != TOOL_SPENT) {
        booth_handle(booth, points ? DEVICE_TOUCH : DEVICE_KEYBOARD,
                     viewport_make(WIDTH, HEIGHT, 1.0F), gesture, &(Feedback){0});
    }
    return booth_advance(booth, &(Actions){0}, SECOND / 10, &(Feedback){0});
}

Gesture table_player_fumble(Random *random) {
    static const GestureKind KINDS[] = {
        GESTURE_UP,           GESTURE_DOWN,         GESTURE_LEFT,       GESTURE_RIGHT,
        GESTURE_ACCEPT,       GESTURE_ACCEPT,       GESTURE_ACCEPT,     GESTURE_BACK,
        GESTURE_POINTER_DOWN, GESTURE_POINTER_MOVE, GESTURE_POINTER_UP, GESTURE_TOOL,
        GESTURE_TOOL,
    };
    static const Action TOOLS[] = {ACTION_UNDO, ACTION_UNDO, ACTION_REDO,
                                   ACTION_REDO, ACTION_PEEK, ACTION_RETRY};
    Gesture gesture = {.kind = KINDS[random_below(random, COUNT_OF(KINDS))]};
    gesture.x = (float)(random_below(random, WIDTH + 40) - 20);
    gesture.y = (float)(random_below(random, HEIGHT + 40) - 20);
    gesture.code = TOOLS[random_below(random, COUNT_OF(TOOLS))];
    return gesture;
}

void table_player_follow_hints(Booth *booth, int32_t hints) {
    for (int32_t i = 0; i < hints && run_stage(&booth->slot.run) != RUN_OVER; i++) {
        table_player_press(booth, (Gesture){.kind = GESTURE_TOOL, .code = ACTION_HINT});
        think(booth);
        table_player_press(booth, (Gesture){.kind = GESTURE_ACCEPT});
    }
}
