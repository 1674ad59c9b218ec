// The drills and their records, in words.
#ifndef BOARDWALK_GAMES_RANGE_VIEW_MODES_H
#define BOARDWALK_GAMES_RANGE_VIEW_MODES_H

#include "boardwalk/games/game_info.h"

ModeText range_describe_mode(const Run *run, const Scoreboard *board, int32_t mode);
Phrase range_describe_record(const Run *run, int32_t mode, const Record *record);

#endif
