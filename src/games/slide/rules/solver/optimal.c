// IDA*: depth-first searches to an ever larger limit, each giving up a line of play once its moves
// and the estimate of those left pass the limit. A board mirrored in its diagonal needs as many
// moves as the board itself, so the same tables give a second estimate.

#include "patterns.h"
#include "solver.h"

#include "boardwalk/base/error.h"
#include "boardwalk/base/memory.h"

#include <stdlib.h>

enum {
    MOST_MOVES = 80, // No 4x4 board needs more.
};

struct Solver {
    Patterns patterns[SOLVER_MAX_OPTIMAL_SIDE + 1]; // By side.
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
    const atomic_bool *stop;
    MoveList moves_into[PATTERN_MAX_CELLS]; // By the gap's cell.
    Node path[MOST_MOVES + 1];
} Search;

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

// Whether the path now holds a solution of `limit` moves. Only a solved board has an estimate of
// zero, so any path that gets that far is one.
static bool search_to(Search *search, int32_t limit) {
    int32_t depth = 0;
    search->path[0].moves_tried = 0;
    while (depth >= 0 && depth < limit && !stop_is_set(search->stop)) {
        depth += advance(search, &search->path[depth], limit - depth - 1) ? 1 : -1;
    }
    return depth == limit;
}

static void read_path(const Search *search, int32_t move_count, Solution *solution) {
    solution->move_count = move_count;
    for (int32_t i = 0; i < move_count; i++) {
        solution->tiles[i] = (uint8_t)tile_at(&search->path[i], search->path[i + 1].gap);
    }
}

Solver *solver_new(void) {
    return memory_new(sizeof(Solver));
}

void solver_free(Solver *solver) {
    for (size_t side = 0; solver != NULL && side < COUNT_OF(solver->patterns); side++) {
        patterns_free(&solver->patterns[side]);
    }
    free(solver);
}

bool solver_optimal(Solver *solver, const Board *board, const atomic_bool *stop,
                    Solution *solution) {
    if (board->side > SOLVER_MAX_OPTIMAL_SIDE || !board_is_solvable(board)) {
        fatal("the board is too large for this search, or cannot be solved");
    }
    Patterns *patterns = &solver->patterns[board->side];
    if (!patterns_build(patterns, board->side, stop)) {
        return false;
    }
    Search search = {.patterns = patterns, .stop = stop, .path = {node_of(patterns, board)}};
    list_moves(&search, board);
    // Each move changes the Manhattan distance by one, so all solutions share its parity.
    for (int32_t limit = board_distance(board); !stop_is_set(stop); limit += 2) {
        if (limit > MOST_MOVES) {
            fatal("the board has no solution of up to %d moves", MOST_MOVES);
        }
        if (search_to(&search, limit)) {
            read_path(&search, limit, solution);
            return true;
        }
    }
    return false;
}
