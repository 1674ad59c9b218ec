// From the player's actions to an aim and its clicks. The aim lives here between ticks, so that the
// mouse turns the camera in the frame in which it moves.
#ifndef BOARDWALK_AIMING_CONTROLS_H
#define BOARDWALK_AIMING_CONTROLS_H

#include "boardwalk/input/actions.h"
#include "boardwalk/sim/click.h"

#include <stddef.h>

enum {
    MAX_WAITING_CLICKS = 32,
};

typedef struct AimControls {
    Turn aim;
    Turn last_turn; // What sticks and keys added in the latest tick.
    Actions held;
    int32_t key_ticks;                // For how long a look key has been down.
    bool slowed;                      // Set by a game that slows the aim over a target.
    Click clicks[MAX_WAITING_CLICKS]; // Oldest first, waiting to be taken.
    size_t click_count;
} AimControls;

AimControls aim_controls_at(Aim aim);

// Once a frame.
void aim_controls_steer(AimControls *controls, const Actions *actions, float tick_fraction);

// Sticks and keys turn by the tick and not by the frame, so the frame rate makes no difference.
void aim_controls_tick(AimControls *controls);

// The oldest. False if none is waiting.
bool aim_controls_take_click(AimControls *controls, Click *click);

// The aim to give the rules.
Aim aim_controls_aim(const AimControls *controls);

// The aim to draw, with the turning of sticks and keys smoothed between two ticks.
Aim aim_controls_on_screen(const AimControls *controls, float tick_fraction);

// The aim to draw in a replay, which knows it only at its ticks.
Aim aim_between(Aim from, Aim to, float share);

#endif
