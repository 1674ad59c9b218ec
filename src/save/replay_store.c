#include "replay_store.h"

#include "boardwalk/save/replay.h"
#include "boardwalk/stats/run_history.h"

#include <stdlib.h>
#include <string.h>

void replay_store_remove_dropped(WriteQueue *queue, const Path *data_folder,
                                 const Scoreboard *before, const SaveGame *save) {
    for (size_t i = 0; i < before->count && i < save->board.count; i++) {
        const RecordTable *table = &before->tables[i];
        for (int32_t place = 0; place < table->records.count; place++) {
            const uint64_t run_id = table->records.entries[place].run_id;
            if (records_of_run(&save->board.tables[i].records, run_id) == NULL) {
                write_queue_add(
                    queue,
                    replay_record_path(data_folder, save->run.rules, table->key.mode, run_id),
                    &(Bytes){0});
            }
        }
    }
}

typedef struct RecentReplays {
    const Path *data_folder;
    const Run *run;
    ReplaySeries series;
    size_t count; // Leaving out the run itself.
    uint64_t oldest;
} RecentReplays;

// Only files with the names that the program gives may be removed.
static void count_recent(void *context, const char *name) {
    RecentReplays *recent = context;
    const uint64_t run_id = strtoull(name + 1, NULL, 16);
    const Path ours =
        replay_series_path(recent->data_folder, recent->run->rules, recent->series, run_id);
    if (run_id != recent->run->id && strcmp(path_file_name(ours.text), name) == 0) {
        recent->count++;
        recent->oldest = run_id < recent->oldest ? run_id : recent->oldest;
    }
}

static void add_recent(WriteQueue *queue, const Path *data_folder, const Run *run,
                       ReplaySeries series, const Bytes *packed) {
    const Path folder = replay_series_folder(data_folder, run->rules, series);
    RecentReplays recent = {
        .data_folder = data_folder, .run = run, .series = series, .oldest = UINT64_MAX};
    folder_list(&folder, count_recent, &recent);
    write_queue_add(queue, replay_series_path(data_folder, run->rules, series, run->id), packed);
    if (recent.count >= HISTORY_REPLAYS_KEPT) {
        write_queue_add(queue, replay_series_path(data_folder, run->rules, series, recent.oldest),
                        &(Bytes){0});
    }
}

bool replay_store_update(WriteQueue *queue, const Path *data_folder, const SaveGame *save,
                         Error *error) {
    const Run *run = &save->run;
    if (run->played_ticks == 0 || run->log.end.size == 0) {
        return true;
    }
    Bytes packed = {0};
    const bool encoded = replay_encode(run, &packed, error);
    if (encoded) {
        write_queue_add(queue, replay_latest_path(data_folder, run->rules), &packed);
    }
    if (encoded && replay_is_of_record(save)) {
        write_queue_add(
            queue,
            replay_record_path(data_folder, run->rules, run->rules->mode_ids[run->mode], run->id),
            &packed);
    }
    for (ReplaySeries series = 0; encoded && series < SERIES_COUNT; series++) {
        if (replay_is_in_series(save, series)) {
            add_recent(queue, data_folder, run, series, &packed);
        }
    }
    bytes_free(&packed);
    return encoded;
}
