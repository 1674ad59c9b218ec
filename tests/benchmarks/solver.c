// Times the optimal solver against the usual one without pattern databases: IDA* with Manhattan
// distance and linear conflicts. It reads 4x4 boards from stdin, one a line.

#include "players/slide_solving.h"

#include "games/slide/rules/solver/notation.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    SIDE = 4,
    CELLS = SIDE * SIDE,
    LINES = 2 * SIDE, // The rows, then the columns.
    TILE_BITS = 4,
    TILE_MASK = (1 << TILE_BITS) - 1,
    LINE_CONTENTS = 1 << (SIDE * TILE_BITS),
    MOST_MOVES = 80,
};

// The baseline gets every ordinary advantage: one look-up gives a line's whole share of the
// estimate, and a move looks up only the lines that it changes.
typedef struct Baseline {
    uint8_t costs[LINES][LINE_CONTENTS];
    int32_t neighbours[CELLS][BOARD_WAYS];
} Baseline;

typedef struct Node {
    uint64_t by_rows;
    uint64_t by_columns;
    int32_t estimate;
    int32_t gap;
    int32_t previous_gap;
    int32_t ways_tried;
} Node;

static int32_t transposed(int32_t cell) {
    return cell % SIDE * SIDE + cell / SIDE;
}

// The steps of its tiles toward their own lines, and two for each that must leave this line so
// that the others that belong in it can pass.
static uint8_t line_cost(int32_t line, int32_t contents) {
    int32_t cost = 0;
    int32_t longest_ending_at[SIDE] = {0}; // Of the runs that are already in order, by last home.
    int32_t longest = 0;
    for (; contents != 0; contents >>= TILE_BITS) {
        const int32_t tile = contents & TILE_MASK;
        if (tile == BOARD_GAP) {
            continue;
        }
        const int32_t home = line < SIDE ? board_home(tile) : transposed(board_home(tile));
        const int32_t steps = abs(home / SIDE - line % SIDE);
        cost += steps > 0 ? steps : 2;
        for (int32_t before = home % SIDE; steps == 0 && before >= 0; before--) {
            const int32_t length = before == home % SIDE ? 1 : longest_ending_at[before] + 1;
            int32_t *best = &longest_ending_at[home % SIDE];
            *best = length > *best ? length : *best;
            longest = length > longest ? length : longest;
        }
    }
    return (uint8_t)(cost - 2 * longest);
}

static void baseline_build(Baseline *baseline) {
    for (int32_t line = 0; line < LINES; line++) {
        for (int32_t contents = 0; contents < LINE_CONTENTS; contents++) {
            baseline->costs[line][contents] = line_cost(line, contents);
        }
    }
    const Board board = board_solved(SIDE);
    for (int32_t cell = 0; cell < CELLS; cell++) {
        for (Heading way = HEADING_UP; way <= HEADING_RIGHT; way++) {
            baseline->neighbours[cell][way - HEADING_UP] = board_neighbour(&board, cell, way);
        }
    }
}

static int32_t cost_of(const Baseline *baseline, const Node *node, int32_t line) {
    const uint64_t tiles = line < SIDE ? node->by_rows : node->by_columns;
    return baseline->costs[line][(uint16_t)(tiles >> (line % SIDE * SIDE * TILE_BITS))];
}

static void toggle_tile(Node *node, uint64_t tile, int32_t cell) {
    node->by_rows ^= tile << (cell * TILE_BITS);
    node->by_columns ^= tile << (transposed(cell) * TILE_BITS);
}

static Node node_of(const Baseline *baseline, const Board *board) {
    Node node = {.gap = board->gap, .previous_gap = BOARD_NO_CELL};
    for (int32_t cell = 0; cell < CELLS; cell++) {
        toggle_tile(&node, board->tiles[cell], cell);
    }
    for (int32_t line = 0; line < LINES; line++) {
        node.estimate += cost_of(baseline, &node, line);
    }
    return node;
}

static Node node_after(const Baseline *baseline, const Node *node, int32_t from) {
    Node next = {node->by_rows, node->by_columns, node->estimate, from, node->gap, 0};
    const uint64_t tile = node->by_rows >> (from * TILE_BITS) & TILE_MASK;
    toggle_tile(&next, tile, from);
    toggle_tile(&next, tile, node->gap);
    const bool is_along_row = from / SIDE == node->gap / SIDE;
    const int32_t left = is_along_row ? SIDE + from % SIDE : from / SIDE;
    const int32_t entered = is_along_row ? SIDE + node->gap % SIDE : node->gap / SIDE;
    next.estimate += cost_of(baseline, &next, left) - cost_of(baseline, node, left) +
                     cost_of(baseline, &next, entered) - cost_of(baseline, node, entered);
    return next;
}

static bool advance(const Baseline *baseline, Node *node, int32_t moves_left) {
    while (node->ways_tried < BOARD_WAYS) {
        const int32_t from = baseline->neighbours[node->gap][node->ways_tried++];
        if (from != BOARD_NO_CELL && from != node->previous_gap) {
            node[1] = node_after(baseline, node, from);
            if (node[1].estimate <= moves_left) {
                return true;
            }
        }
    }
    return false;
}

static int32_t baseline_length(const Baseline *baseline, const Board *board) {
    Node path[MOST_MOVES + 1] = {node_of(baseline, board)};
    for (int32_t limit = path[0].estimate;; limit += 2) {
        int32_t depth = 0;
        path[0].ways_tried = 0;
        while (depth >= 0 && depth < limit) {
            depth += advance(baseline, &path[depth], limit - depth - 1) ? 1 : -1;
        }
        if (depth == limit) {
            return limit;
        }
    }
}

static double seconds_since(clock_t start) {
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

typedef struct Race {
    OptimalSolver *solver;
    Baseline baseline;
    double solver_seconds;
    double baseline_seconds;
} Race;

static bool race_on(Race *race, const char *line, Error *error) {
    Board board;
    if (!notation_read(line, &board, error)) {
        return false;
    }
    if (board.side != SIDE || !board_is_solvable(&board)) {
        return error_set(error, "each board must be a solvable 4x4");
    }
    clock_t start = clock();
    const Solution solution = solve_optimally(race->solver, &board);
    race->solver_seconds += seconds_since(start);
    start = clock();
    const int32_t length = baseline_length(&race->baseline, &board);
    race->baseline_seconds += seconds_since(start);
    return length == solution.move_count ||
           error_set(error, "%d moves, but %d by the baseline", solution.move_count, length);
}

int main(void) {
    static Race race;
    race.solver = optimal_solver_new();
    baseline_build(&race.baseline);
    char line[256];
    while (fgets(line, sizeof line, stdin) != NULL) {
        Error error;
        if (!notation_is_blank(line) && !race_on(&race, line, &error)) {
            fprintf(stderr, "%s%s\n", line, error.message);
            return EXIT_FAILURE;
        }
    }
    optimal_solver_free(race.solver);
    printf("pattern databases %.2f s, linear conflicts %.2f s, ratio %.3f\n", race.solver_seconds,
           race.baseline_seconds, race.solver_seconds / race.baseline_seconds);
    return EXIT_SUCCESS;
}
