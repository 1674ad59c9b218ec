// Any text is either refused with a message that names its file, or is a drill that can be played,
// saved, and loaded again.

#include "harness.h"

#include "games/range/rules/play.h"
#include "games/range/rules/yaw_pitch.h"

#include <stdlib.h>
#include <string.h>

#define DRILL_PATH "fuzzed.ini"

enum {
    TICKS_PLAYED = 40,
};

typedef struct Text {
    const uint8_t *data;
    size_t size;
} Text;

static bool read_text(void *context, const char *path, Bytes *bytes, Error *error) {
    (void)path;
    (void)error;
    const Text *text = context;
    bytes_append(bytes, text->data, text->size);
    return true;
}

static void require(bool holds, const Error *error) {
    if (!holds) {
        fprintf(stderr, "%s\n", error->message);
        abort();
    }
}

// With fire held on the first target, so that it goes down and is replaced.
static void play(const RangeContent *content, RangeState *state, uint64_t seed) {
    RANGE_RULES.begin(content, state, seed, RANGE_CUSTOM_MODE, (GameOptions){0});
    for (int32_t tick = 0; tick < TICKS_PLAYED; tick++) {
        const YawPitch place = yaw_pitch_of_target(&state->targets[0], 1.0F);
        const Aim aim = {angle_from_degrees(place.yaw), angle_from_degrees(place.pitch)};
        const RangeCommand command = {.aim = aim,
                                      .fire_held = true,
                                      .clicks = {{aim, UINT8_MAX}},
                                      .click_count = tick % 8 == 0,
                                      .move_right = FULL_MOVE};
        RANGE_RULES.apply(content, state, &command, &(RangeEvents){0}, NULL);
    }
}

static void sync_run(Archive archive, RangeContent *content, RangeState *state) {
    drill_sync(&archive, "drill", &content->drills[0]);
    range_state_sync(&archive, content, state);
    require(!archive.failed, archive.error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    RangeContent content = {.drill_count = 1};
    Drill *drill = &content.drills[0];
    Error error = {0};
    if (!drill_load(drill, &(Source){DRILL_PATH, read_text, &(Text){data, size}}, &error)) {
        require(strncmp(error.message, DRILL_PATH ": ", strlen(DRILL_PATH ": ")) == 0, &error);
        return 0;
    }
    const uint64_t hash = drill_hash(drill);
    RangeState state = {0};
    play(&content, &state, hash);

    cJSON *saved = cJSON_CreateObject();
    sync_run(archive_writer(saved), &content, &state);
    sync_run(archive_reader(saved, &error), &content, &state);
    cJSON_Delete(saved);
    require(drill_hash(drill) == hash, &(Error){.message = "the drill changed in its save"});

    Bytes written = {0};
    drill_write(drill, &written);
    require(drill_load(drill, &(Source){DRILL_PATH, read_text, &(Text){written.data, written.size}},
                       &error),
            &error);
    require(drill_hash(drill) == hash,
            &(Error){.message = "the drill changed when it was written"});
    bytes_free(&written);
    return 0;
}
