// The Aim Range: drills for clicking, tracking and switching.
#ifndef BOARDWALK_GAMES_RANGE_H
#define BOARDWALK_GAMES_RANGE_H

#include "boardwalk/games/game.h"

extern const Game RANGE_GAME;

#endif
