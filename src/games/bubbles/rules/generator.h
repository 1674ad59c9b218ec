// The modes and options, and the stock that a seed generates for them.

#ifndef BOARDWALK_GAMES_BUBBLES_RULES_GENERATOR_H
#define BOARDWALK_GAMES_BUBBLES_RULES_GENERATOR_H

#include "board.h"

#include "boardwalk/sim/game_setup.h"
#include "boardwalk/sim/random.h"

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

// `solution` clears the board if the stock is clearable, and is otherwise empty.
void stock_generate(GameSetup setup, Stock *stock, MoveList *solution);

// Recolours every bubble, and gives moves that pop them all.
void stock_make_clearable(Stock *stock, int32_t colours, Random *random, MoveList *solution);

#endif
