#include "board.h"

#include "boardwalk/base/integer.h"
#include "boardwalk/base/memory.h"

#include <string.h>

#define COLUMN_SIZE (BOARD_STRIDE * sizeof(Bubble))

const int32_t CELL_STEPS[4] = {1, -1, BOARD_STRIDE, -BOARD_STRIDE};

// Packs the bubbles of `count` cells, `step` apart, toward the first cell.
static void close_up(Bubble *first, int32_t step, int32_t count) {
    int32_t vacant = 0;
    for (int32_t place = 0; place != count * step; place += step) {
        const Bubble bubble = first[place];
        first[place] = 0;
        first[vacant] = bubble;
        vacant += bubble != 0 ? step : 0;
    }
}

// Returns how many columns are then empty, on the left.
static int32_t close_columns(Board *board, int32_t width) {
    int32_t vacant = width - 1;
    for (int32_t column = width - 1; column >= 0; column--) {
        Bubble *foot = &board->cells[cell_at(column, 0)];
        if (*foot == 0) {
            continue;
        }
        if (column != vacant) {
            memcpy(&board->cells[cell_at(vacant, 0)], foot, COLUMN_SIZE);
            memset(foot, 0, COLUMN_SIZE);
        }
        vacant--;
    }
    return vacant + 1;
}

static void refill(Board *board, const Stock *stock, int32_t empty_columns) {
    while (empty_columns > 0 && board->columns_taken < stock->column_count) {
        const int32_t first = board->columns_taken++ * BOARD_STRIDE;
        memcpy(&board->cells[cell_at(--empty_columns, 0)], &stock->bubbles[first], COLUMN_SIZE);
    }
}

void board_begin(Board *board, const Stock *stock) {
    *board = (Board){.left = stock->bubble_count};
    refill(board, stock, stock->width);
}

void board_flood(const Board *board, Cell start, bool seen[BOARD_CELLS], Group *group) {
    const int32_t colour = bubble_colour(board->cells[start]);
    int32_t size = 0;
    group->cells[size++] = start;
    seen[start] = true;
    for (int32_t i = 0; i < size; i++) {
        for (size_t side = 0; side < COUNT_OF(CELL_STEPS); side++) {
            const int32_t next = group->cells[i] + CELL_STEPS[side];
            if (bubble_colour(board->cells[next]) == colour && !seen[next]) {
                seen[next] = true;
                group->cells[size++] = (Cell)next;
            }
        }
    }
    group->size = size;
}

bool board_group(const Board *board, Cell cell, Group *group) {
    bool seen[BOARD_CELLS] = {0};
    group->size = 0;
    if (board->cells[cell] != 0) {
        board_flood(board, cell, seen, group);
    }
    return group->size >= 2;
}

// Whether the bubble above, or the one to the right, is of the same colour.
static bool begins_pair(const Board *board, Cell cell) {
    const int32_t colour = bubble_colour(board->cells[cell]);
    return bubble_colour(board->cells[cell + 1]) == colour ||
           bubble_colour(board->cells[cell + BOARD_STRIDE]) == colour;
}

int32_t board_moves(const Board *board, Cell moves[BOARD_MAX_BUBBLES]) {
    bool seen[BOARD_CELLS] = {0};
    int32_t count = 0;
    Group group;
    for (int32_t column = 0; column < BOARD_MAX_SIDE; column++) {
        for (Cell cell = cell_at(column, 0); board->cells[cell] != 0; cell++) {
            if (!seen[cell] && begins_pair(board, cell)) {
                board_flood(board, cell, seen, &group);
                moves[count++] = cell;
            }
        }
    }
    return count;
}

bool board_is_stuck(const Board *board) {
    Cell moves[BOARD_MAX_BUBBLES];
    return board_moves(board, moves) == 0;
}

static void take_out(Board *board, const Stock *stock, const Group *group) {
    int32_t leftmost = stock->width;
    int32_t rightmost = 0;
    for (int32_t i = 0; i < group->size; i++) {
        const int32_t column = cell_column(group->cells[i]);
        leftmost = int_min(column, leftmost);
        rightmost = int_max(column, rightmost);
        board->cells[group->cells[i]] = 0;
    }
    for (int32_t column = leftmost; column <= rightmost; column++) {
        close_up(&board->cells[cell_at(column, 0)], 1, stock->height);
    }
}

void board_pop(Board *board, const Stock *stock, const Group *group) {
    take_out(board, stock, group);
    refill(board, stock, close_columns(board, stock->width));
    for (int32_t row = 0; stock->slides && row < stock->height; row++) {
        close_up(&board->cells[cell_at(stock->width - 1, row)], -BOARD_STRIDE, stock->width);
    }
    board->left -= group->size;
    board->score += group_worth(group) + (board->left == 0 ? stock->bonus : 0);
}

bool board_play(Board *board, const Stock *stock, Cell cell) {
    Group group;
    if (!board_group(board, cell, &group)) {
        return false;
    }
    board_pop(board, stock, &group);
    return true;
}

bool board_replay(Board *board, const Stock *stock, const Cell *moves, int32_t count) {
    board_begin(board, stock);
    int32_t made = 0;
    while (made < count && board_play(board, stock, moves[made])) {
        made++;
    }
    return made == count;
}

bool move_list_beats(const MoveList *list, const MoveList *rival, const Stock *stock) {
    const bool clearing_decides = stock->is_clearable && list->clears != rival->clears;
    return clearing_decides ? list->clears : list->score > rival->score;
}

bool move_list_begins_with(const MoveList *list, const MoveList *opening) {
    return list->length >= opening->length &&
           memcmp(list->moves, opening->moves, (size_t)opening->length) == 0;
}

bool move_list_equals(const MoveList *list, const MoveList *other) {
    return list->length == other->length && move_list_begins_with(list, other);
}

bool group_holds(const Group *group, Cell cell) {
    return memchr(group->cells, cell, (size_t)group->size) != NULL;
}

// The lowest cell, which is the one that board_moves() lists.
Cell group_move(const Group *group) {
    Cell lowest = group->cells[0];
    for (int32_t i = 1; i < group->size; i++) {
        lowest = group->cells[i] < lowest ? group->cells[i] : lowest;
    }
    return lowest;
}
