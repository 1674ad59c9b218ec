// Curves for motion. Each takes how far along it is, clamps that, and runs from 0 to 1.
#ifndef BOARDWALK_SCENE_EASE_H
#define BOARDWALK_SCENE_EASE_H

#include <cglm/util.h>

#include <stdbool.h>

static inline float ease_in(float share) {
    const float clamped = glm_clamp_zo(share);
    return clamped * clamped;
}

static inline float ease_out(float share) {
    const float rest = 1.0F - glm_clamp_zo(share);
    return 1.0F - rest * rest * rest;
}

// Goes a tenth too far, and comes back.
static inline float ease_overshoot(float share) {
    const float rest = 1.0F - glm_clamp_zo(share);
    return 1.0F + rest * rest * (1.7F - 2.7F * rest);
}

// Moves a value by at most `step`. Returns whether it had any way to go.
static inline bool ease_toward(float *value, float target, float step) {
    const bool moving = *value != target;
    *value = glm_clamp(target, *value - step, *value + step);
    return moving;
}

#endif
