// Shots, which arrive at once, and what they do to the targets and the tally.
#ifndef BOARDWALK_GAMES_RANGE_RULES_FIRE_H
#define BOARDWALK_GAMES_RANGE_RULES_FIRE_H

#include "state.h"

// These leave the targets where they are. Each returns a bit for every one that it has downed.

// Each click is judged with its own aim, against the picture in which it was made.
uint32_t fire_clicks(const Drill *drill, RangeState *state, const RangeCommand *command,
                     RangeEvents *events);

// One tick of a drill in which fire is held.
uint32_t fire_beam(const Drill *drill, RangeState *state, bool firing, RangeEvents *events);

// From 1 down to 0.
float fire_health_left(const Drill *drill, const RangeTarget *target);

#endif
