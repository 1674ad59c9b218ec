// The game id, which encodes a GameSetup.

#ifndef BOARDWALK_SIM_GAME_SETUP_H
#define BOARDWALK_SIM_GAME_SETUP_H

#include "boardwalk/base/text.h"
#include "boardwalk/sim/rules.h"

// A digit for the mode and for each non-cosmetic option, a dash, and the seed: "1231-48213".
// A game on a custom file has the id of the same game in the first mode.
Phrase game_setup_to_id(const Rules *rules, GameSetup setup);

// The dash may be left out. Cosmetic options stay as they are, and on failure so does the rest.
bool game_setup_from_id(const Rules *rules, const char *id, GameSetup *setup, Error *error);

#endif
