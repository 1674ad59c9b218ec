// The floor around one square, as a graph for the squids' pathfinding.
//
// It holds the whole of any ordinary maze. Of a vast one it holds the part that is nearest by path,
// so that the cost of a tick does not grow with the map.

#ifndef BOARDWALK_SNAIL_RULES_SQUIDS_NAV_GRAPH_H
#define BOARDWALK_SNAIL_RULES_SQUIDS_NAV_GRAPH_H

#include "../maze/maze.h"

enum {
    NAV_MAX_NODES = 8192,
    NAV_BUCKET_BITS = 14,
    WAY_COUNT = HEADING_RIGHT - HEADING_UP + 1,
};

typedef struct NavNode {
    Square square;
    int32_t steps;            // From the centre.
    int16_t links[WAY_COUNT]; // Read with nav_graph_link().
} NavNode;

typedef struct NavGraph {
    NavNode nodes[NAV_MAX_NODES]; // Nearest first, from the centre itself. All are connected.
    int32_t count;
    int16_t buckets[1 << NAV_BUCKET_BITS]; // A hash table of the nodes, by square.
} NavGraph;

// `centre` is floor. What the graph held before does not matter.
void nav_graph_build(NavGraph *graph, Maze maze, Square centre);

// MAZE_NONE for a square that is not in the graph.
int32_t nav_graph_find(const NavGraph *graph, Square square);

// The next node one way, or MAZE_NONE.
static inline int32_t nav_graph_link(const NavGraph *graph, int32_t node, Heading way) {
    return graph->nodes[node].links[way - HEADING_UP];
}

// Of the nodes within `max_steps` of the centre, the closest to a square that may be anywhere.
int32_t nav_graph_closest(const NavGraph *graph, Square square, int32_t max_steps);

#endif
