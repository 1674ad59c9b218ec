// Reads the content in a save or a replay of the first release, which had one room, and targets
// that each had a "mount". It becomes stages that play the same, bit for bit.
#ifndef BOARDWALK_GALLERY_RULES_FILES_FIRST_RELEASE_H
#define BOARDWALK_GALLERY_RULES_FILES_FIRST_RELEASE_H

#include "../content.h"

void first_release_read_content(Archive *archive, GalleryContent *content);

#endif
