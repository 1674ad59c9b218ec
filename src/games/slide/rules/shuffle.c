#include "board.h"

#include "boardwalk/sim/random.h"

static void exchange(Board *board, int32_t first, int32_t second) {
    const uint8_t tile = board->tiles[first];
    board->tiles[first] = board->tiles[second];
    board->tiles[second] = tile;
}

static void shuffle(Board *board, Random *random) {
    for (int32_t cell = board->gap - 1; cell > 0; cell--) {
        exchange(board, cell, random_below(random, cell + 1));
    }
    if (!board_is_solvable(board)) {
        exchange(board, 0, 1);
    }
}

Board board_shuffled(int32_t side, uint64_t seed) {
    Board board = board_solved(side);
    Random random = {seed};
    // This is a little under the average distance, so one or two shuffles usually do.
    while (2 * board_distance(&board) < side * side * side) {
        shuffle(&board, &random);
    }
    return board;
}
