// What the menus and the cards call the gallery's modes, records and prizes.

#ifndef BOARDWALK_GAMES_GALLERY_VIEW_MODES_H
#define BOARDWALK_GAMES_GALLERY_VIEW_MODES_H

#include "../rules/scoring.h"

#include "boardwalk/games/game_info.h"

const char *modes_prize_name(Prize prize);

// For the Game table.
ModeText modes_describe(const Run *run, const Scoreboard *board, int32_t mode);
Phrase modes_describe_record(const Run *run, int32_t mode, const Record *record);

// Such as "1 retry" or "2 retries".
Phrase modes_retries(const Record *record);

#endif
