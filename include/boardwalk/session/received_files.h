// Files that a browser has handed over. It will not give them again, so they are kept.
#ifndef BOARDWALK_SESSION_RECEIVED_FILES_H
#define BOARDWALK_SESSION_RECEIVED_FILES_H

#include "boardwalk/games/game.h"
#include "boardwalk/platform/files.h"

// Finds the one to open among the files in `folder`. Each that a game plays moves to that game's
// folder: into a subfolder, if it came with its parts, as a map does with its tilesets. The warning
// names whatever is neither kept nor opened.
bool received_files_keep(const Path *data_folder, const Path *folder, Path *opened,
                         Warnings warnings, Error *error);

// Removes a file of a game's folder, by its name in the list. A subfolder goes with the last of the
// game's files in it.
bool received_files_remove(const Path *data_folder, const Game *game, const char *name,
                           Error *error);

// Removes one that turned out to be no good, unless it is in a subfolder, where another may need
// it.
void received_files_discard(const Path *data_folder, const Game *game, const Path *file);

#endif
