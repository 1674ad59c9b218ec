// Where targets appear and how they move. Both leave as little to luck as they can.
#ifndef BOARDWALK_GAMES_RANGE_RULES_FIELD_H
#define BOARDWALK_GAMES_RANGE_RULES_FIELD_H

#include "state.h"

void field_set_up(const Drill *drill, RangeState *state);

// Replaces a target that is down. The new one keeps the drill's spacing from it and from the rest.
void field_replace(const Drill *drill, RangeState *state, int32_t index);

// By one tick.
void field_move(const Drill *drill, RangeState *state);

#endif
