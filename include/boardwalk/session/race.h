// A session's ghost. It is kept beside the save and not in it, so that the run is the same with a
// ghost as without.
#ifndef BOARDWALK_SESSION_RACE_H
#define BOARDWALK_SESSION_RACE_H

#include "boardwalk/session/new_game.h"

// A replay that has been read, and that no session has taken yet. Zeroed is none.
typedef struct PendingRace {
    Run recording;
    Ghost ghost;
} PendingRace;

// Replaces what `race` holds. The file must be a replay of that game.
bool pending_race_read(PendingRace *race, const Game *game, const Path *file, Error *error);
void pending_race_destroy(PendingRace *race);

// The game that it was played on: a daily challenge, if it was one.
NewGameRequest pending_race_new_game(const PendingRace *race);

// The game that a replay is of. NULL on failure.
const Game *race_find_game(const Path *file, bool *is_party, Error *error);

// Reads the ghost that was being raced when the game was last open. It does so only once.
void race_load(GameSession *session, const Path *player_folder, Warnings warnings);

void race_take(GameSession *session, PendingRace *race, const Path *player_folder,
               Warnings warnings);
void race_stop(GameSession *session, const Path *player_folder);

#endif
