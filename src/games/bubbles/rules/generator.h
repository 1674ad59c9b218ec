// The ways to play, and the stock that a seed gives in each.

#ifndef BOARDWALK_BUBBLES_RULES_GENERATOR_H
#define BOARDWALK_BUBBLES_RULES_GENERATOR_H

#include "board.h"

#include "boardwalk/sim/game_setup.h"

typedef enum BubblesMode {
    BUBBLES_STANDARD,
    BUBBLES_CONTINUOUS,
    BUBBLES_SHIFTER,
    BUBBLES_MEGASHIFT,
    BUBBLES_MODE_COUNT,
} BubblesMode;

typedef enum BubblesOption {
    BUBBLES_OPTION_SIZE,
    BUBBLES_OPTION_COLOURS, // Counted from BUBBLES_FEWEST_COLOURS.
    BUBBLES_OPTION_DEAL,
} BubblesOption;

typedef enum BubblesSize {
    BUBBLES_SMALL,
    BUBBLES_CLASSIC,
    BUBBLES_LARGE,
    BUBBLES_SIZE_COUNT,
} BubblesSize;

typedef enum BubblesDeal {
    BUBBLES_CLEARABLE,
    BUBBLES_RANDOM,
} BubblesDeal;

enum {
    BUBBLES_FEWEST_COLOURS = 3,
};

extern const char *const BUBBLES_MODE_IDS[];
extern const GameOption BUBBLES_OPTIONS[];

// `proof` clears a clearable deal. For a random one it is empty.
void stock_generate(GameSetup setup, Stock *stock, MoveList *solution);

#endif
