// Plays any puzzle through its session, as the shell would, but searches without a job.

#ifndef BOARDWALK_TESTS_SUPPORT_PLAYERS_PUZZLE_PLAYER_H
#define BOARDWALK_TESTS_SUPPORT_PLAYERS_PUZZLE_PLAYER_H

#include "boardwalk/session/game_session.h"

#include "boardwalk/sim/random.h"

// Gives the input, and then lets a tenth of a second pass. Returns whether the run is still live.
bool puzzle_player_press(GameSession *session, UiInput input);

// Any key, tool or touch, except Hint and Show me.
UiInput puzzle_player_random_input(Random *random);

// Plans the background search and takes at most that many steps of it, as a job would before it is
// stopped. Returns whether there was anything to search for.
bool puzzle_player_search(GameSession *session, int32_t steps);

// Does as the hints say, that many times or to the end of the game.
void puzzle_player_follow_hints(GameSession *session, int32_t hints);

#endif
