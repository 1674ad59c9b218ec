// settings.ini, which players edit by hand.
#ifndef BOARDWALK_SAVE_SETTINGS_FILE_H
#define BOARDWALK_SAVE_SETTINGS_FILE_H

#include "boardwalk/core/error.h"
#include "boardwalk/core/settings.h"
#include "boardwalk/platform/files.h"

Settings settings_defaults(void);

// Starts from the defaults. A line that is wrong gets a warning, and affects nothing else.
Settings settings_load(const Path *data_folder, Warnings warnings);

// Writes the defaults, with comments, if there is no file yet. An existing one is never touched.
bool settings_offer_file(const Path *data_folder, Error *error);

#endif
