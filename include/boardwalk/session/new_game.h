// Starting a new game in a session, on built-in content or on a player's file.
#ifndef BOARDWALK_SESSION_NEW_GAME_H
#define BOARDWALK_SESSION_NEW_GAME_H

#include "boardwalk/save/crop_list.h"
#include "boardwalk/session/game_session.h"
#include "boardwalk/sim/game_setup.h"

typedef enum Race {
    RACE_NONE,
    RACE_AGAIN,   // Against the session's own ghost.
    RACE_PENDING, // Against SessionList.pending_race.
} Race;

typedef struct NewGameRequest {
    GameSetup setup;
    Party party;
    Routine routine; // Its current step is `setup`.
    Day daily;
    Race race;
    bool has_seed;     // Otherwise it gets a random one.
    bool uses_pending; // It is SessionList.pending, which waited for the player to confirm it.
    bool skips_card;   // Play begins as soon as it is loaded.
} NewGameRequest;

// The same mode, options, party and routine, on a random seed.
NewGameRequest new_game_like(const Run *run);

// The same, but on the session's fixed seed if it has one.
NewGameRequest new_game_default(const GameSession *session);

NewGameRequest new_game_daily(const Rules *rules, Day day);

// For the routine's current step.
NewGameRequest new_game_of_step(const GameSession *session, const Routine *routine);

// That mode, played alone and as it is.
void new_game_set_mode(NewGameRequest *new_game, int32_t mode);

// Whether the run is already what is asked for.
bool new_game_matches(const NewGameRequest *new_game, const Run *run);

// Asks for the game with this id. A request for a custom file stays one.
bool new_game_set_id(NewGameRequest *new_game, const Rules *rules, const char *id, Error *error);

// Replaces the session's run, once its last save and its replay are written. In the custom mode,
// it plays the same file again.
bool new_game_begin(GameSession *session, const NewGameRequest *new_game, Error *error);

// Gives a run that has just begun its player, its party and its date.
void new_game_label(GameSession *session, const NewGameRequest *new_game);

// A run on a player's file that no session has taken yet. Zeroed is none.
typedef struct CustomRun {
    Run run;
    Bundle copy; // Of all that was read.
} CustomRun;

// Replaces what `custom` holds, and writes nothing. It must be destroyed even after a failure.
bool custom_run_read(CustomRun *custom, const Game *game, const Path *path, const CropList *crops,
                     const NewGameRequest *new_game, Error *error);

// The same, on the file that a recording carries. There is then no copy.
void custom_run_borrow(CustomRun *custom, const Run *recording);
void custom_run_destroy(CustomRun *custom);

#endif
