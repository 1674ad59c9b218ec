#include "generator.h"

#include "boardwalk/base/translate.h"

const char *const BUBBLES_MODE_IDS[] = {"standard", "continuous", "shifter", "megashift", NULL};

static const char *const SIZE_IDS[] = {"8x8", "11x12", "15x15", NULL};
static const char *const SIZE_LABELS[] = {"8 × 8", "11 × 12", "15 × 15"};
static const char *const COLOUR_IDS[] = {"3", "4", "5", "6", NULL};
static const char *const COLOUR_LABELS[] = {TR_NOOP("3 colours"), TR_NOOP("4 colours"),
                                            TR_NOOP("5 colours"), TR_NOOP("6 colours")};
static const char *const DEAL_IDS[] = {"clearable", "random", NULL};
static const char *const DEAL_LABELS[] = {TR_NOOP_IN("deal", "Clearable"),
                                          TR_NOOP_IN("deal", "Random")};

const GameOption BUBBLES_OPTIONS[] = {
    [BUBBLES_OPTION_SIZE] = {.id = "size",
                             .label = TR_NOOP("Size"),
                             .hint =
                                 TR_NOOP("Columns and rows. A larger board has a larger bonus."),
                             .kind = OPTION_RANKED,
                             .default_value = BUBBLES_SMALL,
                             .values = SIZE_IDS,
                             .labels = SIZE_LABELS},
    [BUBBLES_OPTION_COLOURS] = {.id = "colours",
                                .label = TR_NOOP("Colours"),
                                .hint = TR_NOOP("More colours make smaller groups."),
                                .kind = OPTION_RANKED,
                                .default_value = 4 - BUBBLES_FEWEST_COLOURS,
                                .values = COLOUR_IDS,
                                .labels = COLOUR_LABELS},
    [BUBBLES_OPTION_DEAL] = {.id = "deal",
                             // Translators: a noun, as in cards: how the bubbles are laid out.
                             .label = TR_NOOP("Deal"),
                             .hint = TR_NOOP("A clearable deal has a way to pop every bubble."),
                             .kind = OPTION_UNRANKED,
                             .default_value = BUBBLES_CLEARABLE,
                             .values = DEAL_IDS,
                             .labels = DEAL_LABELS},
    {0},
};

typedef struct Size {
    int32_t width;
    int32_t height;
    int32_t bonus;
} Size;

static const Size SIZES[BUBBLES_SIZE_COUNT] = {{8, 8, 100}, {11, 12, 200}, {15, 15, 400}};

// Spare columns are of any height.
static void fill_at_random(Stock *stock, int32_t colours, Random *random) {
    for (int32_t column = 0; column < stock->column_count; column++) {
        const int32_t height =
            column < stock->width ? stock->height : 1 + random_below(random, stock->height);
        for (int32_t row = 0; row < height; row++) {
            const int32_t number = column * BOARD_STRIDE + row;
            stock->bubbles[number] = bubble_make(number, 1 + random_below(random, colours));
        }
        stock->bubble_count += height;
    }
}

void stock_generate(GameSetup setup, Stock *stock, MoveList *solution) {
    const Size size = SIZES[setup.options.values[BUBBLES_OPTION_SIZE]];
    const int32_t colours = BUBBLES_FEWEST_COLOURS + setup.options.values[BUBBLES_OPTION_COLOURS];
    const bool refills = setup.mode == BUBBLES_CONTINUOUS || setup.mode == BUBBLES_MEGASHIFT;
    Random random = {setup.seed};
    *stock = (Stock){
        .width = size.width,
        .height = size.height,
        .bonus = size.bonus,
        .slides = setup.mode == BUBBLES_SHIFTER || setup.mode == BUBBLES_MEGASHIFT,
        .is_clearable = setup.options.values[BUBBLES_OPTION_DEAL] == BUBBLES_CLEARABLE,
        .column_count = size.width * (refills ? STOCK_BOARDFULS : 1),
    };
    *solution = (MoveList){0};
    fill_at_random(stock, colours, &random);
    if (stock->is_clearable) {
        stock_make_clearable(stock, colours, &random, solution);
    }
}
