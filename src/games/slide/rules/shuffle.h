// The board that a seed deals.

#ifndef BOARDWALK_GAMES_SLIDE_RULES_SHUFFLE_H
#define BOARDWALK_GAMES_SLIDE_RULES_SHUFFLE_H

#include "board.h"

// Has the gap at the lower right, can be solved, and needs at least half of `side` cubed moves.
// Every such board is as likely as any other. The side is at least 3.
Board shuffle_board(int32_t side, uint64_t seed);

#endif
