// The shortest route across a NavGraph, by A*. The heuristic is the Manhattan distance, which never
// overestimates, and the search runs until it arrives or has tried every node.

#ifndef BOARDWALK_SNAIL_RULES_SQUIDS_ROUTE_H
#define BOARDWALK_SNAIL_RULES_SQUIDS_ROUTE_H

#include "nav_graph.h"

typedef struct RouteVisit {
    int32_t steps;    // Of the best route so far. MAZE_NONE until there is one.
    int32_t estimate; // Of the whole route through here.
    int32_t place;    // In the heap.
    Heading first;    // The route's first step.
} RouteVisit;

// Room to search in. What it held before does not matter.
typedef struct Router {
    RouteVisit visits[NAV_MAX_NODES];
    int32_t heap[NAV_MAX_NODES]; // The open nodes, the most promising at the root.
    int32_t open_count;
} Router;

typedef struct Route {
    int32_t steps;    // MAZE_NONE if there is no route.
    Heading first;    // HEADING_NONE if there is none, or no need of one.
    int32_t expanded; // How many nodes it took to find out.
} Route;

// Between two nodes. The first step is not `barred`, which may be HEADING_NONE.
Route route_find(Router *router, const NavGraph *graph, int32_t from, int32_t to, Heading barred);

#endif
