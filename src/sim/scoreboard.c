#include "boardwalk/sim/scoreboard.h"

#include "boardwalk/base/integer.h"

#include <stdlib.h>
#include <string.h>

static const Records NO_RECORDS;

static void add_choice(Phrase *choices, const GameOption *option, const char *value) {
    if (option->kind == OPTION_RANKED) {
        text_append(choices->text, sizeof choices->text, "%s%s=%s",
                    choices->text[0] != '\0' ? "," : "", option->id, value);
    }
}

TableKey table_key(const Rules *rules, int32_t mode, GameOptions options, uint64_t file) {
    TableKey key = {.file = file};
    text_format(key.mode, sizeof key.mode, "%s", rules->mode_ids[mode]);
    for (int32_t i = 0; i < game_options_count(rules->options); i++) {
        const GameOption *option = &rules->options[i];
        if (game_option_applies(option, mode)) {
            add_choice(&key.choices, option, option->values[options.values[i]]);
        }
    }
    return key;
}

TableKey table_key_of_run(const Run *run) {
    return table_key(run->rules, run->mode, run->options, run->custom.table_hash);
}

bool table_keys_share_setup(const TableKey *first, const TableKey *second) {
    return strcmp(first->mode, second->mode) == 0 &&
           strcmp(first->choices.text, second->choices.text) == 0;
}

void scoreboard_free(Scoreboard *board) {
    free(board->tables);
    daily_log_free(&board->dailies);
    *board = (Scoreboard){0};
}

static void resize(Scoreboard *board, size_t count) {
    board->tables = memory_reserve(board->tables, &board->capacity, count, sizeof(RecordTable));
    board->count = count;
}

void scoreboard_copy(Scoreboard *copy, const Scoreboard *original) {
    resize(copy, original->count);
    if (original->count > 0) {
        memcpy(copy->tables, original->tables, original->count * sizeof(RecordTable));
    }
    daily_log_copy(&copy->dailies, &original->dailies);
    copy->furthest = original->furthest;
}

bool scoreboard_matches(const Scoreboard *copy, const Scoreboard *original) {
    return copy->furthest == original->furthest && copy->count == original->count &&
           daily_log_matches(&copy->dailies, &original->dailies) &&
           (copy->count == 0 ||
            memcmp(copy->tables, original->tables, copy->count * sizeof(RecordTable)) == 0);
}

bool scoreboard_is_empty(const Scoreboard *board) {
    return board->count == 0 && board->dailies.count == 0 && board->furthest == 0;
}

static RecordTable *find(const Scoreboard *board, const TableKey *key) {
    for (size_t i = 0; i < board->count; i++) {
        RecordTable *table = &board->tables[i];
        if (table->key.file == key->file && table_keys_share_setup(&table->key, key)) {
            return table;
        }
    }
    return NULL;
}

const Records *scoreboard_find(const Scoreboard *board, TableKey key) {
    const RecordTable *table = find(board, &key);
    return table != NULL ? &table->records : &NO_RECORDS;
}

const Records *scoreboard_of_mode(const Scoreboard *board, const Run *run, int32_t mode) {
    const bool is_custom = rules_is_custom_mode(run->rules, mode);
    if (is_custom && !run_is_custom(run)) {
        return &NO_RECORDS;
    }
    return scoreboard_find(
        board, table_key(run->rules, mode, run->options, is_custom ? run->custom.table_hash : 0));
}

static RecordTable *add_zeroed(Scoreboard *board) {
    resize(board, board->count + 1);
    return memset(&board->tables[board->count - 1], 0, sizeof(RecordTable));
}

Records *scoreboard_table(Scoreboard *board, TableKey key) {
    RecordTable *table = find(board, &key);
    if (table == NULL) {
        table = add_zeroed(board);
        table->key = key;
    }
    return &table->records;
}

void scoreboard_merge(Scoreboard *board, const Scoreboard *other, Ranking ranking) {
    board->furthest = int_max(board->furthest, other->furthest);
    for (size_t i = 0; i < other->count; i++) {
        Records *ours = scoreboard_table(board, other->tables[i].key);
        Records theirs = other->tables[i].records;
        // The two may count the same games, so the larger count is kept.
        const Records smaller = theirs.games > ours->games ? *ours : theirs;
        if (theirs.games > ours->games) {
            *ours = theirs;
        }
        ours->feats |= smaller.feats;
        ours->medal = medal_better(ours->medal, smaller.medal);
        for (int32_t place = 0; place < smaller.count; place++) {
            records_rank(ours, ranking, &smaller.entries[place]);
        }
    }
}

static void sync_key(Archive *archive, TableKey *key, const GameOption *options) {
    archive_text(archive, "mode", key->mode, sizeof key->mode);
    if (archive->version >= 2) {
        archive_text(archive, "choices", key->choices.text, sizeof key->choices.text);
        archive_u64(archive, "file", &key->file);
        return;
    }
    // Format 1 has a key for each option that there was then.
    for (int32_t i = 0; i < game_options_count(options) && options[i].since == 0; i++) {
        Phrase value = {0};
        archive_text(archive, options[i].id, value.text, sizeof value.text);
        add_choice(&key->choices, &options[i], value.text);
    }
}

void scoreboard_sync(Archive *archive, Scoreboard *board, const Rules *rules) {
    archive_int(archive, "furthest", &board->furthest, 0, INT32_MAX);
    int32_t count = (int32_t)board->count;
    archive_open_list(archive, "records", &count, 0, INT32_MAX);
    for (int32_t i = 0; i < count && !archive->failed; i++) {
        RecordTable *table = archive->mode == ARCHIVE_READ ? add_zeroed(board) : &board->tables[i];
        archive_open(archive, NULL);
        sync_key(archive, &table->key, rules->options);
        records_sync(archive, &table->records);
        archive_close(archive);
    }
    archive_close(archive);
    daily_log_sync(archive, &board->dailies);
}
