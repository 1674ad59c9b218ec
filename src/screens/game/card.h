// Shows a card about the game that is open.
#ifndef BOARDWALK_SCREENS_GAME_CARD_H
#define BOARDWALK_SCREENS_GAME_CARD_H

#include "boardwalk/screens/page.h"

// Adds the prompt. INTENT_NEW_GAME starts `new_game`.
Request card_run(Ui *ui, const PageContext *context, Card *card, NewGameRequest new_game);

#endif
