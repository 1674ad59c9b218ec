// A gallery's state in a save, and its hash.
#ifndef BOARDWALK_GALLERY_RULES_FILES_STATE_FILE_H
#define BOARDWALK_GALLERY_RULES_FILES_STATE_FILE_H

#include "../state.h"

// For the Rules table: they are a GalleryContent and a GalleryState.
void gallery_state_sync(Archive *archive, const void *loaded, void *saved);

#endif
