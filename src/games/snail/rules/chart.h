// The floor around one square, as a graph for the squids to plan on.
//
// A chart holds the whole of any ordinary maze. Of a vast one it holds the part that is nearest by
// path, which keeps the cost of a tick apart from the size of the map.

#ifndef BOARDWALK_GAMES_SNAIL_RULES_CHART_H
#define BOARDWALK_GAMES_SNAIL_RULES_CHART_H

#include "maze.h"

enum {
    CHART_MAX_NODES = 8192,
    CHART_SLOT_BITS = 14,
    WAY_COUNT = HEADING_RIGHT - HEADING_UP + 1,
};

typedef struct ChartNode {
    Square square;
    int32_t steps;            // From the centre.
    int16_t links[WAY_COUNT]; // Read with chart_link().
} ChartNode;

typedef struct Chart {
    ChartNode nodes[CHART_MAX_NODES]; // Nearest first, from the centre itself. All are connected.
    int32_t count;
    int16_t slots[1 << CHART_SLOT_BITS]; // A hash table of the nodes, by square.
} Chart;

// `centre` is floor. What the chart held before does not matter.
void chart_survey(Chart *chart, Maze maze, Square centre);

// MAZE_NONE for a square that is not on the chart.
int32_t chart_find(const Chart *chart, Square square);

// The next node one way, or MAZE_NONE.
static inline int32_t chart_link(const Chart *chart, int32_t node, Heading way) {
    return chart->nodes[node].links[way - HEADING_UP];
}

// Of the nodes within `max_steps` of the centre, the closest to a square that may be anywhere.
int32_t chart_closest(const Chart *chart, Square square, int32_t max_steps);

#endif
