// The Shooting Gallery.
#ifndef BOARDWALK_GAMES_GALLERY_H
#define BOARDWALK_GAMES_GALLERY_H

#include "boardwalk/games/game.h"

extern const Game GALLERY_GAME;

#endif
