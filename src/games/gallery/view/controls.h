// From the player's actions to the rules' commands. The aim lives here between ticks, so that the
// mouse turns the camera in the frame in which it moves.
#ifndef BOARDWALK_GALLERY_VIEW_CONTROLS_H
#define BOARDWALK_GALLERY_VIEW_CONTROLS_H

#include "../rules/state.h"

#include "boardwalk/core/actions.h"

enum {
    MAX_WAITING_CLICKS = 32,
};

typedef struct Controls {
    Turn aim;
    Turn last_turn; // What sticks and keys added in the latest tick.
    Actions held;
    int32_t key_ticks; // For how long a look key has been down.
    bool over_target;
    Click clicks[MAX_WAITING_CLICKS]; // Oldest first, waiting for the gun to be ready.
    size_t click_count;
} Controls;

Controls controls_at(Aim aim);
void controls_steer(Controls *controls, const Actions *actions, float tick_fraction);
GalleryCommand controls_command(Controls *controls, Gallery gallery, CommandKind kind);

// The aim to draw, with the turning of sticks and keys smoothed between two ticks.
Aim controls_aim_on_screen(const Controls *controls, float tick_fraction);

#endif
