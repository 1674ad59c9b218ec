// Keeps the files in replays/ in step with a save: the latest run's, each record's, and those of
// the latest entries in the history. These functions only queue the writes.
#ifndef BOARDWALK_SAVE_REPLAY_STORE_H
#define BOARDWALK_SAVE_REPLAY_STORE_H

#include "write_queue.h"

#include "boardwalk/save/save_game.h"

// A run without a log leaves the files alone.
bool replay_store_update(WriteQueue *queue, const Path *data_folder, const SaveGame *save,
                         Error *error);

// Removes the replays of the records in `before` that the save no longer has.
void replay_store_remove_dropped(WriteQueue *queue, const Path *data_folder,
                                 const Scoreboard *before, const SaveGame *save);

#endif
