// A run's content: from the assets and a player's file, and in a save.
#ifndef BOARDWALK_GALLERY_RULES_FILES_CONTENT_FILE_H
#define BOARDWALK_GALLERY_RULES_FILES_CONTENT_FILE_H

#include "../content.h"

// For the Rules table: `content` and `saved` are each a GalleryContent.
bool gallery_content_load(void *content, GameSetup setup, const Source *custom, Error *error);
void gallery_content_sync(Archive *archive, void *saved);
void gallery_content_sync_built_in(Archive *archive, void *content, int32_t mode);
uint64_t gallery_content_hash_file(void *content);

#endif
