// Aiming over a fixed view, in which the crosshair moves and the camera does not.
#ifndef BOARDWALK_AIMING_POINTER_H
#define BOARDWALK_AIMING_POINTER_H

#include "boardwalk/aiming/controls.h"
#include "boardwalk/scene/scene.h"

// Once a frame, in place of aim_controls_steer().
void pointer_steer(AimControls *controls, const Camera *camera, const Actions *actions,
                   float tick_fraction);

// Brings the aim back to the edge of the view, if it has gone past that.
void pointer_confine(AimControls *controls, const Camera *camera);

// Where that aim is in the view, from 0 to 1 across and down.
vec2s pointer_place(const Camera *camera, Aim aim);

#endif
