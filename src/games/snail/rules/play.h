// Snail Run's rules in every mode, from one command to the next.

#ifndef BOARDWALK_GAMES_SNAIL_RULES_PLAY_H
#define BOARDWALK_GAMES_SNAIL_RULES_PLAY_H

#include "queries.h"

// The indices of Record.stats.
typedef enum SnailRecordStat {
    SNAIL_STAT_LEVEL, // That was reached, from 1.
    SNAIL_STAT_PEARLS,
    SNAIL_STAT_SQUIDS,
} SnailRecordStat;

extern const Rules SNAIL_RULES;

#endif
