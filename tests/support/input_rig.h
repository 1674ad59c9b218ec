// An Input with a window and a clock, and the events that a player's hands would send it.
#ifndef BOARDWALK_TESTS_SUPPORT_INPUT_RIG_H
#define BOARDWALK_TESTS_SUPPORT_INPUT_RIG_H

#include "testing.h"

#include "boardwalk/input/input.h"

// Gives the test a Rig as its state: on a screen, in a 1280x720 window.
#define rig_test(test) cmocka_unit_test_setup_teardown(test, rig_set_up, rig_tear_down)

#define RIG_DEGREES_PER_COUNT 0.028

typedef struct Rig {
    Settings settings;
    Viewport viewport;
    Input *input;
    uint32_t time_ms; // Stamped on each event. Only the test moves it on.
} Rig;

// In units.
typedef struct Spot {
    float x;
    float y;
} Spot;

int rig_set_up(void **state);
int rig_tear_down(void **state);

void rig_resize(Rig *rig, Viewport viewport);
void rig_play(Rig *rig);
Actions rig_actions(Rig *rig);

UiInput rig_send(Rig *rig, Event event);
UiInputKind rig_key(Rig *rig, Key key, bool down);
UiInputKind rig_mouse_button(Rig *rig, MouseButton button, bool down);
UiInputKind rig_mouse_move(Rig *rig, int32_t counts_x, int32_t counts_y);
UiInputKind rig_pad_button(Rig *rig, PadButton button, bool down);
UiInputKind rig_pad_axis(Rig *rig, PadAxis axis, float value);
UiInputKind rig_touch(Rig *rig, EventKind kind, int64_t finger, Spot spot);

Spot spot_in(Rect rect);

#endif
