// Files that a browser has handed over. It will not give them again, so they are kept.
#ifndef BOARDWALK_SESSION_RECEIVED_FILES_H
#define BOARDWALK_SESSION_RECEIVED_FILES_H

#include "boardwalk/platform/files.h"

// Finds the one to open among the files in `folder`. If a game plays it, they all move to that
// game's folder: into a subfolder, if the rest are what it needs, as a map needs its tilesets.
bool received_files_keep(const Path *data_folder, const Path *folder, Path *opened, Error *error);

// Removes a file of a game's folder, by its name in the list, or the subfolder that it is in.
bool received_files_remove(const Path *game_folder, const char *name, Error *error);

#endif
