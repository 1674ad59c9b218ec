#include "promise.h"

enum {
    FINGERPRINT_FACTOR = 31,
    // With this few bubbles of other colours left to move it, half the hope for the favourite goes.
    HALF_HOPE_BUBBLES = 16,
    // The other colours are counted at this fraction of their worth as one group.
    PAIRING_SHARE = 3,
};

typedef struct Census {
    int32_t counts[BOARD_MAX_COLOURS + 1];
    int32_t others;    // Bubbles that are not of the favourite colour,
    int32_t bond_ends; // and among them: two for each pair that touch,
    int32_t loner_halves;
    int32_t favourite_worth; // As its groups now stand.
    uint32_t fingerprint;
} Census;

static int32_t is_coloured(const Bubble *cell, int32_t step, int32_t colour) {
    return bubble_colour(cell[step]) == colour;
}

static void count_other(Census *census, const Bubble *cell, int32_t row, int32_t colour) {
    const int32_t beside = is_coloured(cell, 1, colour) + is_coloured(cell, -1, colour) +
                           is_coloured(cell, BOARD_STRIDE, colour) +
                           is_coloured(cell, -BOARD_STRIDE, colour);
    const int32_t aslant = is_coloured(cell, BOARD_STRIDE + 1, colour) |
                           is_coloured(cell, BOARD_STRIDE - 1, colour) |
                           is_coloured(cell, 1 - BOARD_STRIDE, colour) |
                           (row > 0 && is_coloured(cell, -1 - BOARD_STRIDE, colour));
    census->others++;
    census->bond_ends += beside;
    census->loner_halves += beside == 0 ? 2 - aslant : 0;
}

static Census take_census(const Board *board, int32_t favourite) {
    Census census = {0};
    bool seen[BOARD_CELLS] = {0};
    Group group;
    for (int32_t column = 0; column < BOARD_MAX_SIDE; column++) {
        for (Cell cell = cell_at(column, 0); board->cells[cell] != 0; cell++) {
            const int32_t colour = bubble_colour(board->cells[cell]);
            census.counts[colour]++;
            census.fingerprint = census.fingerprint * FINGERPRINT_FACTOR + (uint32_t)colour;
            if (colour != favourite) {
                count_other(&census, &board->cells[cell], cell_row(cell), colour);
            } else if (!seen[cell]) {
                board_flood(board, cell, seen, &group);
                census.favourite_worth += group_worth(&group);
            }
        }
        census.fingerprint *= FINGERPRINT_FACTOR;
    }
    return census;
}

int32_t promise_favourite(const Board *board, const Taste *taste) {
    Census census = take_census(board, 0);
    int32_t favourite = 1;
    for (int32_t rank = 0; rank <= taste->rank; rank++) {
        for (int32_t colour = 1; colour <= BOARD_MAX_COLOURS; colour++) {
            favourite = census.counts[colour] > census.counts[favourite] ? colour : favourite;
        }
        census.counts[favourite] = 0;
    }
    return favourite;
}

Promise promise_of(const Board *board, const Taste *taste, int32_t favourite) {
    const Census census = take_census(board, favourite);
    const int32_t unmade = worth_of(census.counts[favourite]) - census.favourite_worth;
    const int32_t hope = unmade * census.others / (census.others + HALF_HOPE_BUBBLES);
    int32_t value = board->score + census.favourite_worth + hope * taste->hope_percent / 100;
    value += (census.bond_ends * taste->bond - census.loner_halves * taste->loner) / 2;
    for (int32_t colour = 1; colour <= BOARD_MAX_COLOURS; colour++) {
        value += colour != favourite ? worth_of(census.counts[colour]) / PAIRING_SHARE : 0;
        value -= census.counts[colour] == 1 ? taste->last : 0;
    }
    return (Promise){value, census.fingerprint};
}
