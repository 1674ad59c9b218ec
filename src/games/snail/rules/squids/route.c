#include "route.h"

// Of equal estimates the one that has come further goes first, so open ground is crossed directly.
static bool precedes(const Router *router, int32_t node, int32_t other) {
    const RouteVisit *first = &router->visits[node];
    const RouteVisit *second = &router->visits[other];
    return first->estimate != second->estimate ? first->estimate < second->estimate
                                               : first->steps > second->steps;
}

static void put(Router *router, int32_t place, int32_t node) {
    router->heap[place] = node;
    router->visits[node].place = place;
}

static void sift_up(Router *router, int32_t place, int32_t node) {
    while (place > 0 && precedes(router, node, router->heap[(place - 1) / 2])) {
        put(router, place, router->heap[(place - 1) / 2]);
        place = (place - 1) / 2;
    }
    put(router, place, node);
}

static int32_t pop(Router *router) {
    const int32_t best = router->heap[0];
    const int32_t last = router->heap[--router->open_count];
    int32_t place = 0;
    for (int32_t child = 1; child < router->open_count; child = 2 * place + 1) {
        if (child + 1 < router->open_count &&
            precedes(router, router->heap[child + 1], router->heap[child])) {
            child++;
        }
        if (!precedes(router, router->heap[child], last)) {
            break;
        }
        put(router, place, router->heap[child]);
        place = child;
    }
    put(router, place, last);
    return best;
}

// The heuristic is consistent too, so no better route is ever offered to a node that has left the
// heap.
static void offer(Router *router, int32_t node, int32_t steps, int32_t remaining, Heading first) {
    RouteVisit *visit = &router->visits[node];
    const bool is_new = visit->steps == MAZE_NONE;
    if (is_new || steps < visit->steps) {
        visit->steps = steps;
        visit->estimate = steps + remaining;
        visit->first = first;
        sift_up(router, is_new ? router->open_count++ : visit->place, node);
    }
}

static void expand(Router *router, const NavGraph *graph, int32_t node, Square goal,
                   Heading barred) {
    const RouteVisit *visit = &router->visits[node];
    const bool is_start = visit->steps == 0;
    for (Heading way = HEADING_UP; way <= HEADING_RIGHT; way++) {
        const int32_t next = nav_graph_link(graph, node, way);
        if (next != MAZE_NONE && !(is_start && way == barred)) {
            offer(router, next, visit->steps + 1, square_distance(graph->nodes[next].square, goal),
                  is_start ? way : visit->first);
        }
    }
}

Route route_find(Router *router, const NavGraph *graph, int32_t from, int32_t to, Heading barred) {
    for (int32_t i = 0; i < graph->count; i++) {
        router->visits[i].steps = MAZE_NONE;
    }
    router->open_count = 0;
    const Square goal = graph->nodes[to].square;
    offer(router, from, 0, square_distance(graph->nodes[from].square, goal), HEADING_NONE);

    int32_t expanded = 0;
    for (; router->open_count > 0; expanded++) {
        const int32_t node = pop(router);
        if (node == to) {
            return (Route){router->visits[to].steps, router->visits[to].first, expanded};
        }
        expand(router, graph, node, goal, barred);
    }
    return (Route){MAZE_NONE, HEADING_NONE, expanded};
}
