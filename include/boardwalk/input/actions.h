// The player's input in a game, whichever device it came from. The input module writes these; games
// and menus read them.
#ifndef BOARDWALK_INPUT_ACTIONS_H
#define BOARDWALK_INPUT_ACTIONS_H

#include "boardwalk/base/viewport.h"
#include "boardwalk/sim/assists.h"
#include "boardwalk/sim/heading.h"

#include <stdbool.h>
#include <stdint.h>

// Degrees, or degrees a second: to the right, and upward.
typedef struct Turn {
    double yaw;
    double pitch;
} Turn;

typedef struct Look {
    Turn exact;   // The mouse's and the gyroscope's, which nothing may scale.
    Turn dragged; // A finger's, which a game may slow over a target.
    // Under SCHEME_POINTER, where the mouse or a finger has gone: from 0 to 1 across the window.
    vec2s place;
    bool is_placed;
} Look;

enum {
    ACTIONS_MAX_HEADINGS = 8,
    ACTIONS_MAX_CLICKS = 16,
};

// One frame of play.
typedef struct Actions {
    float move_right; // With move_forward, a vector no longer than 1.
    float move_forward;
    Look look; // Since the previous frame.
    Turn stick_rate;
    Turn key_rate;    // At full speed; a game eases into it, so that a tap is a small step.
    double slow_down; // The share of any turning but the mouse's that is lost over a target.
    double mouse_degrees_per_count;  // The sensitivity that is in `look`.
    Look clicks[ACTIONS_MAX_CLICKS]; // How much of `look` had arrived at each press of fire.
    int32_t click_count;
    bool fire_held;
    bool toggles_holds; // A press has turned `fire_held` on, and another will turn it off.
    Assists assists;

    Heading headings[ACTIONS_MAX_HEADINGS]; // Each press, flick or tap, in order.
    int32_t heading_count;
    Heading heading_held; // Of the keys and sticks that are held, the latest.
} Actions;

// The on-screen controls, in units.
typedef struct TouchControls {
    Rect move;
    Rect fire;
    Rect pause;
    bool walks; // Otherwise there is no `move`.
    bool moving;
    bool firing;
    float stick_x; // Where the moving finger landed.
    float stick_y;
    float knob_x; // Where it has pulled the stick to.
    float knob_y;
} TouchControls;

#endif
