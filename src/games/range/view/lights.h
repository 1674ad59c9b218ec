// What lights up in play. None of it flashes more than three times a second.
#ifndef BOARDWALK_GAMES_RANGE_VIEW_LIGHTS_H
#define BOARDWALK_GAMES_RANGE_VIEW_LIGHTS_H

#include "../rules/state.h"

// It follows what it shows, but stays on or off for at least a sixth of a second.
typedef struct Light {
    bool is_on;
    int32_t ticks_to_change;
} Light;

// Zeroed is the start of a run.
typedef struct Lights {
    Light contact;        // Held fire is on a target.
    Light moving;         // A shot would stray.
    int32_t arrival_tick; // A target that appeared then is lit for a moment. Others are not.
} Lights;

// After each command.
void lights_update(Lights *lights, const RangeState *state, const RangeEvents *events);

// How much whiter than its colour a target is drawn.
float lights_brightening(const Lights *lights, const RangeState *state, const RangeTarget *target);

#endif
