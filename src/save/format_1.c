#include "format_1.h"

#include "boardwalk/platform/clock.h"
#include "boardwalk/save/replay.h"
#include "boardwalk/stats/history_file.h"

#include <string.h>

typedef struct Migration {
    const Rules *rules;
    const Run *saved;
    const Path *data_folder;
    Scoreboard sorted;
} Migration;

// `shared` is the table that held the record, or that held it once.
static void move_record(Migration *migration, RecordTable *shared, Record record, uint64_t file) {
    TableKey key = shared->key;
    key.file = file;
    Records *records = scoreboard_table(&migration->sorted, key);
    const uint64_t latest_run_id = records->latest_run_id;
    const int32_t latest_score = records->latest_score;
    records_submit(records, migration->rules->ranking, &record);
    // The saved run may be submitted again, and must not then count twice.
    if (latest_run_id > record.run_id) {
        records->latest_run_id = latest_run_id;
        records->latest_score = latest_score;
    }

    Records *rest = &shared->records;
    const uint64_t score = (uint64_t)record.score;
    rest->games -= rest->games > 0;
    rest->total_score -= score < rest->total_score ? score : rest->total_score;
    const Record *placed = records_of_run(rest, record.run_id);
    if (placed != NULL) {
        Record *gap = &rest->entries[placed - rest->entries];
        memmove(gap, gap + 1, (size_t)(&rest->entries[--rest->count] - gap) * sizeof *gap);
    }
}

// Zeroed if it is unknown.
static CustomFile file_of_run(const Migration *migration, uint64_t run_id) {
    if (migration->saved != NULL && migration->saved->id == run_id) {
        return migration->saved->custom;
    }
    const Rules *rules = migration->rules;
    const Path path = replay_record_path(migration->data_folder, rules,
                                         rules->mode_ids[rules->custom_mode], run_id);
    Run recording;
    const bool read = replay_read_of_game(&recording, &path, rules, &(Error){0});
    const CustomFile file = read && recording.id == run_id ? recording.custom : (CustomFile){0};
    run_destroy(&recording);
    return file;
}

static void move_by_history(Migration *migration, RecordTable *shared) {
    RunHistory history = run_history_create(migration->rules->history);
    history_file_load(&history, migration->data_folder, migration->rules, (Warnings){0});
    for (size_t i = 0; i < history.count; i++) {
        const HistoryHeader *header = run_history_entry(&history, i);
        // A run's id is the time at which it began.
        Record recalled = {.run_id = header->run_id, .date = header->run_id / (uint64_t)SECOND};
        const uint64_t file = history.format->recall(header, &recalled);
        const Record *placed = records_of_run(&shared->records, header->run_id);
        if (file != 0) {
            move_record(migration, shared, placed != NULL ? *placed : recalled, file);
        }
    }
    run_history_clear(&history);
}

static void move_by_replays(Migration *migration, RecordTable *shared) {
    const Records placed = shared->records;
    for (int32_t place = 0; place < placed.count; place++) {
        Record record = placed.entries[place];
        const CustomFile file = file_of_run(migration, record.run_id);
        record.file_hash = file.hash;
        if (file.table_hash != 0) {
            move_record(migration, shared, record, file.table_hash);
        }
    }
}

void format_1_split_tables(Scoreboard *board, const Rules *rules, const Run *saved,
                           const Path *data_folder) {
    Migration migration = {.rules = rules, .saved = saved, .data_folder = data_folder};
    size_t kept = 0;
    for (size_t i = 0; i < board->count; i++) {
        RecordTable *table = &board->tables[i];
        if (rules->custom_mode != 0 &&
            strcmp(table->key.mode, rules->mode_ids[rules->custom_mode]) == 0) {
            move_by_history(&migration, table);
            move_by_replays(&migration, table);
        }
        if (table->records.count > 0 || table->records.games > 0) {
            board->tables[kept++] = *table;
        }
    }
    board->count = kept;
    scoreboard_merge(board, &migration.sorted, rules->ranking);
    scoreboard_free(&migration.sorted);
}
