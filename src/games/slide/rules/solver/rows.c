// Solving row by row. Each stage takes a shortest route, found by a breadth-first search in which
// only the gap and the stage's own tiles are told apart. So each move either shortens the route
// or ends the stage, and none disturbs an earlier stage: hints cannot go round in a circle.

#include "solver.h"
#include "stage.h"

#include "boardwalk/base/error.h"
#include "boardwalk/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    UNREACHED = UINT8_MAX,
    // The most that any stage needs is for two tiles and the gap anywhere on the board, or for
    // the last six cells, which come to the same on a side of six.
    HINT_CELLS = SOLVER_MAX_HINT_SIDE * SOLVER_MAX_HINT_SIDE,
    HINT_STATES = HINT_CELLS * HINT_CELLS * HINT_CELLS,
    MOST_STATES = BOARD_MAX_CELLS * BOARD_MAX_CELLS * BOARD_MAX_CELLS,
};

// The cells that are not settled, numbered afresh as places.
typedef struct Area {
    int32_t place_count;
    int32_t place_of[BOARD_MAX_CELLS];
    int32_t neighbours[BOARD_MAX_CELLS][BOARD_WAYS];
    int32_t neighbour_counts[BOARD_MAX_CELLS];
} Area;

// A state is a number in base `place_count`. Its lowest digit is the gap's place, and the others
// are the places of the stage's tiles.
typedef struct Routes {
    Stage stage;
    Area area;
    int32_t weights[STAGE_MAX_TILES]; // Of each tile's digit.
    uint8_t *moves_left;              // By state.
    int32_t *queue;
    int32_t queue_length;
    int32_t capacity; // Of both arrays.
} Routes;

static void chart_area(Area *area, const Stage *stage, const Board *board) {
    *area = (Area){0};
    for (int32_t cell = 0; cell < board_cell_count(board); cell++) {
        area->place_of[cell] = stage->is_settled[cell] ? BOARD_NO_CELL : area->place_count++;
    }
    for (int32_t cell = 0; cell < board_cell_count(board); cell++) {
        const int32_t place = area->place_of[cell];
        for (Heading way = HEADING_UP; place != BOARD_NO_CELL && way <= HEADING_RIGHT; way++) {
            const int32_t next = board_neighbour(board, cell, way);
            if (next != BOARD_NO_CELL && !stage->is_settled[next]) {
                area->neighbours[place][area->neighbour_counts[place]++] = area->place_of[next];
            }
        }
    }
}

static int32_t state_of(const Routes *routes, const Board *board) {
    int32_t state = routes->area.place_of[board->gap];
    for (int32_t i = 0; i < routes->stage.tile_count; i++) {
        const int32_t cell = board_find(board, routes->stage.tiles[i]);
        state += routes->weights[i] * routes->area.place_of[cell];
    }
    return state;
}

static void reach(Routes *routes, int32_t state, int32_t moves_left) {
    if (routes->moves_left[state] == UNREACHED) {
        if (moves_left >= UNREACHED) {
            fatal("a stage of the puzzle needs %d moves", moves_left);
        }
        routes->moves_left[state] = (uint8_t)moves_left;
        routes->queue[routes->queue_length++] = state;
    }
}

// The stage ends with its tiles home, wherever that leaves the gap.
static void reach_ends(Routes *routes, const Board *board) {
    bool is_taken[BOARD_MAX_CELLS] = {false};
    int32_t tiles_home = 0;
    for (int32_t i = 0; i < routes->stage.tile_count; i++) {
        const int32_t home = board_home(routes->stage.tiles[i]);
        tiles_home += routes->weights[i] * routes->area.place_of[home];
        is_taken[home] = true;
    }
    for (int32_t cell = 0; cell < board_cell_count(board); cell++) {
        if (!is_taken[cell] && !routes->stage.is_settled[cell]) {
            reach(routes, tiles_home + routes->area.place_of[cell], 0);
        }
    }
}

static void reach_neighbours(Routes *routes, int32_t state) {
    const Area *area = &routes->area;
    const int32_t gap = state % area->place_count;
    int32_t places[STAGE_MAX_TILES];
    for (int32_t i = 0; i < routes->stage.tile_count; i++) {
        places[i] = state / routes->weights[i] % area->place_count;
    }
    for (int32_t way = 0; way < area->neighbour_counts[gap]; way++) {
        const int32_t from = area->neighbours[gap][way];
        int32_t next = state + from - gap;
        for (int32_t i = 0; i < routes->stage.tile_count; i++) {
            next += places[i] == from ? routes->weights[i] * (gap - from) : 0;
        }
        reach(routes, next, routes->moves_left[state] + 1);
    }
}

static void begin_stage(Routes *routes, const Board *board) {
    routes->stage = stage_first_unfinished(board);
    chart_area(&routes->area, &routes->stage, board);
    int32_t state_count = routes->area.place_count;
    for (int32_t i = 0; i < routes->stage.tile_count; i++) {
        routes->weights[i] = state_count;
        state_count *= routes->area.place_count;
    }
    if (state_count > routes->capacity) {
        fatal("a board of side %d is too large for this search", board->side);
    }
    memset(routes->moves_left, UNREACHED, (size_t)state_count);
    routes->queue_length = 0;
}

// Searches back from the stage's end as far as the board, and returns the moves between them.
static int32_t find_routes(Routes *routes, const Board *board) {
    begin_stage(routes, board);
    reach_ends(routes, board);
    const int32_t start = state_of(routes, board);
    for (int32_t next = 0; routes->moves_left[start] == UNREACHED; next++) {
        if (next == routes->queue_length) {
            fatal("the board cannot be solved");
        }
        reach_neighbours(routes, routes->queue[next]);
    }
    return routes->moves_left[start];
}

// Of the moves that begin a shortest route, the one that leaves the other tiles nearest home.
static int32_t choose_cell(const Routes *routes, const Board *board) {
    const int32_t moves_left = routes->moves_left[state_of(routes, board)];
    int32_t best_cell = BOARD_NO_CELL;
    int32_t best_distance = INT32_MAX;
    for (Heading way = HEADING_UP; way <= HEADING_RIGHT; way++) {
        const int32_t cell = board_neighbour(board, board->gap, way);
        if (cell == BOARD_NO_CELL || routes->stage.is_settled[cell]) {
            continue;
        }
        Board after = *board;
        board_slide(&after, cell);
        const int32_t distance = board_distance(&after);
        if (routes->moves_left[state_of(routes, &after)] < moves_left && distance < best_distance) {
            best_cell = cell;
            best_distance = distance;
        }
    }
    return best_cell;
}

int32_t solver_hint(const Board *board) {
    if (board_is_solved(board)) {
        return BOARD_NO_CELL;
    }
    uint8_t moves_left[HINT_STATES];
    int32_t queue[HINT_STATES];
    Routes routes = {.moves_left = moves_left, .queue = queue, .capacity = HINT_STATES};
    find_routes(&routes, board);
    return choose_cell(&routes, board);
}

void solver_by_rows(const Board *board, Solution *solution) {
    Routes routes = {.moves_left = memory_new(MOST_STATES * sizeof(uint8_t)),
                     .queue = memory_new(MOST_STATES * sizeof(int32_t)),
                     .capacity = MOST_STATES};
    Board now = *board;
    solution->move_count = 0;
    while (!board_is_solved(&now)) {
        for (int32_t moves_left = find_routes(&routes, &now); moves_left > 0; moves_left--) {
            const int32_t cell = choose_cell(&routes, &now);
            solution->tiles[solution->move_count++] = now.tiles[cell];
            board_slide(&now, cell);
        }
    }
    free(routes.moves_left);
    free(routes.queue);
}
