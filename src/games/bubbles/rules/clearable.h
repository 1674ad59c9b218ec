// Colours a stock so that it can be cleared.
//
// It plays the game with blank bubbles, and gives each group its colour only as it pops. The
// bubbles round that group are then barred from the colour, so the group is just what a player
// would pop. The moves are those of real play, which is why one method serves every mode.

#ifndef BOARDWALK_GAMES_BUBBLES_RULES_CLEARABLE_H
#define BOARDWALK_GAMES_BUBBLES_RULES_CLEARABLE_H

#include "board.h"

#include "boardwalk/sim/random.h"

// Recolours every bubble, and gives a line that pops them all.
void clearable_paint(Stock *stock, int32_t colours, Random *random, MoveList *solution);

#endif
