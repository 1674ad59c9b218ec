// The maps, drills and pictures that a player keeps in the data folder.
#ifndef BOARDWALK_SESSION_CUSTOM_FILES_H
#define BOARDWALK_SESSION_CUSTOM_FILES_H

#include "boardwalk/games/game.h"
#include "boardwalk/games/game_info.h"
#include "boardwalk/platform/files.h"

// Room for any name on any system.
typedef struct FileName {
    char text[768];
} FileName;

Phrase custom_files_folder_name(const Game *game);
Path custom_files_folder(const Path *data_folder, const Game *game);

// The place of the path's extension in a game's list, which may be NULL; or -1.
int32_t custom_files_find_extension(const char *const *known, const char *path);

// The game that plays files with this one's extension, or NULL. Of several, it is the one whose
// signature is in the file, or else the first.
const Game *custom_files_game(const char *path);

// Replaces `names` with a sorted array of FileName. One in a subfolder has its path.
void custom_files_list(const Path *data_folder, const Game *game, Bytes *names);

// One with a fault has no summary, and nor has any in a game that summarises none.
typedef struct ListedFile {
    FileName file;
    FileSummary summary;
    Phrase fault;
} ListedFile;

// `name` is one from that list.
ListedFile custom_files_summarise(const Path *data_folder, const Game *game, const FileName *name);

// Replaces `list` with an array of ListedFile.
void custom_files_summarise_all(const Path *data_folder, const Game *game, Bytes *list);

// As custom_files_list() for any folder, and one extension or, if that is NULL, all.
void custom_files_list_folder(const Path *folder, const char *extension, Bytes *names);

// How close `wanted` is to a file's name, with or without that extension.
Resemblance custom_files_resemblance(const char *wanted, const char *name, const char *extension);

// A path in the folder that nothing has yet, made from a name that the player gave.
Path custom_files_new_path(const Path *folder, const char *name, const char *extension);

// Copies the game's starter files to its folder. One that is there may have been edited, and stays.
bool custom_files_add_starter(const Path *data_folder, const Game *game, Error *error);

#endif
