// Where each squid wants to be. This is all that sets their characters apart.
//
// The chart is centred on the snail, and every goal is a node of it.

#ifndef BOARDWALK_GAMES_SNAIL_RULES_GOALS_H
#define BOARDWALK_GAMES_SNAIL_RULES_GOALS_H

#include "chart.h"
#include "state.h"

// For a squid that is at the node `here`. MAZE_NONE if it was eaten, and its home is off the chart.
int32_t goal_of(SnailGame game, const Chart *chart, SquidCharacter character, int32_t here);

// Where a squid that was left far behind comes up again: a short swim from the snail, on the side
// of its own corner.
int32_t goal_after_dive(const Chart *chart, SquidCharacter character);

#endif
