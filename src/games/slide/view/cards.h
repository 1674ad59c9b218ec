// Picture Slide's words on the overlays and in the menus.

#ifndef BOARDWALK_GAMES_SLIDE_VIEW_CARDS_H
#define BOARDWALK_GAMES_SLIDE_VIEW_CARDS_H

#include "boardwalk/games/game_info.h"

void slide_cards_describe(const Image *picture, const ViewContext *context, Card *card);
ModeText slide_cards_mode(const Run *run, const Scoreboard *board, int32_t mode);
Phrase slide_cards_record(const Run *run, int32_t mode, const Record *record);

#endif
