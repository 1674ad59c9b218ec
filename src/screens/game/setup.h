// The rows that choose a game's mode and options.
#ifndef BOARDWALK_SCREENS_GAME_SETUP_H
#define BOARDWALK_SCREENS_GAME_SETUP_H

#include "boardwalk/screens/page.h"

// With `ranked_only`, only those that choose a table of records.
void setup_rows(Ui *ui, const GameSession *session, GameSetup *setup, bool ranked_only);

#endif
