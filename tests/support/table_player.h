// Plays any tabletop game through its booth, as the shell would, but thinks on the spot.

#ifndef BOARDWALK_TESTS_SUPPORT_TABLE_PLAYER_H
#define BOARDWALK_TESTS_SUPPORT_TABLE_PLAYER_H

#include "boardwalk/session/game_session.h"

#include "boardwalk/sim/random.h"

// Then lets a tenth of a second pass. Returns whether the run is still live.
bool table_player_press(GameSession *session, UiInput input);

// Any key, tool or touch but those that ask for help.
UiInput table_player_fumble(Random *random);

// Does as the hints say, that many times or to the end of the game.
void table_player_follow_hints(GameSession *session, int32_t hints);

#endif
