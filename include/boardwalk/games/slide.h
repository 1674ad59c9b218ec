// Picture Slide.

#ifndef BOARDWALK_GAMES_SLIDE_H
#define BOARDWALK_GAMES_SLIDE_H

#include "boardwalk/games/game.h"

extern const Game SLIDE_GAME;

#endif
