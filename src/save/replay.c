#include "boardwalk/save/replay.h"

#include "boardwalk/core/base64.h"
#include "boardwalk/save/document.h"

#include <inttypes.h>
#include <stdlib.h>

#define KIND "replay"
#define LOG_TEXT_SIZE (BASE64_LENGTH(LOG_LIMIT) + 1)

enum {
    FORMAT_VERSION = 1,
};

typedef struct Replay {
    Run run; // A reader creates it, once it knows the game.
    RulesFinder find_rules;
    char *log_text;
} Replay;

Path replay_folder(const Path *data_folder) {
    return path_join(data_folder, "replays");
}

Path replay_latest_path(const Path *data_folder, const Rules *rules) {
    const Path folder = replay_folder(data_folder);
    return path_join(&folder, phrase("%s-latest.replay", rules->id).text);
}

Path replay_record_path(const Path *data_folder, const Rules *rules, int32_t mode,
                        uint64_t run_id) {
    const Path folder = replay_folder(data_folder);
    return path_join(
        &folder, phrase("%s-%s-%" PRIu64 ".replay", rules->id, rules->mode_ids[mode], run_id).text);
}

Path replay_recent_folder(const Path *data_folder, const Rules *rules) {
    const Path folder = replay_folder(data_folder);
    return path_join(&folder, phrase("%s-recent", rules->id).text);
}

Path replay_recent_path(const Path *data_folder, const Rules *rules, uint64_t run_id) {
    const Path folder = replay_recent_folder(data_folder, rules);
    return path_join(&folder, phrase("x%016" PRIx64 ".replay", run_id).text);
}

static void sync_kind(Archive *archive) {
    const bool was_whole = !archive->failed;
    archive_choice(archive, "kind", 0, (const char *const[]){KIND, NULL});
    if (was_whole && archive->failed) {
        error_set(archive->error, "not a Boardwalk replay");
    }
}

static void sync_game(Archive *archive, Replay *replay) {
    const bool reading = archive->mode == ARCHIVE_READ;
    Phrase id = phrase("%s", reading ? "" : replay->run.rules->id);
    archive_text(archive, "game", id.text, sizeof id.text);
    if (reading) {
        const Rules *rules = replay->find_rules(id.text);
        archive_require(archive, rules != NULL,
                        "a replay of a game that this version of Boardwalk does not have");
        replay->run = rules == NULL ? (Run){0} : run_create(rules);
    }
}

static void sync_replay(Archive *archive, void *context) {
    Replay *replay = context;
    sync_kind(archive);
    sync_game(archive, replay);
    if (replay->run.rules != NULL) {
        archive_version(archive, "rules_version", replay->run.rules->version);
        run_sync(archive, "run", &replay->run);
        archive_text(archive, "log", replay->log_text, LOG_TEXT_SIZE);
    }
}

bool replay_encode(const Run *run, Bytes *packed, Error *error) {
    const size_t size = (size_t)run->log.end.size;
    Replay replay = {.run = *run, .log_text = memory_new(BASE64_LENGTH(size) + 1)};
    base64_encode(run->log.bytes, size, replay.log_text);
    const bool encoded =
        document_encode(&(Document){FORMAT_VERSION, sync_replay, &replay}, packed, error);
    free(replay.log_text);
    return encoded;
}

static bool restore_log(Replay *replay, const Path *path, Error *error) {
    Bytes bytes = {0};
    const bool restored = base64_decode(replay->log_text, &bytes) && bytes.size > 0 &&
                          log_restore(&replay->run.log, bytes.data, bytes.size);
    bytes_free(&bytes);
    return restored || error_set(error, "%s: log is not a list of commands", path->text);
}

bool replay_read(Run *recording, const Path *path, RulesFinder find_rules, Error *error) {
    Replay replay = {.find_rules = find_rules, .log_text = memory_new(LOG_TEXT_SIZE)};
    const Document document = {FORMAT_VERSION, sync_replay, &replay};
    const bool whole = document_read(&document, path, error) == DOCUMENT_WHOLE &&
                       restore_log(&replay, path, error);
    if (!whole) {
        run_destroy(&replay.run);
    }
    free(replay.log_text);
    *recording = replay.run;
    return whole;
}
