// The maps, drills and pictures that a player keeps in the data folder.
#ifndef BOARDWALK_SESSION_CUSTOM_FILES_H
#define BOARDWALK_SESSION_CUSTOM_FILES_H

#include "boardwalk/games/game.h"
#include "boardwalk/platform/files.h"

// Room for any name on any system.
typedef struct FileName {
    char text[768];
} FileName;

Path custom_files_folder(const Path *data_folder, const Game *game);

// The game that plays files with this one's extension, or NULL. Of several, it is the one whose
// signature is in the file, or else the first.
const Game *custom_files_game(const char *path);

// Replaces `names` with a sorted array of FileName.
void custom_files_list(const Path *data_folder, const Game *game, Bytes *names);

// Copies the game's starter files to its folder. One that is there may have been edited, and stays.
bool custom_files_add_starter(const Path *data_folder, const Game *game, Error *error);

#endif
