// Bubble Breaker.

#ifndef BOARDWALK_GAMES_BUBBLES_H
#define BOARDWALK_GAMES_BUBBLES_H

#include "boardwalk/games/game.h"

extern const Game BUBBLES_GAME;

#endif
