#include "players/gallery_bots.h"
#include "saving.h"
#include "testing.h"

#include "cli/commands.h"

#include <string.h>

static SaveGame played(int32_t mode, int32_t commands) {
    SaveGame save = saving_begin(7, mode);
    saving_play(&save, &(Random){7}, commands);
    return save;
}

static void expect_refusal(const Path *path, const char *cause) {
    Error error = {0};
    assert_false(command_verify(&(Arguments){.shell.file = path->text}, &error));
    assert_contains(error.message, path->text);
    assert_contains(error.message, cause);
}

static void a_run_with_halts_and_retries_verifies(void **state) {
    SaveGame save = saving_begin(7, MODE_CLASSIC);
    Random random = {7};
    for (int32_t i = 0; i < 3; i++) {
        saving_play(&save, &random, 20 * TICKS_PER_SECOND);
        run_apply(&save.run, &(GalleryCommand){.kind = COMMAND_RETRY});
    }
    assert_true(save.run.played_ticks < 60 * TICKS_PER_SECOND);
    saving_write_replay(*state, &save.run);
    assert_int_equal(saving_verify(*state, LATEST_REPLAY), save.run.played_ticks);
    save_game_destroy(&save);
}

static void a_replay_plays_by_its_own_tuning(void **state) {
    SaveGame save = saving_begin(7, MODE_CLASSIC);
    ((GalleryContent *)save.run.content)->tuning.walk_speed *= 0.5F;
    saving_play(&save, &(Random){7}, 5 * TICKS_PER_SECOND);
    saving_write_replay(*state, &save.run);
    saving_verify(*state, LATEST_REPLAY);
    assert_false(run_has_built_in_content(&save.run));

    ((GalleryContent *)save.run.content)->tuning.walk_speed *= 2.0F;
    const Path path = saving_write_replay(*state, &save.run);
    expect_refusal(&path, "differs from the recording in second 1");
    save_game_destroy(&save);
}

// The last of these is after the last hash in the log.
static void the_first_difference_is_named_by_its_second(void **state) {
    for (int32_t second = 1; second <= 6; second++) {
        SaveGame save = saving_begin(7, MODE_CLASSIC);
        while (save.run.played_ticks < 5 * TICKS_PER_SECOND + 30) {
            run_apply(&save.run, &(GalleryCommand){0});
            ((GalleryState *)save.run.state)->retries +=
                save.run.played_ticks == (second - 1) * TICKS_PER_SECOND + 10;
        }
        const Path path = saving_write_replay(*state, &save.run);
        expect_refusal(&path, phrase("in second %d", second).text);
        save_game_destroy(&save);
    }
}

static void a_command_out_of_range_is_never_carried_out(void **state) {
    SaveGame save = saving_begin(7, MODE_CLASSIC);
    run_apply(&save.run, &(GalleryCommand){.guns[0].aim.pitch = angle_from_degrees(120.0)});
    run_apply(&save.run, &(GalleryCommand){0});
    const Path path = saving_write_replay(*state, &save.run);
    expect_refusal(&path, "in second 1");
    save_game_destroy(&save);
}

static void a_replay_goes_on_past_the_limit_of_format_1(void **state) {
    SaveGame save = played(MODE_CLASSIC, 2 * TICKS_PER_SECOND);
    Random random = {1};
    while (save.run.log.end.size < 9 << 20 && !save.run.log.is_full) {
        const Aim aim = {(Angle)random_next(&random), (Angle)random_below(&random, 1 << 29)};
        run_apply(&save.run, &(GalleryCommand){.kind = COMMAND_HALT,
                                               .guns[0].aim = aim,
                                               .guns[0].clicked = true,
                                               .guns[0].click.aim = aim});
    }
    saving_play(&save, &random, 2 * TICKS_PER_SECOND);
    saving_store(*state, &save);
    SaveGame loaded = saving_load(*state);
    assert_false(loaded.run.log.is_full);
    saving_write_replay(*state, &loaded.run);
    assert_int_equal(saving_verify(*state, LATEST_REPLAY), save.run.played_ticks);
    save_game_destroy(&loaded);
    save_game_destroy(&save);
}

static void a_run_that_outgrows_its_log_is_told_once_and_keeps_its_beginning(void **state) {
    SaveGame save = played(MODE_CLASSIC, 2 * TICKS_PER_SECOND);
    Saver *saver = saving_start(*state, &save);
    save.run.log.is_full = true;
    for (int32_t round = 0; round < 2; round++) {
        saving_play(&save, &(Random){1}, 2 * TICKS_PER_SECOND);
        assert_true(saving_through(saver, &save, true));
        assert_int_equal(saver_take_events(saver).log_became_full, round == 0);
    }
    saver_destroy(saver);
    saving_verify(*state, LATEST_REPLAY);
    save_game_destroy(&save);
}

static void a_replay_that_is_wrong_inside_is_refused_with_the_cause(void **state) {
    const char *const cases[][3] = {
        {"\"format\":", "\"format\":9", "newer version"},
        {"\"rules_version\":", "\"rules_version\":9", "newer version"},
        {"\"game\":\"", "\"game\":\"pin", "a game that this version of Boardwalk does not have"},
        {"\"mode\":\"", "\"mode\":\"no ", "run.mode must be one of"},
        {"\"log\":\"", "\"log\":\"?", "log must be base64"},
        {"\"log\":\"", "\"log\":\"\",\"old\":\"", "log is not a list of commands"},
        {"\"seed\":\"", "\"seed\":\"1", "in second 1"},
    };
    SaveGame save = played(MODE_CLASSIC, 300);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Path path = saving_write_replay(*state, &save.run);
        saving_edit(*state, LATEST_REPLAY, cases[i][0], cases[i][1]);
        expect_refusal(&path, cases[i][2]);
    }
    save_game_destroy(&save);
}

static void a_file_that_is_no_replay_is_refused_with_the_cause(void **state) {
    Scratch *scratch = *state;
    SaveGame save = played(MODE_CLASSIC, 300);
    saving_store(scratch, &save);
    saving_write_replay(scratch, &save.run);
    Bytes ok = scratch_read(scratch, LATEST_REPLAY);
    scratch_write(scratch, "half", ok.data, ok.size / 2);
    scratch_write(scratch, "empty", "", 0);
    scratch_write(scratch, "text", "Dear diary", strlen("Dear diary"));
    const char *const cases[][2] = {
        {"missing", "cannot read"},
        {"saves", "cannot read"},
        {"half", "cut short"},
        {"empty", "is empty"},
        {"text", "not one of Boardwalk's"},
        {CURRENT_SAVE, "not a Boardwalk replay"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Path path = path_join(&scratch->folder, cases[i][0]);
        expect_refusal(&path, cases[i][1]);
    }
    bytes_free(&ok);
    save_game_destroy(&save);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_run_with_halts_and_retries_verifies),
        scratch_test(a_replay_plays_by_its_own_tuning),
        scratch_test(the_first_difference_is_named_by_its_second),
        scratch_test(a_command_out_of_range_is_never_carried_out),
        scratch_test(a_replay_goes_on_past_the_limit_of_format_1),
        scratch_test(a_run_that_outgrows_its_log_is_told_once_and_keeps_its_beginning),
        scratch_test(a_replay_that_is_wrong_inside_is_refused_with_the_cause),
        scratch_test(a_file_that_is_no_replay_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
