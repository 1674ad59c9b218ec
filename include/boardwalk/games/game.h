// A game, as four const tables. Each has its own header, so a file includes only those it reads.
#ifndef BOARDWALK_GAMES_GAME_H
#define BOARDWALK_GAMES_GAME_H

#include "boardwalk/sim/rules.h"

typedef struct Game {
    const Rules *rules;
    const struct GameInfo *info;   // Names, modes and pages, for the menus and the commands.
    const struct PlayStyle *style; // How input becomes commands, for the session and the shell.
    const struct GameView *view;   // Drawing and sound.
} Game;

#endif
