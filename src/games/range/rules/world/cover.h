// The screens that figures hide behind: upright boards, spread evenly over the field.
#ifndef BOARDWALK_RANGE_RULES_WORLD_COVER_H
#define BOARDWALK_RANGE_RULES_WORLD_COVER_H

#include "../state.h"

#define SCREEN_WIDTH 1.5F
#define SCREEN_HEIGHT 2.7F

typedef struct Screen {
    vec3s centre; // At the height of the eye.
    AimAxes axes; // Its `forward` points away from the player.
} Screen;

Screen cover_screen(const Drill *drill, int32_t index);

// Whether any screen stops a line of fire. They are all nearer than the figures.
bool cover_blocks(const Drill *drill, vec3s eye, vec3s direction);

// The yaw of a figure that is in line with a point of the screen, or beside it: `right` metres from
// its middle.
float cover_yaw_behind(const Drill *drill, int32_t index, vec3s eye, float right);

#endif
