// settings.ini, which players edit by hand.

#ifndef BOARDWALK_SETTINGS_SETTINGS_FILE_H
#define BOARDWALK_SETTINGS_SETTINGS_FILE_H

#include "boardwalk/base/error.h"
#include "boardwalk/platform/files.h"
#include "boardwalk/settings/settings.h"
#include "boardwalk/settings/settings_table.h"

// Starts from the defaults. A line that is wrong gets a warning, and affects nothing else.
Settings settings_load(const Path *data_folder, Warnings warnings);

// Writes the defaults, with comments, if there is no file yet.
bool settings_create_file(const Path *data_folder, Error *error);

// Changes the lines of the settings that differ between `before` and `after`, and no others. If
// there is no file, it starts from the one above.
bool settings_store(const Path *data_folder, const Settings *before, const Settings *after,
                    Error *error);

Path settings_path(const Path *data_folder);

#endif
