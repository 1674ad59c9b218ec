// A stage as JSON: a file that someone wrote, or the copy in a save, which also holds its room and
// its gun.
#ifndef BOARDWALK_GALLERY_RULES_FILES_STAGE_FILE_H
#define BOARDWALK_GALLERY_RULES_FILES_STAGE_FILE_H

#include "../stage/stage.h"
#include "boardwalk/base/source.h"

enum {
    STAGE_MAX_FILE_BYTES = 256 << 10,
};

// Of each Lesson. Ends with NULL.
extern const char *const LESSON_IDS[];

// Fills in a zeroed stage. The error names the file, the place in it and the cause.
bool stage_load(Stage *stage, const Source *source, Error *error);

// One of the game's own, from a folder of assets/gallery.
bool stage_load_asset(Stage *stage, const char *folder, const char *id, Error *error);

// For a save.
void stage_sync(Archive *archive, const char *name, Stage *stage);

// For archive_fingerprint(): a Stage, without its name, hint, mechanic and clue.
void stage_sync_play(Archive *archive, void *context);

#endif
