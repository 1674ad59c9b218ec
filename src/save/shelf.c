#include "shelf.h"

#include "boardwalk/core/journal.h"
#include "boardwalk/save/replay.h"

#include <stdlib.h>
#include <string.h>

Shelf shelf_create(const Path *data_folder, const Scoreboard *board) {
    return (Shelf){.data_folder = *data_folder, .board = *board};
}

void shelf_destroy(Shelf *shelf) {
    for (size_t i = 0; i < shelf->errand_count; i++) {
        bytes_free(&shelf->errands[i].contents);
    }
    free(shelf->errands);
}

// Takes the place of any earlier errand for the same file.
static void add_errand(Shelf *shelf, Path path, const Bytes *contents) {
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

static const Record *record_of(const Records *records, uint64_t run_id) {
    for (int32_t i = 0; i < records->count; i++) {
        if (records->entries[i].run_id == run_id) {
            return &records->entries[i];
        }
    }
    return NULL;
}

// A puzzle can be taken back after its end, and must not take its record's replay with it.
static bool stands_at_its_record(const Slot *slot) {
    const Run *run = &slot->run;
    const Record *record = record_of(&slot->board.tables[run_table(run)], run->id);
    Record now = {0};
    return record != NULL && (run->rules->ranking == RANK_HIGHEST ||
                              (run->rules->result(run->content, run->state, &now) &&
                               now.score == record->score && now.marked == record->marked));
}

static void plan_removals(Shelf *shelf, const Slot *slot) {
    const Rules *rules = slot->run.rules;
    const int32_t leagues = picks_league_count(rules->picks);
    for (int32_t table = 0; table < MAX_TABLES; table++) {
        const Records *before = &shelf->board.tables[table];
        for (int32_t i = 0; i < before->count; i++) {
            const uint64_t run_id = before->entries[i].run_id;
            if (record_of(&slot->board.tables[table], run_id) == NULL) {
                add_errand(shelf,
                           replay_record_path(&shelf->data_folder, rules, table / leagues, run_id),
                           &(Bytes){0});
            }
        }
    }
    shelf->board = slot->board;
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
    add_errand(shelf, replay_recent_path(&shelf->data_folder, run->rules, run->id), packed);
    if (census.count >= JOURNAL_REPLAYS_KEPT) {
        add_errand(shelf, replay_recent_path(&shelf->data_folder, run->rules, census.oldest),
                   &(Bytes){0});
    }
}

bool shelf_plan(Shelf *shelf, const Slot *slot, Error *error) {
    const Run *run = &slot->run;
    plan_removals(shelf, slot);
    if (run->played_ticks == 0 || run->log.end.size == 0) {
        return true;
    }
    Bytes packed = {0};
    const bool encoded = replay_encode(run, &packed, error);
    if (encoded) {
        add_errand(shelf, replay_latest_path(&shelf->data_folder, run->rules), &packed);
    }
    if (encoded && stands_at_its_record(slot)) {
        add_errand(shelf, replay_record_path(&shelf->data_folder, run->rules, run->mode, run->id),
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
