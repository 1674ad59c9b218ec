// The query of a link that opens a run's challenge. Its names are those of the command line.
#ifndef BOARDWALK_SESSION_CHALLENGE_LINK_H
#define BOARDWALK_SESSION_CHALLENGE_LINK_H

#include "boardwalk/session/game_session.h"

// Such as "game=ID&mode=endless&seed=7". Empty for a party, or a run on a player's file.
Phrase challenge_link_query(const GameSession *session);

#endif
