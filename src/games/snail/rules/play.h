// Snail Run's rules in every mode, from one command to the next.

#ifndef BOARDWALK_GAMES_SNAIL_RULES_PLAY_H
#define BOARDWALK_GAMES_SNAIL_RULES_PLAY_H

#include "queries.h"

// The order of Record.figures.
typedef enum SnailFigure {
    SNAIL_FIGURE_LEVEL, // That was reached, from 1.
    SNAIL_FIGURE_PEARLS,
    SNAIL_FIGURE_SQUIDS,
} SnailFigure;

extern const Rules SNAIL_RULES;

#endif
