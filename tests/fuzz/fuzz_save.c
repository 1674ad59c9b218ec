#include "harness.h"

#include "boardwalk/games/registry.h"
#include "boardwalk/settings/settings_file.h"

#include <inttypes.h>

static void join_log(cJSON *root, const uint8_t *bytes, size_t size) {
    harness_write("log", bytes, size);
    CommandLog log = command_log_create();
    cJSON *mark = cJSON_GetObjectItem(root, "log");
    if (command_log_restore(&log, bytes, size) && cJSON_IsObject(mark)) {
        cJSON_DeleteItemFromObject(mark, "size");
        cJSON_DeleteItemFromObject(mark, "checksum");
        cJSON_AddNumberToObject(mark, "size", log.end.size);
        cJSON_AddStringToObject(mark, "checksum", phrase("%" PRIu64, log.end.checksum).text);
    }
    command_log_destroy(&log);
}

// An input must not be able to see what an earlier one left.
static void clear_away(const char *id) {
    const char *const endings[] = {
        "json.gz.damaged-1", "previous.json.gz",          "log",
        "log.damaged-1",     "records.json.gz.damaged-1", "records.previous.json.gz"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        remove(phrase("saves/%s.%s", id, endings[i]).text);
    }
}

static void try_game(const Game *game, const uint8_t *data, size_t size) {
    const char *id = game->rules->id;
    harness_write_document(phrase("saves/%s.json.gz", id).text, data, size, join_log);
    harness_write_document(phrase("saves/%s.records.json.gz", id).text, data, size, join_log);
    rename("log", phrase("saves/%s.log", id).text);
    const Settings settings = settings_defaults();
    GameSession session = session_create(game, &settings, QUALITY_LOW);
    if (save_game_load(&session.save, &HARNESS_FOLDER, SAVE_READ_WRITE, HARNESS_WARNINGS) ==
        SAVE_LOADED) {
        harness_prepare(&session);
        harness_play_on(&session);
        save_game_hash(&session.save);
    }
    session_destroy(&session);
    clear_away(id);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error;
    folder_create(&(Path){"saves"}, &error);
    for (const Game *const *game = GAMES; *game != NULL; game++) {
        try_game(*game, data, size);
    }
    return 0;
}
