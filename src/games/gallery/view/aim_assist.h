// Aim assist and automatic fire. Both only choose the aim and the moment of a shot, so the rules
// and a replay see ordinary shots.
#ifndef BOARDWALK_GAMES_GALLERY_VIEW_AIM_ASSIST_H
#define BOARDWALK_GAMES_GALLERY_VIEW_AIM_ASSIST_H

#include "../rules/state.h"

// The aim that hits the nearest good target which `aim` would miss by at most `degrees`. Otherwise,
// or if it would hit anyway, `aim` itself.
Aim aim_assist_turn(Gallery gallery, Aim aim, double degrees);

// Whether the gun should fire by itself now, with `aim` within `degrees` of a good target. If so,
// `shot` is the aim that hits it.
bool aim_assist_fires(Gallery gallery, Aim aim, double degrees, Aim *shot);

#endif
