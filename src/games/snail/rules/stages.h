// The state machine of a run: from a level's break to the next, or to the end.

#ifndef BOARDWALK_GAMES_SNAIL_RULES_STAGES_H
#define BOARDWALK_GAMES_SNAIL_RULES_STAGES_H

#include "squids/squids.h"

// Sets up `level` afresh, at its break.
void stages_set_up_level(const SnailContent *content, SnailState *state, int32_t level);

void stages_steer(SnailWorld world, Heading heading);
void stages_tick(SnailWorld world, SquidScratch *scratch);

#endif
