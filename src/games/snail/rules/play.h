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

// Makes a run that has just begun into one of the benchmark's: 0 is the first level, and 1 is a
// maze of 1000 by 1000. False if there is no such trial.
bool snail_set_up_trial(Run *run, int32_t index);

#endif
