#include "nav_graph.h"

#include <string.h>

enum {
    BUCKET_COUNT = 1 << NAV_BUCKET_BITS,
};

_Static_assert(BUCKET_COUNT >= 2 * NAV_MAX_NODES, "the table must stay half empty");
_Static_assert(NAV_MAX_NODES <= INT16_MAX, "a node must fit in a link");

// The bucket that holds the square's node, or the empty one where it belongs.
static uint32_t bucket_of(const NavGraph *graph, Square square) {
    const uint32_t hash = (uint32_t)square.x * 0x9E3779B1U + (uint32_t)square.y * 0xC13FA9A9U;
    uint32_t bucket = hash >> (32 - NAV_BUCKET_BITS);
    while (graph->buckets[bucket] != MAZE_NONE &&
           !square_equals(graph->nodes[graph->buckets[bucket]].square, square)) {
        bucket = (bucket + 1) % BUCKET_COUNT;
    }
    return bucket;
}

// Returns the square's node, which it adds if it is new and there is room.
static int16_t reach(NavGraph *graph, Square square, int32_t steps) {
    int16_t *bucket = &graph->buckets[bucket_of(graph, square)];
    if (*bucket == MAZE_NONE && graph->count < NAV_MAX_NODES) {
        *bucket = (int16_t)graph->count++;
        graph->nodes[*bucket] = (NavNode){
            .square = square,
            .steps = steps,
            .links = {MAZE_NONE, MAZE_NONE, MAZE_NONE, MAZE_NONE},
        };
    }
    return *bucket;
}

void nav_graph_build(NavGraph *graph, Maze maze, Square centre) {
    memset(graph->buckets, MAZE_NONE, sizeof graph->buckets);
    graph->count = 0;
    reach(graph, centre, 0);
    for (int32_t i = 0; i < graph->count; i++) {
        NavNode *node = &graph->nodes[i];
        for (Heading way = HEADING_UP; way <= HEADING_RIGHT; way++) {
            const Square next = square_toward(node->square, way, 1);
            if (maze_is_floor(maze, next)) {
                node->links[way - HEADING_UP] = reach(graph, next, node->steps + 1);
            }
        }
    }
}

int32_t nav_graph_find(const NavGraph *graph, Square square) {
    return graph->buckets[bucket_of(graph, square)];
}

int32_t nav_graph_closest(const NavGraph *graph, Square square, int32_t max_steps) {
    int32_t closest = 0;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < graph->count && graph->nodes[i].steps <= max_steps; i++) {
        const int32_t distance = square_distance(graph->nodes[i].square, square);
        if (distance < least) {
            closest = i;
            least = distance;
        }
    }
    return closest;
}
