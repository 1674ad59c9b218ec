// IDA*: depth-first searches to an ever larger limit, each giving up a path once its moves
// and the estimate of those left pass the limit. A board mirrored in its diagonal needs as many
// moves as the board itself, so the same tables give a second estimate.

#include "patterns.h"
#include "solver.h"

#include "boardwalk/base/error.h"
#include "boardwalk/base/memory.h"

#include <stdlib.h>

enum {
    NODES_PER_STEP = 1 << 14,
};

// What sliding a tile into the gap changes, as bits to flip.
typedef struct Move {
    int32_t from;
    Placement change[PATTERN_MAX_CELLS]; // By tile.
    Placement mirrored_change[PATTERN_MAX_CELLS];
} Move;

typedef struct MoveList {
    int32_t count;
    Move moves[BOARD_WAYS];
} MoveList;

typedef struct Node {
    uint64_t tiles; // By cell, four bits each.
    Placement placement;
    Placement mirrored;
    int32_t gap;
    int32_t previous_gap;
    int32_t moves_tried;
} Node;

typedef struct Search {
    const Patterns *patterns;
    MoveList moves_into[PATTERN_MAX_CELLS]; // By the gap's cell.
    Node path[BOARD_MAX_PAR + 1];
    int32_t depth; // Of the path's last node.
    int32_t limit;
} Search;

struct OptimalSolver {
    Patterns patterns[SOLVER_MAX_OPTIMAL_SIDE + 1]; // By side.
    Board board;
    Search search; // Zeroed until the tables are ready.
    Solution solution;
};

static int32_t mirror_cell(const Board *board, int32_t cell) {
    return cell % board->side * board->side + cell / board->side;
}

static Placement place(const Patterns *patterns, int32_t tile, int32_t cell) {
    return (Placement)cell << patterns->shifts[tile];
}

static Placement place_mirrored(const Patterns *patterns, const Board *board, int32_t tile,
                                int32_t cell) {
    return place(patterns, mirror_cell(board, board_home(tile)) + 1, mirror_cell(board, cell));
}

static Move describe_move(const Patterns *patterns, const Board *board, int32_t from, int32_t to) {
    Move move = {.from = from};
    for (int32_t tile = 1; tile < board_cell_count(board); tile++) {
        move.change[tile] = place(patterns, tile, from) ^ place(patterns, tile, to);
        move.mirrored_change[tile] =
            place_mirrored(patterns, board, tile, from) ^ place_mirrored(patterns, board, tile, to);
    }
    return move;
}

static void list_moves(Search *search, const Board *board) {
    for (int32_t gap = 0; gap < board_cell_count(board); gap++) {
        MoveList *list = &search->moves_into[gap];
        for (Heading way = HEADING_UP; way <= HEADING_RIGHT; way++) {
            const int32_t from = board_neighbour(board, gap, way);
            if (from != BOARD_NO_CELL) {
                list->moves[list->count++] = describe_move(search->patterns, board, from, gap);
            }
        }
    }
}

static Node node_of(const Patterns *patterns, const Board *board) {
    Node node = {.gap = board->gap, .previous_gap = BOARD_NO_CELL};
    for (int32_t tile = 1; tile < board_cell_count(board); tile++) {
        const int32_t cell = board_find(board, tile);
        node.tiles |= (uint64_t)tile << (cell * PATTERN_CELL_BITS);
        node.placement |= place(patterns, tile, cell);
        node.mirrored |= place_mirrored(patterns, board, tile, cell);
    }
    return node;
}

static uint64_t tile_at(const Node *node, int32_t cell) {
    return node->tiles >> (cell * PATTERN_CELL_BITS) & PATTERN_CELL_MASK;
}

static Node node_after(const Node *node, const Move *move) {
    const uint64_t tile = tile_at(node, move->from);
    return (Node){.tiles = node->tiles ^ tile << (move->from * PATTERN_CELL_BITS) ^
                           tile << (node->gap * PATTERN_CELL_BITS),
                  .placement = node->placement ^ move->change[tile],
                  .mirrored = node->mirrored ^ move->mirrored_change[tile],
                  .gap = move->from,
                  .previous_gap = node->gap};
}

// Fills in the node after `node` with its next move that might finish within `moves_left` more.
static bool advance(const Search *search, Node *node, int32_t moves_left) {
    const MoveList *list = &search->moves_into[node->gap];
    while (node->moves_tried < list->count) {
        const Move *move = &list->moves[node->moves_tried++];
        if (move->from == node->previous_gap) {
            continue;
        }
        const Node next = node_after(node, move);
        if (patterns_estimate(search->patterns, next.placement) <= moves_left &&
            patterns_estimate(search->patterns, next.mirrored) <= moves_left) {
            node[1] = next;
            return true;
        }
    }
    return false;
}

// Whether the path now holds a solution. Only a solved board has an estimate of zero, so any path
// that reaches the limit is one.
static bool search_step(Search *search) {
    const int32_t limit = search->limit;
    int32_t depth = search->depth;
    for (int32_t nodes = NODES_PER_STEP; nodes > 0 && depth >= 0 && depth < limit; nodes--) {
        depth += advance(search, &search->path[depth], limit - depth - 1) ? 1 : -1;
    }
    search->depth = depth;
    if (depth < 0) {
        // Each move changes the Manhattan distance by one, so all solutions share its parity.
        search->limit += 2;
        search->depth = 0;
        search->path[0].moves_tried = 0;
    }
    if (search->limit > BOARD_MAX_PAR) {
        fatal("the board has no solution of up to %d moves", BOARD_MAX_PAR);
    }
    return depth == limit;
}

static void read_path(const Search *search, Solution *solution) {
    solution->move_count = search->limit;
    for (int32_t i = 0; i < search->limit; i++) {
        solution->tiles[i] = (uint8_t)tile_at(&search->path[i], search->path[i + 1].gap);
    }
}

OptimalSolver *optimal_solver_new(void) {
    return memory_new(sizeof(OptimalSolver));
}

void optimal_solver_free(OptimalSolver *solver) {
    for (size_t side = 0; solver != NULL && side < COUNT_OF(solver->patterns); side++) {
        patterns_free(&solver->patterns[side]);
    }
    free(solver);
}

void optimal_solver_begin(OptimalSolver *solver, const Board *board) {
    if (board->side > SOLVER_MAX_OPTIMAL_SIDE || !board_is_solvable(board)) {
        fatal("the board is too large for this search, or cannot be solved");
    }
    solver->board = *board;
    solver->search = (Search){0};
}

const Solution *optimal_solver_step(OptimalSolver *solver) {
    const Board *board = &solver->board;
    Patterns *patterns = &solver->patterns[board->side];
    Search *search = &solver->search;
    if (!patterns_build_step(patterns, board->side)) {
        return NULL;
    }
    if (search->patterns == NULL) {
        search->patterns = patterns;
        search->path[0] = node_of(patterns, board);
        search->limit = board_distance(board);
        list_moves(search, board);
    }
    if (!search_step(search)) {
        return NULL;
    }
    read_path(search, &solver->solution);
    return &solver->solution;
}
