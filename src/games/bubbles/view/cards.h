// What Bubble Breaker says on its overlays and in the menus.

#ifndef BOARDWALK_GAMES_BUBBLES_VIEW_CARDS_H
#define BOARDWALK_GAMES_BUBBLES_VIEW_CARDS_H

#include "../rules/play.h"

#include "boardwalk/games/game.h"
#include "boardwalk/games/game_info.h"

void bubbles_cards_describe(const Image *atlas, const ViewContext *context, Card *card);
ModeText bubbles_cards_mode(const Run *run, const Scoreboard *board, int32_t mode);
Phrase bubbles_cards_record(const Run *run, int32_t mode, const Record *record);

// Words that the board's own readouts share.
Phrase bubbles_cards_par(const BubblesState *state);
Phrase bubbles_cards_best(const ViewContext *context);
Phrase bubbles_cards_leftovers(int32_t left);
const char *bubbles_cards_ending(const BubblesState *state);

#endif
