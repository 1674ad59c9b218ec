// Where the player left off: the game that was open, and the window.

#ifndef BOARDWALK_SAVE_PLACE_H
#define BOARDWALK_SAVE_PLACE_H

#include "boardwalk/platform/displays.h"
#include "boardwalk/platform/files.h"

#include <stdbool.h>

// Zeroed is a first start.
typedef struct Place {
    Phrase game; // Empty for the pier.
    Placement window;
} Place;

// Leaves `place` zeroed unless the file is whole. False if nothing may be saved over it.
bool place_load(Place *place, const Path *data_folder, Warnings warnings);

bool place_store(Place place, const Path *data_folder, Error *error);

#endif
