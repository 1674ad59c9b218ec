#include "chart.h"

#include <string.h>

enum {
    SLOT_COUNT = 1 << CHART_SLOT_BITS,
};

_Static_assert(SLOT_COUNT >= 2 * CHART_MAX_NODES, "the table must stay half empty");
_Static_assert(CHART_MAX_NODES <= INT16_MAX, "a node must fit in a link");

// The slot that holds the square's node, or the empty one where it belongs.
static uint32_t slot_of(const Chart *chart, Square square) {
    const uint32_t hash = (uint32_t)square.x * 0x9E3779B1U + (uint32_t)square.y * 0xC13FA9A9U;
    uint32_t slot = hash >> (32 - CHART_SLOT_BITS);
    while (chart->slots[slot] != MAZE_NONE &&
           !square_equals(chart->nodes[chart->slots[slot]].square, square)) {
        slot = (slot + 1) % SLOT_COUNT;
    }
    return slot;
}

// Returns the square's node, which it adds if it is new and there is room.
static int16_t reach(Chart *chart, Square square, int32_t steps) {
    int16_t *slot = &chart->slots[slot_of(chart, square)];
    if (*slot == MAZE_NONE && chart->count < CHART_MAX_NODES) {
        *slot = (int16_t)chart->count++;
        chart->nodes[*slot] = (ChartNode){
            .square = square,
            .steps = steps,
            .links = {MAZE_NONE, MAZE_NONE, MAZE_NONE, MAZE_NONE},
        };
    }
    return *slot;
}

void chart_survey(Chart *chart, Maze maze, Square centre) {
    memset(chart->slots, MAZE_NONE, sizeof chart->slots);
    chart->count = 0;
    reach(chart, centre, 0);
    for (int32_t i = 0; i < chart->count; i++) {
        ChartNode *node = &chart->nodes[i];
        for (Heading way = HEADING_UP; way <= HEADING_RIGHT; way++) {
            const Square next = square_toward(node->square, way, 1);
            if (maze_is_floor(maze, next)) {
                node->links[way - HEADING_UP] = reach(chart, next, node->steps + 1);
            }
        }
    }
}

int32_t chart_find(const Chart *chart, Square square) {
    return chart->slots[slot_of(chart, square)];
}

int32_t chart_closest(const Chart *chart, Square square, int32_t max_steps) {
    int32_t closest = 0;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < chart->count && chart->nodes[i].steps <= max_steps; i++) {
        const int32_t distance = square_distance(chart->nodes[i].square, square);
        if (distance < least) {
            closest = i;
            least = distance;
        }
    }
    return closest;
}
