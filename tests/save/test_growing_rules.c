// The gallery as a later release might have it, with a field added to its content and to its state.

#include "players/gallery_bots.h"
#include "saving.h"
#include "testing.h"

#include "boardwalk/save/replay.h"

typedef struct WindyContent {
    GalleryContent gallery;
    int32_t wind;
} WindyContent;

typedef struct WindyState {
    GalleryState gallery;
    int32_t drift; // Grows in a run of any version.
} WindyState;

enum {
    WIND = 3,
    WIND_BEFORE = 1,
};

static Rules windy;

static bool load_content(void *content, GameSetup setup, const Source *custom, Error *error) {
    ((WindyContent *)content)->wind = WIND;
    return GALLERY_RULES.load_content(content, setup, custom, error);
}

static void sync_content(Archive *archive, void *context) {
    WindyContent *content = context;
    GALLERY_RULES.sync_content(archive, content);
    if (ARCHIVE_SINCE(archive, windy.version, content->wind, WIND_BEFORE)) {
        archive_int(archive, "wind", &content->wind, 0, WIND);
    }
}

static void sync_state(Archive *archive, const void *content, void *context) {
    WindyState *state = context;
    GALLERY_RULES.sync_state(archive, content, state);
    if (ARCHIVE_SINCE(archive, windy.version, state->drift, 0)) {
        archive_int(archive, "drift", &state->drift, 0, INT32_MAX);
    }
}

static void apply(const void *content, void *state, const void *command, void *events,
                  void *scratch) {
    ((WindyState *)state)->drift += ((const WindyContent *)content)->wind;
    GALLERY_RULES.apply(content, state, command, events, scratch);
}

static int add_the_wind(void **state) {
    (void)state;
    windy = GALLERY_RULES;
    windy.version++;
    windy.content_size = sizeof(WindyContent);
    windy.state_size = sizeof(WindyState);
    windy.load_content = load_content;
    windy.sync_content = sync_content;
    windy.sync_built_in = NULL;
    windy.sync_state = sync_state;
    windy.apply = apply;
    return 0;
}

static bool plays_as_recorded(const Run *recording) {
    Run run = run_create(&windy);
    run_copy(&run, recording);
    run_rewind(&run);
    bool follows = true;
    while (follows && !run_has_caught_up(&run, recording)) {
        follows = run_follow(&run, recording);
    }
    run_destroy(&run);
    return follows;
}

static void expect_to_verify(const Scratch *scratch, const char *name) {
    const Path path = path_join(&scratch->folder, name);
    Run recording;
    Error error;
    assert_true(replay_read_of_game(&recording, &path, &windy, &error));
    assert_true(recording.played_ticks > 0 && plays_as_recorded(&recording));
    assert_true(run_has_built_in_content(&recording));
    run_destroy(&recording);
}

static SaveGame load(Scratch *scratch) {
    SaveGame save = save_game_create(&windy);
    assert_int_equal(
        save_game_load(&save, &scratch->folder, SAVE_READ_WRITE, scratch_warnings(scratch)),
        SAVE_LOADED);
    assert_string_equal(scratch->warnings, "");
    return save;
}

static void the_first_releases_replays_verify(void **state) {
    (void)state;
    static const Scratch ALL = {.folder = {FIXTURES}};
    expect_to_verify(&ALL, "format-1/replays/gallery-classic-1.replay");
    expect_to_verify(&ALL, "format-1/replays/gallery-endless-2.replay");
    expect_to_verify(&ALL, "format-1-played/" LATEST_REPLAY);
}

static void the_first_releases_run_goes_on_as_it_began_and_keeps_the_new_state(void **state) {
    Scratch *scratch = *state;
    scratch_fill(scratch, FIXTURES "/format-1-played");
    for (int32_t start = 0; start < 3; start++) {
        SaveGame save = load(scratch);
        assert_int_equal(((WindyContent *)save.run.content)->wind, WIND_BEFORE);
        assert_int_equal(((WindyState *)save.run.state)->drift, start * 300 * WIND_BEFORE);
        Saver *saver = saving_start(scratch, &save);
        saving_play(&save, &(Random){1}, 300);
        assert_true(saving_through(saver, &save, true));
        saver_destroy(saver);
        expect_to_verify(scratch, LATEST_REPLAY);
        save_game_destroy(&save);
    }
}

static void a_new_run_has_the_new_fields_in_its_save_and_its_hashes(void **state) {
    SaveGame save = save_game_create(&windy);
    Error error;
    assert_true(run_begin(&save.run, 1, 1, MODE_CLASSIC, &error));
    saving_play(&save, &(Random){1}, 300);
    saving_store(*state, &save);
    SaveGame loaded = load(*state);
    assert_int_equal(((WindyState *)loaded.run.state)->drift, 300 * WIND);
    assert_true(plays_as_recorded(&loaded.run));
    ((WindyContent *)loaded.run.content)->wind = WIND_BEFORE;
    assert_false(plays_as_recorded(&loaded.run) || run_has_built_in_content(&loaded.run));
    save_game_destroy(&loaded);
    save_game_destroy(&save);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_releases_replays_verify),
        scratch_test(the_first_releases_run_goes_on_as_it_began_and_keeps_the_new_state),
        scratch_test(a_new_run_has_the_new_fields_in_its_save_and_its_hashes),
    };
    return cmocka_run_group_tests(tests, add_the_wind, NULL);
}
