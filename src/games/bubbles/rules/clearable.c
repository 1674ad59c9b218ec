// Colours a stock so that it can be cleared.
//
// A dry run plays the game with blank bubbles, and colours each group only as it pops. The bubbles
// around that group are then barred from its colour, so the group is just what a player would pop.
// The moves are those of real play, which is why one method serves every mode.

#include "generator.h"

#include "boardwalk/base/memory.h"

#include <string.h>

enum {
    LARGEST_PLANNED_GROUP = 4,
};

// A bit for each colour.
typedef uint8_t Palette;

typedef struct DryRun {
    Board board;
    // By bubble number. Never empty, and a single colour once the bubble has popped.
    Palette allowed[STOCK_MAX_BUBBLES];
} DryRun;

static Palette palette_of(int32_t colour) {
    return (Palette)(1 << colour);
}

static Palette allowed_in(const DryRun *dry_run, int32_t cell) {
    const Bubble bubble = dry_run->board.cells[cell];
    return bubble != 0 ? dry_run->allowed[bubble_number(bubble)] : 0;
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
static bool pick_pair(const DryRun *dry_run, Random *random, Group *group) {
    static const int32_t ONWARD[] = {1, BOARD_STRIDE};
    int32_t found = 0;
    for (int32_t cell = cell_at(0, 0); cell < BOARD_CELLS - BOARD_STRIDE; cell++) {
        for (size_t side = 0; side < COUNT_OF(ONWARD); side++) {
            const int32_t next = cell + ONWARD[side];
            if ((allowed_in(dry_run, cell) & allowed_in(dry_run, next)) != 0 &&
                random_below(random, ++found) == 0) {
                *group = (Group){2, {(Cell)cell, (Cell)next}};
            }
        }
    }
    return found > 0;
}

// A neighbour with only this colour left must join. Those that stay out are barred from it.
static void grow(DryRun *dry_run, Group *group, Palette colour, int32_t planned_size) {
    for (int32_t i = 0; i < group->size; i++) {
        for (size_t side = 0; side < COUNT_OF(CELL_STEPS); side++) {
            const int32_t next = group->cells[i] + CELL_STEPS[side];
            const Palette allowed = allowed_in(dry_run, next);
            if ((allowed & colour) == 0 || group_holds(group, (Cell)next)) {
                continue;
            }
            if (allowed == colour || group->size < planned_size) {
                group->cells[group->size++] = (Cell)next;
            } else {
                dry_run->allowed[bubble_number(dry_run->board.cells[next])] ^= colour;
            }
        }
    }
}

static void paint_group(DryRun *dry_run, Group *group, Random *random) {
    const Palette shared =
        allowed_in(dry_run, group->cells[0]) & allowed_in(dry_run, group->cells[1]);
    const Palette colour = palette_of(pick_colour(shared, random));
    grow(dry_run, group, colour, 1 + random_below(random, LARGEST_PLANNED_GROUP));
    for (int32_t i = 0; i < group->size; i++) {
        dry_run->allowed[bubble_number(dry_run->board.cells[group->cells[i]])] = colour;
    }
}

static void play_dry_run(DryRun *dry_run, const Stock *stock, int32_t colours, Random *random,
                         MoveList *solution) {
    board_begin(&dry_run->board, stock);
    memset(dry_run->allowed, palette_of(colours + 1) - palette_of(1), sizeof dry_run->allowed);
    *solution = (MoveList){0};
    Group group;
    while (pick_pair(dry_run, random, &group)) {
        paint_group(dry_run, &group, random);
        solution->moves[solution->length++] = group_move(&group);
        board_pop(&dry_run->board, stock, &group);
    }
    solution->score = dry_run->board.score;
    solution->clears = dry_run->board.left == 0;
}

void stock_make_clearable(Stock *stock, int32_t colours, Random *random, MoveList *solution) {
    DryRun dry_run;
    do {
        play_dry_run(&dry_run, stock, colours, random, solution);
    } while (!solution->clears);

    for (int32_t number = 0; number < STOCK_MAX_BUBBLES; number++) {
        if (stock->bubbles[number] != 0) {
            const int32_t colour = pick_colour(dry_run.allowed[number], random);
            stock->bubbles[number] = bubble_make(number, colour);
        }
    }
}
