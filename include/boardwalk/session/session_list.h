// A session for every game, and what they do together in one player's folder.
#ifndef BOARDWALK_SESSION_SESSION_LIST_H
#define BOARDWALK_SESSION_SESSION_LIST_H

#include "boardwalk/games/registry.h"
#include "boardwalk/prizes/wallet.h"
#include "boardwalk/session/new_game.h"
#include "boardwalk/session/race.h"

typedef struct SessionList {
    Path data_folder;            // Which has the custom files that all players share.
    Path player_folder;          // Which has the rest.
    GameSession list[MAX_GAMES]; // In the order of the registry.
    size_t count;
    size_t open_count; // Those whose saves have been read.
    CustomRun pending; // The latest custom file that was read.
    PendingRace pending_race;
    CropList crops;

    PrizeCatalogue catalogue;
    Wallet wallet;
    bool stores_wallet; // Otherwise its file must not be overwritten.
} SessionList;

// Fills a list that has only its data folder, for the player with that number.
void sessions_create(SessionList *sessions, int32_t profile, const Settings *settings,
                     Quality quality);

// Returns false if the newest progress is not on disk.
bool sessions_destroy(SessionList *sessions, Error *error);

// NULL if `game` is, or if the list is empty.
GameSession *sessions_find(SessionList *sessions, const Game *game);

// Reads the next save, or begins a run if there is none, and starts its saver. The first time, it
// also reads the wallet and the crops.
bool sessions_open_next(SessionList *sessions, Warnings warnings, Error *error);

void sessions_flush(SessionList *sessions);
bool sessions_are_failing(SessionList *sessions, Error *cause);

// Has every saver write again whichever of its files were removed.
void sessions_check_files(SessionList *sessions);

// Submits what savers do not keep in memory: the copies of custom files, and the run histories.
// Also writes the wallet and the crops.
void sessions_store_again(SessionList *sessions);

// What has happened to any saver since the last call.
SaverEvents sessions_take_events(SessionList *sessions);

// Gives the session the pending run and its copy, and removes the copies that nothing uses now.
void sessions_take_pending(SessionList *sessions, GameSession *session,
                           const NewGameRequest *new_game);

// Gives it only the copy, when that file is already in play: the session's own copy may be lost,
// or name an old path.
void sessions_take_pending_copy(SessionList *sessions, GameSession *session);

// The session's run goes on as it stands, on the pending run's file. Only for a game whose rules do
// not depend on the file.
void sessions_take_pending_file(SessionList *sessions, GameSession *session);

Winnings sessions_winnings(const SessionList *sessions);
Streak sessions_streak(const SessionList *sessions, Day today);

// What the records have paid, less what has been spent.
int32_t sessions_tickets(const SessionList *sessions);

// As wallet_choose(), and stores the wallet. If that fails, nothing has changed.
bool sessions_choose_prize(SessionList *sessions, const Prize *prize, Error *error);

#endif
