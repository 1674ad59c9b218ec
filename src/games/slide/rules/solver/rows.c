// Solving row by row. Each subgoal takes a shortest route, found by a breadth-first search in which
// only the gap and the subgoal's own tiles are told apart. So each move either shortens the route
// or ends the subgoal, and none disturbs an earlier subgoal: hints cannot go round in a circle.

#include "solver.h"
#include "subgoal.h"

#include "boardwalk/base/error.h"
#include "boardwalk/base/memory.h"

#include <string.h>

enum {
    UNREACHED = UINT8_MAX,
    // The most that any subgoal needs is for two tiles and the gap anywhere on the board, or for
    // the last six cells, which come to the same on a side of six.
    HINT_CELLS = SOLVER_MAX_HINT_SIDE * SOLVER_MAX_HINT_SIDE,
    HINT_STATES = HINT_CELLS * HINT_CELLS * HINT_CELLS,
    MOST_STATES = BOARD_MAX_CELLS * BOARD_MAX_CELLS * BOARD_MAX_CELLS,
    STATES_PER_STEP = 1 << 15,
};

// The cells that are not settled, numbered afresh as places.
typedef struct Area {
    int32_t place_count;
    int32_t place_of[BOARD_MAX_CELLS];
    int32_t neighbours[BOARD_MAX_CELLS][BOARD_WAYS];
    int32_t neighbour_counts[BOARD_MAX_CELLS];
} Area;

// A state is a number in base `place_count`. Its lowest digit is the gap's place, and the others
// are the places of the subgoal's tiles.
typedef struct Routes {
    Subgoal subgoal;
    Area area;
    int32_t weights[SUBGOAL_MAX_TILES]; // Of each tile's digit.
    uint8_t *moves_left;                // By state.
    int32_t *queue;
    int32_t queue_length; // Zero between subgoals.
    int32_t queue_next;
    int32_t start;    // The state of the board.
    int32_t capacity; // Of both arrays.
} Routes;

struct RowSolver {
    Board board; // After the solution so far.
    Solution solution;
    Routes routes;
    uint8_t moves_left[MOST_STATES];
    int32_t queue[MOST_STATES];
};

static void map_area(Area *area, const Subgoal *subgoal, const Board *board) {
    *area = (Area){0};
    for (int32_t cell = 0; cell < board_cell_count(board); cell++) {
        area->place_of[cell] = subgoal->is_settled[cell] ? BOARD_NO_CELL : area->place_count++;
    }
    for (int32_t cell = 0; cell < board_cell_count(board); cell++) {
        const int32_t place = area->place_of[cell];
        for (Heading way = HEADING_UP; place != BOARD_NO_CELL && way <= HEADING_RIGHT; way++) {
            const int32_t next = board_neighbour(board, cell, way);
            if (next != BOARD_NO_CELL && !subgoal->is_settled[next]) {
                area->neighbours[place][area->neighbour_counts[place]++] = area->place_of[next];
            }
        }
    }
}

static int32_t state_of(const Routes *routes, const Board *board) {
    int32_t state = routes->area.place_of[board->gap];
    for (int32_t i = 0; i < routes->subgoal.tile_count; i++) {
        const int32_t cell = board_find(board, routes->subgoal.tiles[i]);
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

// The subgoal ends with its tiles home, wherever that leaves the gap.
static void reach_ends(Routes *routes, const Board *board) {
    bool is_taken[BOARD_MAX_CELLS] = {false};
    int32_t tiles_home = 0;
    for (int32_t i = 0; i < routes->subgoal.tile_count; i++) {
        const int32_t home = board_home(routes->subgoal.tiles[i]);
        tiles_home += routes->weights[i] * routes->area.place_of[home];
        is_taken[home] = true;
    }
    for (int32_t cell = 0; cell < board_cell_count(board); cell++) {
        if (!is_taken[cell] && !routes->subgoal.is_settled[cell]) {
            reach(routes, tiles_home + routes->area.place_of[cell], 0);
        }
    }
}

static void reach_neighbours(Routes *routes, int32_t state) {
    const Area *area = &routes->area;
    const int32_t gap = state % area->place_count;
    int32_t places[SUBGOAL_MAX_TILES];
    for (int32_t i = 0; i < routes->subgoal.tile_count; i++) {
        places[i] = state / routes->weights[i] % area->place_count;
    }
    for (int32_t way = 0; way < area->neighbour_counts[gap]; way++) {
        const int32_t from = area->neighbours[gap][way];
        int32_t next = state + from - gap;
        for (int32_t i = 0; i < routes->subgoal.tile_count; i++) {
            next += places[i] == from ? routes->weights[i] * (gap - from) : 0;
        }
        reach(routes, next, routes->moves_left[state] + 1);
    }
}

static void begin_subgoal(Routes *routes, const Board *board) {
    routes->subgoal = subgoal_first_unfinished(board);
    map_area(&routes->area, &routes->subgoal, board);
    int32_t state_count = routes->area.place_count;
    for (int32_t i = 0; i < routes->subgoal.tile_count; i++) {
        routes->weights[i] = state_count;
        state_count *= routes->area.place_count;
    }
    if (state_count > routes->capacity) {
        fatal("a board of side %d is too large for this search", board->side);
    }
    memset(routes->moves_left, UNREACHED, (size_t)state_count);
    routes->queue_length = 0;
    routes->queue_next = 0;
    routes->start = state_of(routes, board);
    reach_ends(routes, board);
}

// Searches back from the subgoal through at most `states` more. Returns whether it has reached the
// board.
static bool find_routes(Routes *routes, int32_t states) {
    for (; states > 0 && routes->moves_left[routes->start] == UNREACHED; states--) {
        if (routes->queue_next == routes->queue_length) {
            fatal("the board cannot be solved");
        }
        reach_neighbours(routes, routes->queue[routes->queue_next++]);
    }
    return routes->moves_left[routes->start] != UNREACHED;
}

// Of the moves that begin a shortest route, the one that leaves the other tiles nearest home.
static int32_t choose_cell(const Routes *routes, const Board *board) {
    const int32_t moves_left = routes->moves_left[state_of(routes, board)];
    int32_t best_cell = BOARD_NO_CELL;
    int32_t best_distance = INT32_MAX;
    for (Heading way = HEADING_UP; way <= HEADING_RIGHT; way++) {
        const int32_t cell = board_neighbour(board, board->gap, way);
        if (cell == BOARD_NO_CELL || routes->subgoal.is_settled[cell]) {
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
    begin_subgoal(&routes, board);
    find_routes(&routes, HINT_STATES);
    return choose_cell(&routes, board);
}

RowSolver *row_solver_new(void) {
    return memory_new(sizeof(RowSolver));
}

void row_solver_begin(RowSolver *solver, const Board *board) {
    solver->board = *board;
    solver->solution.move_count = 0;
    solver->routes =
        (Routes){.moves_left = solver->moves_left, .queue = solver->queue, .capacity = MOST_STATES};
}

const Solution *row_solver_step(RowSolver *solver) {
    Routes *routes = &solver->routes;
    Board *board = &solver->board;
    if (board_is_solved(board)) {
        return &solver->solution;
    }
    if (routes->queue_length == 0) {
        begin_subgoal(routes, board);
    }
    if (find_routes(routes, STATES_PER_STEP)) {
        for (int32_t moves = routes->moves_left[routes->start]; moves > 0; moves--) {
            const int32_t cell = choose_cell(routes, board);
            solver->solution.tiles[solver->solution.move_count++] = board->tiles[cell];
            board_slide(board, cell);
        }
        routes->queue_length = 0;
    }
    return NULL;
}
