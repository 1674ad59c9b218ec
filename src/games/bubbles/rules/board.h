// The bubbles: how they group, pop, fall and refill.

#ifndef BOARDWALK_GAMES_BUBBLES_RULES_BOARD_H
#define BOARDWALK_GAMES_BUBBLES_RULES_BOARD_H

#include <stdbool.h>
#include <stdint.h>

enum {
    BOARD_MAX_SIDE = 15,
    BOARD_MAX_BUBBLES = BOARD_MAX_SIDE * BOARD_MAX_SIDE,
    // An empty row, and an empty column on each side, give every cell four neighbours.
    BOARD_STRIDE = BOARD_MAX_SIDE + 1,
    BOARD_CELLS = (BOARD_MAX_SIDE + 2) * BOARD_STRIDE,
    BOARD_MAX_COLOURS = 6,

    STOCK_BOARDFULS = 3, // Of columns, in a mode that refills.
    STOCK_MAX_COLUMNS = STOCK_BOARDFULS * BOARD_MAX_SIDE,
    STOCK_MAX_BUBBLES = STOCK_MAX_COLUMNS * BOARD_STRIDE,
    MOVE_LIST_LIMIT = STOCK_MAX_BUBBLES / 2,

    BUBBLE_COLOUR_BITS = 3,
};

// A place on the board, and so also a move. Columns count from the left, and rows from the floor.
typedef uint8_t Cell;

#define NO_CELL ((Cell)0)

static inline Cell cell_at(int32_t column, int32_t row) {
    return (Cell)((column + 1) * BOARD_STRIDE + row);
}

static inline int32_t cell_column(Cell cell) {
    return cell / BOARD_STRIDE - 1;
}

static inline int32_t cell_row(Cell cell) {
    return cell % BOARD_STRIDE;
}

// What to add to a cell to reach each of its neighbours.
extern const int32_t CELL_STEPS[4];

// A colour, counted from 1, and a number: its place in the stock, by which it can be followed as it
// moves. Zero is none.
typedef uint16_t Bubble;

static inline Bubble bubble_make(int32_t number, int32_t colour) {
    return (Bubble)(number << BUBBLE_COLOUR_BITS | colour);
}

static inline int32_t bubble_number(Bubble bubble) {
    return bubble >> BUBBLE_COLOUR_BITS;
}

static inline int32_t bubble_colour(Bubble bubble) {
    return bubble & ((1 << BUBBLE_COLOUR_BITS) - 1);
}

// A game's size and all its bubbles, spare columns included. No move changes it.
typedef struct Stock {
    int32_t width;
    int32_t height;
    int32_t bonus; // For popping every bubble.
    bool slides;   // Bubbles close up each row, to the right.
    bool is_clearable;
    int32_t column_count;
    int32_t bubble_count;
    // Column by column, as they come in from the left. The first `width` fill the board.
    Bubble bubbles[STOCK_MAX_BUBBLES];
} Stock;

static inline bool stock_refills(const Stock *stock) {
    return stock->column_count > stock->width;
}

typedef struct Board {
    Bubble cells[BOARD_CELLS];
    int32_t columns_taken; // From the stock.
    int32_t left;          // Bubbles, with those still in the stock.
    int32_t score;         // With the bonus, once none is left.
} Board;

typedef struct Group {
    int32_t size;
    Cell cells[BOARD_MAX_BUBBLES];
} Group;

// Moves from the start of a game, and their result.
typedef struct MoveList {
    int32_t length;
    int32_t score;
    bool clears;
    Cell moves[MOVE_LIST_LIMIT];
} MoveList;

void board_begin(Board *board, const Stock *stock);

// The bubble in `cell`, if any, and all of its colour that it touches. Returns whether it can pop.
bool board_group(const Board *board, Cell cell, Group *group);

// The same for a bubble that is not yet `seen`, to which its group is then added.
void board_flood(const Board *board, Cell start, bool seen[BOARD_CELLS], Group *group);

// Lists one move for each group that can pop, and returns how many there are.
int32_t board_moves(const Board *board, Cell moves[BOARD_MAX_BUBBLES]);
bool board_is_stuck(const Board *board);

// Scores the group, takes it out, and lets the rest settle.
void board_pop(Board *board, const Stock *stock, const Group *group);

// Pops the group in `cell`, if there is one.
bool board_play(Board *board, const Stock *stock, Cell cell);

// The starting board after these moves. False if one of them could not be made.
bool board_replay(Board *board, const Stock *stock, const Cell *moves, int32_t count);

// On a clearable stock, clearing the board counts for more than any score.
bool move_list_beats(const MoveList *list, const MoveList *rival, const Stock *stock);
bool move_list_begins_with(const MoveList *list, const MoveList *opening);
bool move_list_equals(const MoveList *list, const MoveList *other);

static inline int32_t worth_of(int32_t size) {
    return size * (size - 1);
}

static inline int32_t group_worth(const Group *group) {
    return worth_of(group->size);
}

bool group_holds(const Group *group, Cell cell);

// The cell that represents the group in a list of moves.
Cell group_move(const Group *group);

#endif
