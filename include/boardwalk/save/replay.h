// A run in one file, with the log that leads to it. The format is described in docs/replays.md.

#ifndef BOARDWALK_SAVE_REPLAY_H
#define BOARDWALK_SAVE_REPLAY_H

#include "boardwalk/platform/files.h"
#include "boardwalk/sim/run.h"

#include <stdbool.h>

struct SaveGame;

Path replay_folder(const Path *data_folder);
Path replay_latest_path(const Path *data_folder, const Rules *rules);
Path replay_record_path(const Path *data_folder, const Rules *rules, const char *mode_id,
                        uint64_t run_id);

// The latest runs of each of these have a folder to themselves, in which their names sort by age.
typedef enum ReplaySeries {
    SERIES_HISTORY,
    SERIES_PARTIES,
    SERIES_DAILIES, // Only the tries that count.
    SERIES_COUNT,
} ReplaySeries;

Path replay_series_folder(const Path *data_folder, const Rules *rules, ReplaySeries series);
Path replay_series_path(const Path *data_folder, const Rules *rules, ReplaySeries series,
                        uint64_t run_id);

// Whether the save's run, as it stands, is kept in that series; and whether it is kept as a record.
bool replay_is_in_series(const struct SaveGame *save, ReplaySeries series);
bool replay_is_of_record(const struct SaveGame *save);

// Of the files that the save's run is written to, the one that will last longest.
Path replay_path_of_save(const Path *data_folder, const struct SaveGame *save);

// A record that was recovered from the run history may have only the history's replay.
Path replay_find_record(const Path *data_folder, const Rules *rules, const char *mode_id,
                        uint64_t run_id);

// A copy of the replay that is being raced.
Path replay_ghost_path(const Path *data_folder, const Rules *rules);

// Fills an empty `packed` with the file's bytes. The caller frees it, even after a failure.
bool replay_encode(const Run *run, Bytes *packed, Error *error);

// Returns NULL for a game that the program does not hold.
typedef const Rules *(*RulesFinder)(const char *id);

// Creates `recording` as the run stood at its end, for run_follow(). A failure leaves it zeroed.
bool replay_read(Run *recording, const Path *path, RulesFinder find_rules, Error *error);

// The same, for a file that must be of this game.
bool replay_read_of_game(Run *recording, const Path *path, const Rules *rules, Error *error);

// Sets `hash` to the run's CustomFile.hash, or to zero. False if that cannot be known, because a
// newer version wrote it or it cannot be read now.
bool replay_read_file_hash(uint64_t *hash, const Path *path, RulesFinder find_rules);

#endif
