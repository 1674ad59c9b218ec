// Any text is either refused with a message that names its file, or is a stage that can be played,
// drawn and saved, and that goes on from its save as it would have without.

#include "harness.h"

#include "archiving.h"
#include "players/stage_rig.h"

#include "boardwalk/games/gallery.h"
#include "boardwalk/settings/settings_file.h"

#include <stdlib.h>
#include <string.h>

#define STAGE_PATH "fuzzed.json"

enum {
    TICKS_PLAYED = 2 * TICKS_PER_SECOND,
};

static bool read_text(void *context, const char *path, Bytes *bytes, Error *error) {
    (void)path;
    (void)error;
    const Bytes *text = context;
    bytes_append(bytes, text->data, text->size);
    return true;
}

static void require(bool holds, const char *message) {
    if (!holds) {
        fprintf(stderr, "%s\n", message);
        abort();
    }
}

static void play(Run *run, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        const GalleryCommand command = stage_rig_next_command(run);
        run_apply(run, &command);
    }
}

static void check_save(Run *run) {
    Run loaded = run_create(run->rules);
    const Error error = archiving_load(&loaded, archiving_save(run));
    require(error.message[0] == '\0', error.message);
    play(run, TICKS_PLAYED / 4);
    play(&loaded, TICKS_PLAYED / 4);
    require(archiving_hash(&loaded) == archiving_hash(run), "the stage changed in its save");
    run_destroy(&loaded);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Settings settings = settings_defaults();
    GameSession session = session_create(&GALLERY_GAME, &settings, QUALITY_LOW);
    Run *run = &session.save.run;
    Bytes text = {0};
    bytes_append(&text, data, size);
    Error error;
    if (run_begin_custom(run, 1, size, &(Source){STAGE_PATH, read_text, &text}, &error)) {
        run_name_file(run, 1, STAGE_PATH);
        play(run, TICKS_PLAYED);
        check_save(run);
        harness_prepare(&session);
        harness_play_on(&session);
    } else {
        require(strncmp(error.message, STAGE_PATH ": ", strlen(STAGE_PATH ": ")) == 0,
                error.message);
    }
    bytes_free(&text);
    session_destroy(&session);
    return 0;
}
