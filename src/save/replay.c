#include "boardwalk/save/replay.h"

#include "boardwalk/base/base64.h"
#include "boardwalk/save/document.h"

#define KIND "replay"

enum {
    FORMAT_VERSION = 2,
    SIZE_LIMIT = BASE64_LENGTH(LOG_LIMIT) + (16 << 20),
};

typedef struct Replay {
    Run run; // A reader creates it, once it knows the game.
    // A reader has one of these two.
    RulesFinder find_rules;
    const Rules *rules;
} Replay;

static void sync_kind(Archive *archive) {
    const bool was_ok = !archive->failed;
    archive_choice(archive, "kind", 0, (const char *const[]){KIND, NULL});
    if (was_ok && archive->failed) {
        error_tr(archive->error, "not a Boardwalk replay");
    }
}

static const Rules *rules_named(const Replay *replay, const char *id) {
    if (replay->rules == NULL) {
        return replay->find_rules(id);
    }
    return text_matches(id, replay->rules->id) ? replay->rules : NULL;
}

static void sync_game(Archive *archive, Replay *replay) {
    const bool reading = archive->mode == ARCHIVE_READ;
    Phrase id = phrase("%s", reading ? "" : replay->run.rules->id);
    archive_text(archive, "game", id.text, sizeof id.text);
    if (reading) {
        const Rules *rules = rules_named(replay, id.text);
        archive_require(archive, rules != NULL,
                        "a replay of a game that this version of Boardwalk does not have");
        replay->run = rules == NULL ? (Run){0} : run_create(rules);
    }
}

static void sync_log(Archive *archive, CommandLog *log) {
    if (archive->mode == ARCHIVE_READ) {
        Bytes bytes = {0};
        archive_read_bytes(archive, "log", &bytes);
        archive_require(archive, bytes.size > 0 && command_log_restore(log, bytes.data, bytes.size),
                        "log is not a list of commands");
        bytes_free(&bytes);
    } else {
        archive_bytes(archive, "log", log->bytes, (size_t)log->end.size);
    }
    command_log_sync_is_full(archive, "log_full", log);
}

static void sync_replay(Archive *archive, void *context) {
    Replay *replay = context;
    sync_kind(archive);
    sync_game(archive, replay);
    if (replay->run.rules != NULL) {
        run_sync(archive, "run", &replay->run);
        sync_log(archive, &replay->run.log);
    }
}

static Document document_of(Replay *replay) {
    return (Document){FORMAT_VERSION, SIZE_LIMIT, sync_replay, replay};
}

bool replay_encode(const Run *run, Bytes *packed, Error *error) {
    Replay replay = {.run = *run};
    const Document document = document_of(&replay);
    return document_encode(&document, packed, error);
}

static DocumentRead read_file(Run *recording, const Path *path, Replay replay, Error *error) {
    const Document document = document_of(&replay);
    const DocumentRead read = document_read(&document, path, error);
    if (read != DOCUMENT_OK) {
        run_destroy(&replay.run);
    }
    *recording = replay.run;
    return read;
}

bool replay_read(Run *recording, const Path *path, RulesFinder find_rules, Error *error) {
    return read_file(recording, path, (Replay){.find_rules = find_rules}, error) == DOCUMENT_OK;
}

bool replay_read_of_game(Run *recording, const Path *path, const Rules *rules, Error *error) {
    return read_file(recording, path, (Replay){.rules = rules}, error) == DOCUMENT_OK;
}

bool replay_read_file_hash(uint64_t *hash, const Path *path, RulesFinder find_rules) {
    Run recording;
    const DocumentRead read =
        read_file(&recording, path, (Replay){.find_rules = find_rules}, &(Error){0});
    *hash = recording.custom.hash;
    run_destroy(&recording);
    return read != DOCUMENT_PROTECTED;
}
