// A session for every game, and what they do together in the data folder.
#ifndef BOARDWALK_SESSION_SESSION_LIST_H
#define BOARDWALK_SESSION_SESSION_LIST_H

#include "boardwalk/session/new_game.h"

enum {
    MAX_SESSIONS = 8,
};

typedef struct SessionList {
    Path data_folder;
    GameSession list[MAX_SESSIONS]; // In the order of the registry.
    size_t count;
    size_t open_count; // Those whose saves have been read.
    CustomRun pending; // The latest custom file that was read.
} SessionList;

// Fills a list that has only its data folder.
void sessions_create(SessionList *sessions, const Settings *settings, Quality quality);

// Returns false if the newest progress is not on disk.
bool sessions_destroy(SessionList *sessions, Error *error);

// NULL if `game` is, or if the list is empty.
GameSession *sessions_find(SessionList *sessions, const Game *game);

// Reads the next save, or begins a run if there is none, and starts its saver.
bool sessions_open_next(SessionList *sessions, Warnings warnings, Error *error);

void sessions_flush(SessionList *sessions);
bool sessions_are_failing(SessionList *sessions, Error *cause);

// Has every saver write again whichever of its files were removed.
void sessions_check_files(SessionList *sessions);

// Submits what savers do not keep in memory: the copies of custom files, and the run histories.
void sessions_store_again(SessionList *sessions);

// What has happened to any saver since the last call.
SaverEvents sessions_take_events(SessionList *sessions);

// Gives the session the pending run and its copy, and removes the copies that nothing uses now.
void sessions_take_pending(SessionList *sessions, GameSession *session);

// Gives it only the copy, when that file is already in play: the session's own copy may be lost,
// or name an old path.
void sessions_take_pending_copy(SessionList *sessions, GameSession *session);

#endif
