#include "harness.h"

#include "app/registry.h"
#include "boardwalk/save/settings_file.h"

#include <inttypes.h>

static void join_log(cJSON *root, const uint8_t *bytes, size_t size) {
    harness_write("log", bytes, size);
    Log log = log_create();
    cJSON *mark = cJSON_GetObjectItem(root, "log");
    if (log_restore(&log, bytes, size) && cJSON_IsObject(mark)) {
        cJSON_DeleteItemFromObject(mark, "size");
        cJSON_DeleteItemFromObject(mark, "checksum");
        cJSON_AddNumberToObject(mark, "size", log.end.size);
        cJSON_AddStringToObject(mark, "checksum", phrase("%" PRIu64, log.end.checksum).text);
    }
    log_destroy(&log);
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
    Booth booth = booth_create(game, &settings, QUALITY_LOW);
    if (slot_load(&booth.slot, &HARNESS_FOLDER, SLOT_OWN, HARNESS_WARNINGS) == SLOT_LOADED) {
        harness_prepare(&booth);
        harness_play_on(&booth);
        slot_hash(&booth.slot);
    }
    booth_destroy(&booth);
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
