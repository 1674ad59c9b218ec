// What Snail Run says on its overlays, and in the lists of modes and records.

#ifndef BOARDWALK_GAMES_SNAIL_VIEW_CARDS_H
#define BOARDWALK_GAMES_SNAIL_VIEW_CARDS_H

#include "art.h"

#include "boardwalk/games/game.h"
#include "boardwalk/games/game_info.h"

void snail_cards_describe(const Art *art, const ViewContext *context, Card *card);
ModeText snail_cards_mode(const Run *run, const Scoreboard *board, int32_t mode);
Phrase snail_cards_record(const Run *run, int32_t mode, const Record *record);

#endif
