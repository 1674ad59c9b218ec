#include "shelf.h"

#include "boardwalk/core/journal.h"
#include "boardwalk/save/replay.h"

#include <stdlib.h>
#include <string.h>

Shelf shelf_create(const Path *data_folder) {
    return (Shelf){.data_folder = *data_folder};
}

void shelf_destroy(Shelf *shelf) {
    for (size_t i = 0; i < shelf->errand_count; i++) {
        bytes_free(&shelf->errands[i].contents);
    }
    free(shelf->errands);
}

void shelf_add(Shelf *shelf, Path path, const Bytes *contents) {
    size_t place = 0;
    while (place < shelf->errand_count &&
           !text_matches(shelf->errands[place].path.text, path.text)) {
        place++;
    }
    if (place == shelf->errand_count) {
        shelf->errands = memory_reserve(shelf->errands, &shelf->errand_capacity,
                                        ++shelf->errand_count, sizeof(Errand));
        shelf->errands[place] = (Errand){.path = path};
    }
    bytes_free(&shelf->errands[place].contents);
    bytes_append(&shelf->errands[place].contents, contents->data, contents->size);
}

void shelf_take(Shelf *shelf, Shelf *other) {
    for (size_t i = 0; i < other->errand_count; i++) {
        shelf_add(shelf, other->errands[i].path, &other->errands[i].contents);
        bytes_free(&other->errands[i].contents);
    }
    other->errand_count = 0;
}

// A puzzle can be taken back after its end, and must not take its record's replay with it.
static bool stands_at_its_record(const Slot *slot) {
    const Run *run = &slot->run;
    const Record *record =
        records_of_run(scoreboard_find(&slot->board, table_key_of_run(run)), run->id);
    Record now = {0};
    return record != NULL && (run->rules->ranking == RANK_HIGHEST ||
                              (run->rules->result(run->content, run->state, &now) &&
                               now.score == record->score && now.marked == record->marked));
}

void shelf_plan_removals(Shelf *shelf, const Scoreboard *before, const Slot *slot) {
    for (size_t i = 0; i < before->count && i < slot->board.count; i++) {
        const RecordTable *table = &before->tables[i];
        for (int32_t place = 0; place < table->records.count; place++) {
            const uint64_t run_id = table->records.entries[place].run_id;
            if (records_of_run(&slot->board.tables[i].records, run_id) == NULL) {
                shelf_add(shelf,
                          replay_record_path(&shelf->data_folder, slot->run.rules, table->key.mode,
                                             run_id),
                          &(Bytes){0});
            }
        }
    }
}

typedef struct Census {
    const Shelf *shelf;
    const Run *newcomer;
    size_t count; // Of the others.
    uint64_t oldest;
} Census;

// Only a file that is named as we name them is ours to remove.
static void count_recent(void *context, const char *name) {
    Census *census = context;
    const uint64_t run_id = strtoull(name + 1, NULL, 16);
    const Path ours =
        replay_recent_path(&census->shelf->data_folder, census->newcomer->rules, run_id);
    if (run_id != census->newcomer->id && strcmp(path_file_name(ours.text), name) == 0) {
        census->count++;
        census->oldest = run_id < census->oldest ? run_id : census->oldest;
    }
}

static void plan_recent(Shelf *shelf, const Run *run, const Bytes *packed) {
    const Path folder = replay_recent_folder(&shelf->data_folder, run->rules);
    Census census = {.shelf = shelf, .newcomer = run, .oldest = UINT64_MAX};
    folder_list(&folder, count_recent, &census);
    shelf_add(shelf, replay_recent_path(&shelf->data_folder, run->rules, run->id), packed);
    if (census.count >= JOURNAL_REPLAYS_KEPT) {
        shelf_add(shelf, replay_recent_path(&shelf->data_folder, run->rules, census.oldest),
                  &(Bytes){0});
    }
}

bool shelf_plan(Shelf *shelf, const Slot *slot, Error *error) {
    const Run *run = &slot->run;
    if (run->played_ticks == 0 || run->log.end.size == 0) {
        return true;
    }
    Bytes packed = {0};
    const bool encoded = replay_encode(run, &packed, error);
    if (encoded) {
        shelf_add(shelf, replay_latest_path(&shelf->data_folder, run->rules), &packed);
    }
    if (encoded && stands_at_its_record(slot)) {
        shelf_add(shelf,
                  replay_record_path(&shelf->data_folder, run->rules,
                                     run->rules->mode_ids[run->mode], run->id),
                  &packed);
    }
    if (encoded && run->rules->journal != NULL && run_stage(run) == RUN_OVER) {
        plan_recent(shelf, run, &packed);
    }
    bytes_free(&packed);
    return encoded;
}

static bool do_errand(const Errand *errand, Error *error) {
    if (errand->contents.size == 0) {
        return file_remove(&errand->path, error);
    }
    Path folder = errand->path;
    folder.text[path_file_name(folder.text) - folder.text - 1] = '\0';
    return folder_create(&folder, error) &&
           file_replace(&errand->path, errand->contents.data, errand->contents.size, error);
}

bool shelf_carry_out(Shelf *shelf, Error *error) {
    size_t kept = 0;
    for (size_t i = 0; i < shelf->errand_count; i++) {
        Errand *errand = &shelf->errands[i];
        if (do_errand(errand, error)) {
            bytes_free(&errand->contents);
        } else {
            shelf->errands[kept++] = *errand;
        }
    }
    shelf->errand_count = kept;
    return kept == 0;
}
