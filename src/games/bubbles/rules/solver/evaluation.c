#include "evaluation.h"

enum {
    FINGERPRINT_FACTOR = 31,
    // With this few bubbles of other colours left to move it, the favourite's potential halves.
    HALF_POTENTIAL_BUBBLES = 16,
    // The other colours are counted at this fraction of their worth as one group.
    PAIRING_SHARE = 3,
};

typedef struct Features {
    int32_t counts[BOARD_MAX_COLOURS + 1];
    int32_t others;          // Bubbles that are not of the favourite colour,
    int32_t pair_ends;       // among them: two for each pair that touch,
    int32_t isolated_halves; // and two for each isolated one, or one if it has a diagonal.
    int32_t favourite_worth; // As its groups now stand.
    uint32_t fingerprint;
} Features;

static int32_t is_coloured(const Bubble *cell, int32_t step, int32_t colour) {
    return bubble_colour(cell[step]) == colour;
}

static void count_other(Features *features, const Bubble *cell, int32_t row, int32_t colour) {
    const int32_t beside = is_coloured(cell, 1, colour) + is_coloured(cell, -1, colour) +
                           is_coloured(cell, BOARD_STRIDE, colour) +
                           is_coloured(cell, -BOARD_STRIDE, colour);
    const int32_t diagonal = is_coloured(cell, BOARD_STRIDE + 1, colour) |
                             is_coloured(cell, BOARD_STRIDE - 1, colour) |
                             is_coloured(cell, 1 - BOARD_STRIDE, colour) |
                             (row > 0 && is_coloured(cell, -1 - BOARD_STRIDE, colour));
    features->others++;
    features->pair_ends += beside;
    features->isolated_halves += beside == 0 ? 2 - diagonal : 0;
}

static Features measure(const Board *board, int32_t favourite) {
    Features features = {0};
    bool seen[BOARD_CELLS] = {0};
    Group group;
    for (int32_t column = 0; column < BOARD_MAX_SIDE; column++) {
        for (Cell cell = cell_at(column, 0); board->cells[cell] != 0; cell++) {
            const int32_t colour = bubble_colour(board->cells[cell]);
            features.counts[colour]++;
            features.fingerprint = features.fingerprint * FINGERPRINT_FACTOR + (uint32_t)colour;
            if (colour != favourite) {
                count_other(&features, &board->cells[cell], cell_row(cell), colour);
            } else if (!seen[cell]) {
                board_flood(board, cell, seen, &group);
                features.favourite_worth += group_worth(&group);
            }
        }
        features.fingerprint *= FINGERPRINT_FACTOR;
    }
    return features;
}

int32_t evaluation_favourite(const Board *board, const Weights *weights) {
    Features features = measure(board, 0);
    int32_t favourite = 1;
    for (int32_t rank = 0; rank <= weights->rank; rank++) {
        for (int32_t colour = 1; colour <= BOARD_MAX_COLOURS; colour++) {
            favourite = features.counts[colour] > features.counts[favourite] ? colour : favourite;
        }
        features.counts[favourite] = 0;
    }
    return favourite;
}

Evaluation evaluation_of(const Board *board, const Weights *weights, int32_t favourite) {
    const Features features = measure(board, favourite);
    const int32_t unjoined = worth_of(features.counts[favourite]) - features.favourite_worth;
    const int32_t potential =
        unjoined * features.others / (features.others + HALF_POTENTIAL_BUBBLES);
    int32_t value =
        board->score + features.favourite_worth + potential * weights->potential_percent / 100;
    value +=
        (features.pair_ends * weights->pair - features.isolated_halves * weights->isolated) / 2;
    for (int32_t colour = 1; colour <= BOARD_MAX_COLOURS; colour++) {
        value += colour != favourite ? worth_of(features.counts[colour]) / PAIRING_SHARE : 0;
        value -= features.counts[colour] == 1 ? weights->last : 0;
    }
    return (Evaluation){value, features.fingerprint};
}
