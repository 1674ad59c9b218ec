// Snail Run.

#ifndef BOARDWALK_GAMES_SNAIL_H
#define BOARDWALK_GAMES_SNAIL_H

#include "boardwalk/games/game.h"

extern const Game SNAIL_GAME;

#endif
