// Writes a picture into screenshots/, as a job.
#ifndef BOARDWALK_SHELL_OUTPUT_SCREENSHOT_H
#define BOARDWALK_SHELL_OUTPUT_SCREENSHOT_H

#include "notices.h"

#include "boardwalk/platform/job.h"
#include "boardwalk/scene/image.h"

// Zeroed is idle.
typedef struct Screenshot {
    Job *job; // NULL while idle.
    Image picture;
    Path folder;
    Phrase date;
    Phrase name;
    bool written;
    Error error;
} Screenshot;

// Takes over `picture`.
void screenshot_start(Screenshot *shot, Image picture, const Path *data_folder);

// Waits for it if need be, and tells the player the file's name or why there is none.
void screenshot_finish(Screenshot *shot, Notices *notices);

#endif
