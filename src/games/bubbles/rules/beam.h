// A beam search for a good way to finish a board.
//
// Boards are compared only with those that have as many bubbles left, and the most promising of
// each such rung are played on. Effort is counted in boards rather than in time, so the search
// gives the same line on every machine.

#ifndef BOARDWALK_GAMES_BUBBLES_RULES_BEAM_H
#define BOARDWALK_GAMES_BUBBLES_RULES_BEAM_H

#include "promise.h"

#include <stdatomic.h>

enum {
    BEAM_MAX_BUDGET = 1 << 15,
};

// Room to search in, to be released with free().
typedef struct Beam Beam;

Beam *beam_create(void);

typedef struct Quest {
    const Stock *stock;
    const Line *opening; // The moves that are already made.
    const Taste *taste;
    int32_t budget; // Roughly how many boards to weigh, up to BEAM_MAX_BUDGET.
    const atomic_bool *stop;
} Quest;

// Replaces `best` with any better line that it finds. Returns false if it was stopped.
bool beam_search(Beam *beam, Quest quest, Line *best);

#endif
