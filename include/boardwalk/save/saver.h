// Writes a SaveGame in a background job, so that a frame never waits for the disk.
#ifndef BOARDWALK_SAVE_SAVER_H
#define BOARDWALK_SAVE_SAVER_H

#include "boardwalk/save/bundle.h"
#include "boardwalk/save/save_game.h"
#include "boardwalk/stats/run_history.h"

#include <stdbool.h>

typedef struct Saver Saver;

// `on_disk` was just loaded, or has never been played. The job first brings its replays up to date.
// An EVENT_WORKER follows each attempt to write.
Saver *saver_create(const Path *data_folder, const SaveGame *on_disk);

// Flushes first. If saving is failing, it tries once more.
void saver_destroy(Saver *saver);

// Copies the save and returns. The job writes only the newest one, and only if it differs from what
// is on disk. After a failure it tries again every few seconds.
//
// `with_replays` is for every save but those in the middle of play. It also brings replays/ and the
// previous copy up to date. A run must be submitted with it, and flushed, before it is replaced.
void saver_submit(Saver *saver, const SaveGame *save, bool with_replays);

// The bundle is written before any save that is submitted later, and is retried as a save is.
void saver_submit_copy(Saver *saver, const Bundle *copy);

// Adds each entry to the history's CSV file, unless it is there.
void saver_submit_rows(Saver *saver, const RunHistory *history);

// Has the job look for files that were removed, and write them again, as any submission does.
void saver_check(Saver *saver);

// Waits until everything submitted has been written, or has failed to be.
void saver_flush(Saver *saver);

// Whether the latest attempt failed, and why.
bool saver_is_failing(Saver *saver, Error *error);

typedef struct SaverEvents {
    bool found_files_removed;
    bool log_became_full;
} SaverEvents;

// What has happened since the last call.
SaverEvents saver_take_events(Saver *saver);

#endif
