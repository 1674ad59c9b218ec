// What the menus and the cards call the gallery's modes, records and prizes.

#ifndef BOARDWALK_GALLERY_VIEW_UI_MODES_H
#define BOARDWALK_GALLERY_VIEW_UI_MODES_H

#include "../../rules/levels/scoring.h"

#include "boardwalk/games/game_info.h"

const char *modes_prize_name(Prize prize);

// For GameInfo.
ModeText modes_describe(const Run *run, const Scoreboard *board, int32_t mode);
Phrase modes_describe_record(const Run *run, int32_t mode, const Record *record);

// Such as "1 retry" or "2 retries".
Phrase modes_retries(const Record *record);

#endif
