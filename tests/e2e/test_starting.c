#include "moves.h"

#include "boardwalk/base/memory.h"

#include <string.h>
#include <unistd.h>

#define QUIETEST_SHOT 0.01F

static void expect_refusal(Outcome outcome, int exit_status, const char *reason) {
    assert_contains(outcome.err.text, reason);
    assert_string_equal(outcome.out.text, "");
    assert_int_equal(outcome.exit_status, exit_status);
}

static void expect_to_play(Cabinet *cabinet) {
    start_playing(cabinet);
    fire_the_first_shot(cabinet);
}

static void a_wrong_call_exits_2_and_names_the_mistake(void **state) {
    static const char *const CALLS[][2] = {
        {"--colour", "--colour"},
        {"pinball", "pinball"},
        {"gallery status", "status"},
        {"benchmark pinball", "pinball"},
        {"benchmark range snail", "snail"},
        {"--size 640", "--size"},
        {"--size 0x0", "0x0"},
        {"--seed -1", "--seed"},
        {"--seed", "--seed"},
        {"--quality ultra", "ultra"},
        {"replay", "needs a file"},
        {"--verify", "--verify"},
        {"--motion 127.0.0.1:0", "--motion needs an address"},
    };
    const Cabinet *cabinet = *state;
    for (size_t i = 0; i < COUNT_OF(CALLS); i++) {
        expect_refusal(
            process_run("./boardwalk --data-dir %s %s", cabinet->data_folder, CALLS[i][0]), 2,
            CALLS[i][1]);
    }
    assert_int_not_equal(access(cabinet->data_folder, F_OK), 0);
}

static void an_option_that_does_not_apply_is_named_and_changes_nothing_else(void **state) {
    (void)state;
    static const char *const CALLS[][3] = {
        {"status --data-dir data", "--seed 7", "--seed does not apply to status"},
        {"status --data-dir data", "--verbose", "--verbose does not apply to status"},
        {"displays", "--display 0", "--display does not apply to displays"},
        {"solve 1 2 0 3", "--data-dir data", "--data-dir does not apply to solve"},
        {"check-map absent.tmx", "--quality=low", "--quality does not apply to check-map"},
        {"replay absent --verify", "--fullscreen",
         "--fullscreen does not apply to replay --verify"},
        {"replay absent --size 640x480", "--seed 7", "--seed does not apply to replay"},
        {"benchmark snail", "--map a.tmx", "--map does not apply to benchmark"},
        {"--map a.tmx", "--picture b.png", "--map does not apply to slide"},
    };
    for (size_t i = 0; i < COUNT_OF(CALLS); i++) {
        const Outcome plain = process_run("-u DISPLAY ./boardwalk %s", CALLS[i][0]);
        const Outcome warned =
            process_run("-u DISPLAY ./boardwalk %s %s", CALLS[i][0], CALLS[i][1]);
        assert_null(strstr(plain.err.text, "does not apply"));
        assert_contains(warned.err.text, CALLS[i][2]);
        assert_string_equal(warned.out.text, plain.out.text);
        assert_int_equal(warned.exit_status, plain.exit_status);
    }
}

static void status_before_any_play_reports_no_game_and_writes_nothing(void **state) {
    const Cabinet *cabinet = *state;
    assert_false(cabinet_status(cabinet).in_progress);
    assert_int_not_equal(access(cabinet->data_folder, F_OK), 0);
}

static void without_a_display_it_says_so_and_exits_1(void **state) {
    const Cabinet *cabinet = *state;
    expect_refusal(process_run("-u DISPLAY ./boardwalk --data-dir %s", cabinet->data_folder), 1,
                   "no display");
}

static void without_opengl_3_3_it_says_so_and_exits_1(void **state) {
    Cabinet *cabinet = *state;
    cabinet->environment = "MESA_GL_VERSION_OVERRIDE=2.1";
    cabinet_start(cabinet);
    cabinet_expect_exit(cabinet, 1);
    assert_contains(cabinet_log().text, "needs OpenGL 3.3");
}

static void a_second_copy_on_one_data_folder_exits_1_and_the_first_plays_on(void **state) {
    Cabinet *cabinet = *state;
    start_playing(cabinet);
    expect_refusal(process_run("./boardwalk --data-dir %s", cabinet->data_folder), 1,
                   "already running");
    fire_the_first_shot(cabinet);
}

static void the_data_folder_may_have_any_name(void **state) {
    Cabinet *cabinet = *state;
    cabinet->data_folder = "Björn 日本/games";
    expect_to_play(cabinet);
    assert_int_equal(access("Björn 日本/games/saves", F_OK), 0);
}

static void without_an_audio_device_it_plays_silently(void **state) {
    Cabinet *cabinet = *state;
    cabinet->environment = "SDL_AUDIODRIVER=absent";
    expect_to_play(cabinet);
}

static bool has_sound(const char *path) {
    FILE *mix = fopen(path, "rb");
    if (mix == NULL) {
        return false;
    }
    float sample = 0.0F;
    bool heard = false;
    while (!heard && fread(&sample, sizeof sample, 1, mix) == 1) {
        heard = sample > QUIETEST_SHOT;
    }
    fclose(mix);
    return heard;
}

static void with_an_audio_device_a_shot_is_heard(void **state) {
    Cabinet *cabinet = *state;
    cabinet->environment = "SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=mix.raw";
    expect_to_play(cabinet);
    await(has_sound("mix.raw"));
}

static void medium_quality_plays(void **state) {
    Cabinet *cabinet = *state;
    cabinet->options = "--quality medium";
    expect_to_play(cabinet);
    assert_contains(cabinet_log().text, "quality: medium");
}

static void high_quality_plays(void **state) {
    Cabinet *cabinet = *state;
    cabinet->options = "--quality high";
    expect_to_play(cabinet);
    assert_contains(cabinet_log().text, "quality: high");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cabinet_test(a_wrong_call_exits_2_and_names_the_mistake),
        cabinet_test(an_option_that_does_not_apply_is_named_and_changes_nothing_else),
        cabinet_test(status_before_any_play_reports_no_game_and_writes_nothing),
        cabinet_test(without_a_display_it_says_so_and_exits_1),
        cabinet_test(without_opengl_3_3_it_says_so_and_exits_1),
        cabinet_test(a_second_copy_on_one_data_folder_exits_1_and_the_first_plays_on),
        cabinet_test(the_data_folder_may_have_any_name),
        cabinet_test(without_an_audio_device_it_plays_silently),
        cabinet_test(with_an_audio_device_a_shot_is_heard),
        cabinet_test(medium_quality_plays),
        cabinet_test(high_quality_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
