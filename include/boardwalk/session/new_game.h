// What a new game is to be.

#ifndef BOARDWALK_SESSION_NEW_GAME_H
#define BOARDWALK_SESSION_NEW_GAME_H

#include "boardwalk/sim/game_setup.h"
#include "boardwalk/sim/run.h"

typedef struct NewGameRequest {
    GameSetup setup;
    bool has_seed;   // Otherwise any will do.
    bool offered;    // It is the run that was read from a file.
    bool skips_card; // Play begins as soon as it is loaded.
} NewGameRequest;

// Another game like this one, with any seed.
NewGameRequest new_game_like(const Run *run);

// Whether the run is already what is asked for.
bool new_game_matches(const NewGameRequest *new_game, const Run *run);

// Asks for the game with this id. An order for the player's own file stays one.
bool new_game_set_id(NewGameRequest *new_game, const Rules *rules, const char *id, Error *error);

#endif
