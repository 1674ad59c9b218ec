// Exports all that a player has to a backup, or imports one as a new player, in short steps.
#ifndef BOARDWALK_SESSION_TRANSFER_H
#define BOARDWALK_SESSION_TRANSFER_H

#include "boardwalk/save/backup.h"

typedef struct Transfer {
    bool imports;
    Path data_folder;
    Path player_folder; // Of an export.
    Path file;
    Backup backup;
    bool has_begun;
    Bytes names; // Of the files to export, each followed by a NUL.
    size_t next_name;

    bool is_done;
    int32_t profile; // Once an import is done, the number of the new player.
} Transfer;

// Where the menus put backups, and look for them.
Path transfer_folder(const Path *data_folder);

// A name in that folder, from the player's and the time.
Path transfer_new_path(const Path *data_folder, const char *player);

// Nothing may write to the player's folder meanwhile. An export replaces no file but a backup.
Transfer transfer_export(const Path *data_folder, const Path *player_folder, const Path *file);
Transfer transfer_import(const Path *data_folder, const Path *file);

// Call it until it fails or `is_done`, either of which releases everything. An import changes
// nothing until the whole backup has been read, and never replaces a file.
bool transfer_step(Transfer *transfer, Error *error);

float transfer_share_done(const Transfer *transfer);

#endif
