// Hitscan shots, and their effect on the targets and the stats.
#ifndef BOARDWALK_GAMES_RANGE_RULES_FIRE_H
#define BOARDWALK_GAMES_RANGE_RULES_FIRE_H

#include "state.h"

// These return a bit for each target that they killed, and leave respawning to the caller.

// Each click is judged with its own aim, against the targets as they were drawn at that moment.
// Automatic fire may add one.
uint32_t fire_clicks(RangeState *state, const RangeCommand *command, RangeEvents *events);

// One tick of a drill in which fire is held: a beam, or a spray of bullets.
uint32_t fire_held(RangeState *state, bool firing, RangeEvents *events);

// A target that escapes is a failure, as a miss is.
void fire_count_escape(RangeState *state, RangeEvents *events);

// From 1 down to 0.
float fire_health_left(const Drill *drill, const RangeTarget *target);

// How far from the crosshair a spray's shot goes. They count from 0.
YawPitch fire_recoil(const GunRules *gun, int32_t shot);

#endif
