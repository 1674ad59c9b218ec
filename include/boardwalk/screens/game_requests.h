// What the choices about the open game lead to, and when the player is asked first.
#ifndef BOARDWALK_SCREENS_GAME_REQUESTS_H
#define BOARDWALK_SCREENS_GAME_REQUESTS_H

#include "boardwalk/screens/page.h"

// For a choice on a card or on the game's own page. INTENT_NEW_GAME starts `new_game`.
Request request_for_choice(const PageContext *context, GameRequest choice, NewGameRequest new_game);

// What a restart starts.
NewGameRequest restart_new_game(const GameSession *session);

// Offers a new game in place of this one. A puzzle that has not been touched is simply replaced.
Request request_ask_restart(const GameSession *session);

// For ACTION_RETRY, in play or on a card. It asks only if there is something to lose.
Request request_quick_restart(const GameSession *session);

// Goes on with the present run if it is of this mode, and otherwise starts a new game.
Request request_mode(const GameSession *session, int32_t mode);

// Starts that game, after asking if the present one has any progress.
Request request_new_game(const GameSession *session, NewGameRequest new_game);

// These ask in the same way. The first is for the present mode or file.
Request request_variant(const GameSession *session, Variant variant);
Request request_routine(const GameSession *session, Routine routine);

#endif
