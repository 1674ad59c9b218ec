#include "replay_store.h"

#include "boardwalk/save/replay.h"
#include "boardwalk/stats/run_history.h"

#include <stdlib.h>
#include <string.h>

ReplayStore replay_store_create(const Path *data_folder) {
    return (ReplayStore){.data_folder = *data_folder};
}

void replay_store_destroy(ReplayStore *store) {
    for (size_t i = 0; i < store->write_count; i++) {
        bytes_free(&store->writes[i].contents);
    }
    free(store->writes);
}

void replay_store_add(ReplayStore *store, Path path, const Bytes *contents) {
    size_t place = 0;
    while (place < store->write_count && !text_matches(store->writes[place].path.text, path.text)) {
        place++;
    }
    if (place == store->write_count) {
        store->writes = memory_reserve(store->writes, &store->write_capacity, ++store->write_count,
                                       sizeof(PendingWrite));
        store->writes[place] = (PendingWrite){.path = path};
    }
    bytes_free(&store->writes[place].contents);
    bytes_append(&store->writes[place].contents, contents->data, contents->size);
}

void replay_store_take(ReplayStore *store, ReplayStore *other) {
    for (size_t i = 0; i < other->write_count; i++) {
        replay_store_add(store, other->writes[i].path, &other->writes[i].contents);
        bytes_free(&other->writes[i].contents);
    }
    other->write_count = 0;
}

// A puzzle can be taken back after its end, and must not take its record's replay with it.
static bool stands_at_its_record(const SaveGame *save) {
    const Run *run = &save->run;
    const Record *record =
        records_of_run(scoreboard_find(&save->board, table_key_of_run(run)), run->id);
    Record now = {0};
    return record != NULL && (run->rules->ranking == RANK_HIGHEST ||
                              (run->rules->result(run->content, run->state, &now) &&
                               now.score == record->score && now.assisted == record->assisted));
}

void replay_store_plan_removals(ReplayStore *store, const Scoreboard *before,
                                const SaveGame *save) {
    for (size_t i = 0; i < before->count && i < save->board.count; i++) {
        const RecordTable *table = &before->tables[i];
        for (int32_t place = 0; place < table->records.count; place++) {
            const uint64_t run_id = table->records.entries[place].run_id;
            if (records_of_run(&save->board.tables[i].records, run_id) == NULL) {
                replay_store_add(store,
                                 replay_record_path(&store->data_folder, save->run.rules,
                                                    table->key.mode, run_id),
                                 &(Bytes){0});
            }
        }
    }
}

typedef struct Census {
    const ReplayStore *store;
    const Run *newcomer;
    size_t count; // Of the others.
    uint64_t oldest;
} Census;

// Only a file that is named as we name them is ours to remove.
static void count_recent(void *context, const char *name) {
    Census *census = context;
    const uint64_t run_id = strtoull(name + 1, NULL, 16);
    const Path ours =
        replay_recent_path(&census->store->data_folder, census->newcomer->rules, run_id);
    if (run_id != census->newcomer->id && strcmp(path_file_name(ours.text), name) == 0) {
        census->count++;
        census->oldest = run_id < census->oldest ? run_id : census->oldest;
    }
}

static void plan_recent(ReplayStore *store, const Run *run, const Bytes *packed) {
    const Path folder = replay_recent_folder(&store->data_folder, run->rules);
    Census census = {.store = store, .newcomer = run, .oldest = UINT64_MAX};
    folder_list(&folder, count_recent, &census);
    replay_store_add(store, replay_recent_path(&store->data_folder, run->rules, run->id), packed);
    if (census.count >= HISTORY_REPLAYS_KEPT) {
        replay_store_add(store, replay_recent_path(&store->data_folder, run->rules, census.oldest),
                         &(Bytes){0});
    }
}

bool replay_store_plan(ReplayStore *store, const SaveGame *save, Error *error) {
    const Run *run = &save->run;
    if (run->played_ticks == 0 || run->log.end.size == 0) {
        return true;
    }
    Bytes packed = {0};
    const bool encoded = replay_encode(run, &packed, error);
    if (encoded) {
        replay_store_add(store, replay_latest_path(&store->data_folder, run->rules), &packed);
    }
    if (encoded && stands_at_its_record(save)) {
        replay_store_add(store,
                         replay_record_path(&store->data_folder, run->rules,
                                            run->rules->mode_ids[run->mode], run->id),
                         &packed);
    }
    if (encoded && run->rules->history != NULL && run_stage(run) == RUN_OVER) {
        plan_recent(store, run, &packed);
    }
    bytes_free(&packed);
    return encoded;
}

static bool do_errand(const PendingWrite *pending, Error *error) {
    if (pending->contents.size == 0) {
        return file_remove(&pending->path, error);
    }
    Path folder = pending->path;
    folder.text[path_file_name(folder.text) - folder.text - 1] = '\0';
    return folder_create(&folder, error) &&
           file_replace(&pending->path, pending->contents.data, pending->contents.size, error);
}

bool replay_store_write(ReplayStore *store, Error *error) {
    size_t kept = 0;
    for (size_t i = 0; i < store->write_count; i++) {
        PendingWrite *pending = &store->writes[i];
        if (do_errand(pending, error)) {
            bytes_free(&pending->contents);
        } else {
            store->writes[kept++] = *pending;
        }
    }
    store->write_count = kept;
    return kept == 0;
}
