#include "boardwalk/save/saver.h"

#include "replay_store.h"

#include "boardwalk/platform/job.h"
#include "boardwalk/platform/thread.h"
#include "boardwalk/save/replay.h"
#include "boardwalk/stats/detail_file.h"
#include "boardwalk/stats/history_file.h"

#include <stdlib.h>

#define RETRY_INTERVAL (3 * SECOND)
#define HASH_UNKNOWN 0

struct Saver {
    Path data_folder;
    Job *job;
    Monitor *monitor;

    // Guarded by the monitor.
    SaveGame submitted;
    WriteQueue submitted_bundles;
    RunHistory submitted_rows;
    bool replays_wanted;
    bool has_submission;
    bool failing;
    Error failure;
    SaverEvents events;

    // Used only by the job.
    Nanoseconds retry_time; // JOB_DONE unless the last attempt failed.
    SaveGame writing;
    WriteQueue bundles;
    WriteQueue replays;
    uint32_t files_on_disk; // From find_files().
    Scoreboard board_on_disk;
    bool has_stored_records; // False at first: the loaded ones may be of format 1.
    RunHistory unwritten;    // Entries that have no row yet.
    LogMark log_on_disk;
    uint64_t hash_on_disk;
    uint64_t hash_with_replays; // Of the last save written with its replays.
};

// A bit for each file of the save, and for each folder that we fill and never remove.
static uint32_t find_files(const Saver *saver) {
    const Path folders[] = {bundle_folder(&saver->data_folder), replay_folder(&saver->data_folder),
                            history_file_folder(&saver->data_folder)};
    uint32_t found = save_game_find_files(&saver->writing, &saver->data_folder);
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        found = found << 1 | file_exists(&folders[i]);
    }
    return found;
}

// If any file has gone, forgets what is on disk, so that everything is written again.
static bool detect_removed_files(Saver *saver) {
    if ((saver->files_on_disk & ~find_files(saver)) == 0) {
        return false;
    }
    saver->files_on_disk = 0;
    saver->has_stored_records = false;
    saver->log_on_disk = (LogMark){0};
    saver->hash_on_disk = HASH_UNKNOWN;
    saver->hash_with_replays = HASH_UNKNOWN;
    return true;
}

static bool write_records(Saver *saver, Error *error) {
    SaveGame *save = &saver->writing;
    if (!scoreboard_matches(&saver->board_on_disk, &save->board)) {
        // A run that is given up enters the records unchanged, and then needs a replay for its
        // record.
        saver->hash_with_replays = HASH_UNKNOWN;
    } else if (saver->has_stored_records) {
        return true;
    }
    saver->has_stored_records = save_game_store_records(save, &saver->data_folder, error);
    if (saver->has_stored_records) {
        replay_store_remove_dropped(&saver->replays, &saver->data_folder, &saver->board_on_disk,
                                    save);
        scoreboard_copy(&saver->board_on_disk, &save->board);
    }
    return saver->has_stored_records;
}

// The history row and the replays are queued even if nothing can be written, so that they survive
// the run's replacement.
static bool write_save(Saver *saver, bool with_replays, Error *error) {
    SaveGame *save = &saver->writing;
    const bool has_records = write_records(saver, error);
    const uint64_t hash = save_game_hash(save);
    if (hash == saver->hash_on_disk && (!with_replays || hash == saver->hash_with_replays)) {
        return has_records;
    }
    run_history_add(&saver->unwritten, &save->run);
    const bool queued =
        !with_replays || replay_store_update(&saver->replays, &saver->data_folder, save, error);
    if (!has_records ||
        !save_game_store(save, &saver->data_folder,
                         with_replays ? SAVE_BOTH_COPIES : SAVE_KEEP_PREVIOUS, error)) {
        // One copy may have been replaced.
        saver->hash_on_disk = HASH_UNKNOWN;
        saver->hash_with_replays = HASH_UNKNOWN;
        return false;
    }
    saver->hash_on_disk = hash;
    saver->hash_with_replays = with_replays && queued ? hash : HASH_UNKNOWN;
    return queued;
}

// Progress matters most: it is saved even if its bundle or its log cannot be, and before any
// replay. A run is saved as over before it has a row, so that after a kill it can never end a
// second time.
static bool write_changes(Saver *saver, bool with_replays, Error *error) {
    const bool has_bundles = write_queue_flush(&saver->bundles, error);
    const bool has_log =
        save_game_store_log(&saver->writing, &saver->data_folder, &saver->log_on_disk, error);
    if (!write_save(saver, with_replays, error)) {
        return false;
    }
    const bool has_rows = history_file_store(&saver->unwritten, &saver->data_folder,
                                             saver->writing.run.rules, error) &&
                          detail_file_add(&saver->data_folder, &saver->writing.run, error);
    return write_queue_flush(&saver->replays, error) && has_rows && has_log && has_bundles;
}

// Called inside the monitor. Returns whether the log has reached its limit since the last time.
static bool take_submissions(Saver *saver) {
    const bool was_full = saver->writing.run.log.is_full;
    save_game_copy(&saver->writing, &saver->submitted);
    write_queue_take(&saver->bundles, &saver->submitted_bundles);
    run_history_append_all(&saver->unwritten, &saver->submitted_rows);
    run_history_clear(&saver->submitted_rows);
    return saver->writing.run.log.is_full && !was_full;
}

// Called inside the monitor, which it leaves while the disk is busy.
static void attempt(Saver *saver) {
    const bool replays_wanted = saver->replays_wanted;
    saver->replays_wanted = false;
    saver->has_submission = false;
    const bool log_became_full = take_submissions(saver);
    monitor_leave(saver->monitor);
    Error error = {0};
    const bool found_files_removed = detect_removed_files(saver);
    const bool with_replays = replays_wanted || found_files_removed;
    const bool failed = !write_changes(saver, with_replays, &error);
    saver->files_on_disk |= find_files(saver);
    monitor_enter(saver->monitor);

    saver->events.found_files_removed |= found_files_removed;
    saver->events.log_became_full |= log_became_full;
    saver->replays_wanted |= with_replays && saver->hash_with_replays == HASH_UNKNOWN;
    saver->failing = failed;
    saver->failure = error;
    saver->retry_time = failed ? clock_now() + RETRY_INTERVAL : JOB_DONE;
}

// The job also steps when it starts, and may be woken for a submission that it has already taken.
static Nanoseconds step(void *state) {
    Saver *saver = state;
    monitor_enter(saver->monitor);
    if (saver->has_submission || clock_now() >= saver->retry_time) {
        attempt(saver);
    }
    monitor_leave(saver->monitor);
    return saver->retry_time;
}

Saver *saver_create(const Path *data_folder, const SaveGame *on_disk) {
    Saver *saver = memory_new(sizeof *saver);
    saver->data_folder = *data_folder;
    saver->retry_time = JOB_DONE;
    saver->monitor = monitor_create();
    saver->submitted = save_game_create(on_disk->run.rules);
    saver->writing = save_game_create(on_disk->run.rules);
    save_game_copy(&saver->submitted, on_disk);
    save_game_copy(&saver->writing, on_disk);
    saver->submitted_rows = run_history_create(on_disk->run.rules->history);
    saver->files_on_disk = find_files(saver);
    scoreboard_copy(&saver->board_on_disk, &on_disk->board);
    saver->unwritten = run_history_create(on_disk->run.rules->history);
    history_file_load_waiting(&saver->unwritten, data_folder, on_disk->run.rules, (Warnings){0});
    saver->log_on_disk = on_disk->run.log.end;
    saver->hash_on_disk = save_game_hash(&saver->submitted);
    saver->hash_with_replays = saver->hash_on_disk;
    if (on_disk->run.played_ticks > 0 || saver->unwritten.count > 0) {
        // The program may have been killed before it wrote the row, the replay and the previous
        // copy.
        saver->hash_with_replays = HASH_UNKNOWN;
        saver->replays_wanted = true;
        saver->has_submission = true;
    }
    saver->job = job_start("saver", step, saver);
    return saver;
}

void saver_destroy(Saver *saver) {
    saver_flush(saver);
    if (saver_is_failing(saver, &(Error){0})) {
        saver_check(saver);
        saver_flush(saver);
    }
    job_stop(saver->job);
    save_game_destroy(&saver->submitted);
    save_game_destroy(&saver->writing);
    write_queue_free(&saver->submitted_bundles);
    write_queue_free(&saver->bundles);
    write_queue_free(&saver->replays);
    run_history_clear(&saver->submitted_rows);
    scoreboard_free(&saver->board_on_disk);
    run_history_clear(&saver->unwritten);
    monitor_destroy(saver->monitor);
    free(saver);
}

// Leaves the monitor.
static void end_submission(Saver *saver) {
    saver->has_submission = true;
    monitor_leave(saver->monitor);
    job_wake(saver->job);
}

void saver_submit(Saver *saver, const SaveGame *save, bool with_replays) {
    monitor_enter(saver->monitor);
    save_game_copy(&saver->submitted, save);
    saver->replays_wanted |= with_replays;
    end_submission(saver);
}

void saver_submit_copy(Saver *saver, const Bundle *copy) {
    Bytes packed = {0};
    Error error;
    if (!bundle_encode(copy, &packed, &error)) {
        fatal("%s", error.message); // Packing fails only when memory runs out.
    }
    monitor_enter(saver->monitor);
    write_queue_add(&saver->submitted_bundles, bundle_path(&saver->data_folder, copy->hash),
                    &packed);
    end_submission(saver);
    bytes_free(&packed);
}

void saver_submit_rows(Saver *saver, const RunHistory *history) {
    monitor_enter(saver->monitor);
    run_history_append_all(&saver->submitted_rows, history);
    end_submission(saver);
}

void saver_check(Saver *saver) {
    monitor_enter(saver->monitor);
    end_submission(saver);
}

void saver_flush(Saver *saver) {
    job_wait(saver->job);
}

bool saver_is_failing(Saver *saver, Error *error) {
    monitor_enter(saver->monitor);
    const bool failing = saver->failing;
    *error = saver->failure;
    monitor_leave(saver->monitor);
    return failing;
}

SaverEvents saver_take_events(Saver *saver) {
    monitor_enter(saver->monitor);
    const SaverEvents events = saver->events;
    saver->events = (SaverEvents){0};
    monitor_leave(saver->monitor);
    return events;
}
