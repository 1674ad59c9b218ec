#include "harness.h"

#include "boardwalk/base/base64.h"
#include "boardwalk/session/playback.h"
#include "boardwalk/settings/settings_file.h"

#include <stdlib.h>

#define FILE_NAME "fuzz.replay"

enum {
    // Longer replays are watched this far, so that the fuzzer gets through more of them.
    MOST_SECONDS = 5,
};

static void join_log(cJSON *root, const uint8_t *log, size_t size) {
    char *text = memory_new(BASE64_LENGTH(size) + 1);
    base64_encode(log, size, text);
    cJSON_AddStringToObject(root, "log", text);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    harness_write_document(FILE_NAME, data, size, join_log);
    const Settings settings = settings_defaults();
    Error error;
    Playback *playback = playback_open(&(Path){FILE_NAME}, &settings, QUALITY_LOW, &error);
    if (playback == NULL) {
        return 0;
    }
    harness_prepare(&playback->session);
    for (int32_t second = 0; second < MOST_SECONDS; second++) {
        playback_advance(playback, SECOND, &(Feedback){0});
    }
    // Nearly any change makes a replay differ in its first second, so a player takes over.
    harness_play_on(&playback->session);
    playback_close(playback);
    return 0;
}
