// A press of the trigger, with all that rules need to judge it as the player saw it.
#ifndef BOARDWALK_SIM_CLICK_H
#define BOARDWALK_SIM_CLICK_H

#include "boardwalk/sim/angle.h"

#include <stdint.h>

typedef struct Click {
    Aim aim;
    uint8_t tick_fraction; // Of 255: the picture that the player saw, between two ticks.
} Click;

// From 0 at the previous tick to 1 at the latest.
static inline float click_fraction(Click click) {
    return (float)click.tick_fraction / (float)UINT8_MAX;
}

#endif
