// Writes a picture into screenshots/, on a worker thread.

#ifndef BOARDWALK_APP_SCREENSHOT_H
#define BOARDWALK_APP_SCREENSHOT_H

#include "job.h"

#include "boardwalk/platform/files.h"
#include "boardwalk/scene/image.h"

// Zeroed is idle.
typedef struct Screenshot {
    Job job;
    Image picture; // Has pixels from screenshot_start() until screenshot_finish().
    Path folder;
    Phrase date;
    Phrase name;
} Screenshot;

// Takes over `picture`.
void screenshot_start(Screenshot *shot, Image picture, const Path *data_folder);

bool screenshot_is_under_way(const Screenshot *shot);

// Waits for it if need be. On success, `shot->name` is the file's.
bool screenshot_finish(Screenshot *shot, Error *error);

#endif
