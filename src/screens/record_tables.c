#include "record_tables.h"

#include <string.h>

static int32_t top_score(const SaveGame *save, int32_t mode) {
    const Records *records = scoreboard_of_mode(&save->board, &save->run, mode);
    return records->count > 0 ? records->entries[0].score : -1;
}

GameSetup featured_setup(const SaveGame *save) {
    const Run *run = &save->run;
    const bool is_one_of_many =
        run_is_custom(run) || game_options_stage(run->rules->options, run->mode) != NO_OPTION;
    if (run->rules->has_game_ids || (is_one_of_many && top_score(save, run->mode) >= 0)) {
        return (GameSetup){.mode = run->mode, .options = run->options};
    }
    int32_t best = 0;
    for (int32_t mode = 1; run->rules->mode_ids[mode] != NULL; mode++) {
        best = top_score(save, mode) > top_score(save, best) ? mode : best;
    }
    return (GameSetup){.mode = best, .options = run->options};
}

const Records *featured_records(const SaveGame *save) {
    return scoreboard_of_mode(&save->board, &save->run, featured_setup(save).mode);
}

int32_t file_tables_count(const Scoreboard *board, const TableKey *setup) {
    int32_t count = 0;
    for (size_t i = 0; i < board->count; i++) {
        count += table_keys_share_setup(&board->tables[i].key, setup);
    }
    return count;
}

const RecordTable *file_tables_at(const Scoreboard *board, const TableKey *setup, int32_t place) {
    for (size_t i = 0; i < board->count; i++) {
        if (table_keys_share_setup(&board->tables[i].key, setup) && place-- == 0) {
            return &board->tables[i];
        }
    }
    return NULL;
}

int32_t file_tables_place(const Scoreboard *board, const TableKey *key) {
    int32_t place = 0;
    for (size_t i = 0; i < board->count; i++) {
        const TableKey *other = &board->tables[i].key;
        if (table_keys_share_setup(other, key) && other->file == key->file) {
            return place;
        }
        place += table_keys_share_setup(other, key);
    }
    return place > 0 ? place - 1 : 0;
}

// Empty if the table is not of one file.
static const char *name_of(const RecordTable *table) {
    const Records *records = &table->records;
    const Record *latest = &records->entries[0];
    for (int32_t place = 1; place < records->count; place++) {
        const Record *record = &records->entries[place];
        latest = record->run_id > latest->run_id ? record : latest;
    }
    return table->key.file != 0 ? latest->file_name : "";
}

Phrase file_tables_title(const Scoreboard *board, const RecordTable *table, const char *others) {
    const char *name = name_of(table);
    if (name[0] == '\0') {
        return tr_phrase(others);
    }
    int32_t namesakes = 0;
    int32_t version = 0;
    for (const RecordTable *other = board->tables; other < board->tables + board->count; other++) {
        namesakes +=
            table_keys_share_setup(&other->key, &table->key) && strcmp(name_of(other), name) == 0;
        version = other == table ? namesakes : version;
    }
    return namesakes > 1 ? tr_format("Version {number} of {file}", arg_int(version), arg_text(name))
                         : phrase("%s", name);
}
