#include "replay_store.h"

#include "boardwalk/save/replay.h"
#include "boardwalk/stats/run_history.h"

#include <stdlib.h>
#include <string.h>

// A puzzle can be undone after its end, and that must not overwrite its record's replay.
static bool matches_its_record(const SaveGame *save) {
    const Run *run = &save->run;
    const Record *record =
        records_of_run(scoreboard_find(&save->board, table_key_of_run(run)), run->id);
    Record now = {0};
    return record != NULL && (run->rules->ranking == RANK_HIGHEST ||
                              (run->rules->result(run->content, run->state, &now) &&
                               now.score == record->score && now.assisted == record->assisted));
}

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
    size_t count; // Leaving out the run itself.
    uint64_t oldest;
} RecentReplays;

// Only files with the names that the program gives may be removed.
static void count_recent(void *context, const char *name) {
    RecentReplays *recent = context;
    const uint64_t run_id = strtoull(name + 1, NULL, 16);
    const Path ours = replay_recent_path(recent->data_folder, recent->run->rules, run_id);
    if (run_id != recent->run->id && strcmp(path_file_name(ours.text), name) == 0) {
        recent->count++;
        recent->oldest = run_id < recent->oldest ? run_id : recent->oldest;
    }
}

static void add_recent(WriteQueue *queue, const Path *data_folder, const Run *run,
                       const Bytes *packed) {
    const Path folder = replay_recent_folder(data_folder, run->rules);
    RecentReplays recent = {.data_folder = data_folder, .run = run, .oldest = UINT64_MAX};
    folder_list(&folder, count_recent, &recent);
    write_queue_add(queue, replay_recent_path(data_folder, run->rules, run->id), packed);
    if (recent.count >= HISTORY_REPLAYS_KEPT) {
        write_queue_add(queue, replay_recent_path(data_folder, run->rules, recent.oldest),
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
    if (encoded && matches_its_record(save)) {
        write_queue_add(
            queue,
            replay_record_path(data_folder, run->rules, run->rules->mode_ids[run->mode], run->id),
            &packed);
    }
    if (encoded && run->rules->history != NULL && run_stage(run) == RUN_OVER) {
        add_recent(queue, data_folder, run, &packed);
    }
    bytes_free(&packed);
    return encoded;
}
