#include "clearable.h"

#include "boardwalk/base/memory.h"

#include <string.h>

enum {
    LARGEST_PLANNED_GROUP = 4,
};

// A bit for each colour.
typedef uint8_t Palette;

typedef struct Rehearsal {
    Board board;
    // By number. Never empty, and one colour once it has popped.
    Palette allowed[STOCK_MAX_BUBBLES];
} Rehearsal;

static Palette palette_of(int32_t colour) {
    return (Palette)(1 << colour);
}

static Palette allowed_in(const Rehearsal *rehearsal, int32_t cell) {
    const Bubble bubble = rehearsal->board.cells[cell];
    return bubble != 0 ? rehearsal->allowed[bubble_number(bubble)] : 0;
}

// `palette` must not be empty.
static int32_t pick_colour(Palette palette, Random *random) {
    int32_t colour = 0;
    while ((palette & palette_of(colour)) == 0) {
        colour = 1 + random_below(random, BOARD_MAX_COLOURS);
    }
    return colour;
}

// Two neighbours that may share a colour. False if there are none.
static bool pick_pair(const Rehearsal *rehearsal, Random *random, Group *group) {
    static const int32_t ONWARD[] = {1, BOARD_STRIDE};
    int32_t found = 0;
    for (int32_t cell = cell_at(0, 0); cell < BOARD_CELLS - BOARD_STRIDE; cell++) {
        for (size_t side = 0; side < COUNT_OF(ONWARD); side++) {
            const int32_t next = cell + ONWARD[side];
            if ((allowed_in(rehearsal, cell) & allowed_in(rehearsal, next)) != 0 &&
                random_below(random, ++found) == 0) {
                *group = (Group){2, {(Cell)cell, (Cell)next}};
            }
        }
    }
    return found > 0;
}

// A neighbour with no other colour left must join. The rest that do not are barred from this one.
static void grow(Rehearsal *rehearsal, Group *group, Palette colour, int32_t planned_size) {
    for (int32_t i = 0; i < group->size; i++) {
        for (size_t side = 0; side < COUNT_OF(CELL_STEPS); side++) {
            const int32_t next = group->cells[i] + CELL_STEPS[side];
            const Palette allowed = allowed_in(rehearsal, next);
            if ((allowed & colour) == 0 || group_holds(group, (Cell)next)) {
                continue;
            }
            if (allowed == colour || group->size < planned_size) {
                group->cells[group->size++] = (Cell)next;
            } else {
                rehearsal->allowed[bubble_number(rehearsal->board.cells[next])] ^= colour;
            }
        }
    }
}

static void paint_group(Rehearsal *rehearsal, Group *group, Random *random) {
    const Palette shared =
        allowed_in(rehearsal, group->cells[0]) & allowed_in(rehearsal, group->cells[1]);
    const Palette colour = palette_of(pick_colour(shared, random));
    grow(rehearsal, group, colour, 1 + random_below(random, LARGEST_PLANNED_GROUP));
    for (int32_t i = 0; i < group->size; i++) {
        rehearsal->allowed[bubble_number(rehearsal->board.cells[group->cells[i]])] = colour;
    }
}

static void rehearse(Rehearsal *rehearsal, const Stock *stock, int32_t colours, Random *random,
                     Line *line) {
    board_begin(&rehearsal->board, stock);
    memset(rehearsal->allowed, palette_of(colours + 1) - palette_of(1), sizeof rehearsal->allowed);
    *line = (Line){0};
    Group group;
    while (pick_pair(rehearsal, random, &group)) {
        paint_group(rehearsal, &group, random);
        line->moves[line->length++] = group_move(&group);
        board_pop(&rehearsal->board, stock, &group);
    }
    line->score = rehearsal->board.score;
    line->clears = rehearsal->board.left == 0;
}

void clearable_paint(Stock *stock, int32_t colours, Random *random, Line *proof) {
    Rehearsal rehearsal;
    do {
        rehearse(&rehearsal, stock, colours, random, proof);
    } while (!proof->clears);

    for (int32_t number = 0; number < STOCK_MAX_BUBBLES; number++) {
        if (stock->bubbles[number] != 0) {
            const int32_t colour = pick_colour(rehearsal.allowed[number], random);
            stock->bubbles[number] = bubble_make(number, colour);
        }
    }
}
