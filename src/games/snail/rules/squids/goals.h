// The square that each squid heads for. Their characters differ in nothing else.
//
// The graph is centred on the snail, and every goal is a node of it.

#ifndef BOARDWALK_SNAIL_RULES_SQUIDS_GOALS_H
#define BOARDWALK_SNAIL_RULES_SQUIDS_GOALS_H

#include "../state.h"
#include "nav_graph.h"

// For a squid at the node `here`. MAZE_NONE if it was eaten, and its home is outside the graph.
int32_t squid_goal(SnailGame game, const NavGraph *graph, SquidCharacter character, int32_t here);

// Where a squid that was left far behind comes up again: a short swim from the snail, on the side
// of its own corner.
int32_t squid_respawn_node(const NavGraph *graph, SquidCharacter character);

#endif
