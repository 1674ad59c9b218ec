#include "harness/steps.h"

#include "boardwalk/base/memory.h"

#include <string.h>
#include <unistd.h>

#define QUIETEST_SHOT 0.01F

static void expect_refusal(RunResult result, int exit_status, const char *reason) {
    assert_contains(result.err.text, reason);
    assert_string_equal(result.out.text, "");
    assert_int_equal(result.exit_status, exit_status);
}

static void expect_to_play(App *app) {
    start_playing(app);
    fire_the_first_shot(app);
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
    const App *app = *state;
    for (size_t i = 0; i < COUNT_OF(CALLS); i++) {
        expect_refusal(process_run("./boardwalk --data-dir %s %s", app->data_folder, CALLS[i][0]),
                       2, CALLS[i][1]);
    }
    assert_int_not_equal(access(app->data_folder, F_OK), 0);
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
        const RunResult plain = process_run("-u DISPLAY ./boardwalk %s", CALLS[i][0]);
        const RunResult warned =
            process_run("-u DISPLAY ./boardwalk %s %s", CALLS[i][0], CALLS[i][1]);
        assert_null(strstr(plain.err.text, "does not apply"));
        assert_contains(warned.err.text, CALLS[i][2]);
        assert_string_equal(warned.out.text, plain.out.text);
        assert_int_equal(warned.exit_status, plain.exit_status);
    }
}

static void status_before_any_play_reports_no_game_and_writes_nothing(void **state) {
    const App *app = *state;
    assert_false(app_status(app).in_progress);
    assert_int_not_equal(access(app->data_folder, F_OK), 0);
}

static void without_a_display_it_says_so_and_exits_1(void **state) {
    const App *app = *state;
    expect_refusal(process_run("-u DISPLAY ./boardwalk --data-dir %s", app->data_folder), 1,
                   "no display");
}

static void without_opengl_3_3_it_says_so_and_exits_1(void **state) {
    App *app = *state;
    app->environment = "MESA_GL_VERSION_OVERRIDE=2.1";
    app_start(app);
    app_expect_exit(app, 1);
    assert_contains(app_log().text, "needs OpenGL 3.3");
}

static void a_second_copy_on_one_data_folder_exits_1_and_the_first_plays_on(void **state) {
    App *app = *state;
    start_playing(app);
    expect_refusal(process_run("./boardwalk --data-dir %s", app->data_folder), 1,
                   "already running");
    fire_the_first_shot(app);
}

static void the_data_folder_may_have_any_name(void **state) {
    App *app = *state;
    app->data_folder = "Björn 日本/games";
    expect_to_play(app);
    assert_int_equal(access("Björn 日本/games/saves", F_OK), 0);
}

static void without_an_audio_device_it_plays_silently(void **state) {
    App *app = *state;
    app->environment = "SDL_AUDIODRIVER=absent";
    expect_to_play(app);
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
    App *app = *state;
    app->environment = "SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=mix.raw";
    expect_to_play(app);
    await(has_sound("mix.raw"));
}

static void medium_quality_plays(void **state) {
    App *app = *state;
    app->options = "--quality medium";
    expect_to_play(app);
    assert_contains(app_log().text, "quality: medium");
}

static void high_quality_plays(void **state) {
    App *app = *state;
    app->options = "--quality high";
    expect_to_play(app);
    assert_contains(app_log().text, "quality: high");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(a_wrong_call_exits_2_and_names_the_mistake),
        e2e_test(an_option_that_does_not_apply_is_named_and_changes_nothing_else),
        e2e_test(status_before_any_play_reports_no_game_and_writes_nothing),
        e2e_test(without_a_display_it_says_so_and_exits_1),
        e2e_test(without_opengl_3_3_it_says_so_and_exits_1),
        e2e_test(a_second_copy_on_one_data_folder_exits_1_and_the_first_plays_on),
        e2e_test(the_data_folder_may_have_any_name),
        e2e_test(without_an_audio_device_it_plays_silently),
        e2e_test(with_an_audio_device_a_shot_is_heard),
        e2e_test(medium_quality_plays),
        e2e_test(high_quality_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
