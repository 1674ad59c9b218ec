#include "harness/widgets.h"

#include "games/range/rules/play.h"

#include "boardwalk/save/save_game.h"
#include "boardwalk/stats/history_file.h"

#include <stb_image.h>

#include <signal.h>
#include <string.h>

#define WINDOW "--size 640x480"

static App *set_up_range(void **state) {
    App *app = *state;
    app->game_id = "range";
    write_data_file(app, "settings.ini", "[game]\ncountdown = 0.5\n");
    return app;
}

static Path data_folder_of(const App *app) {
    Path folder;
    assert_true(path_from_text(app->data_folder, &folder, &(Error){0}));
    return folder;
}

// No test can spare a whole minute. This is what a kill would leave near the end of one.
static void save_a_run_near_its_end(const App *app) {
    const Path folder = data_folder_of(app);
    SaveGame save = save_game_create(&RANGE_RULES);
    Error error;
    assert_true(run_begin(&save.run, 1, 1, 0, &error));
    while (save.run.played_ticks < DRILL_USUAL_SECONDS * TICKS_PER_SECOND - TICKS_PER_SECOND / 2) {
        run_apply(&save.run, &(RangeCommand){0});
    }
    assert_true(save_game_store_log(&save, &folder, &(LogMark){0}, &error) &&
                save_game_store(&save, &folder, SAVE_KEEP_PREVIOUS, &error));
    save_game_destroy(&save);
}

static int32_t count_in_stats(const App *app, const char *part) {
    const Path folder = data_folder_of(app);
    const Path path = history_file_path(&folder, &RANGE_RULES);
    Bytes text = {0};
    int32_t count = 0;
    file_read(&path, HISTORY_SIZE_LIMIT, &text, &(Error){0});
    for (size_t at = 0; at < text.size; at++) {
        count += strncmp((const char *)text.data + at, part, strlen(part)) == 0;
    }
    bytes_free(&text);
    return count;
}

static void expect_restart(App *app) {
    app_expect_phase(app, "loading");
    app_expect_phase(app, "waiting");
    app_expect_countdown(app);
}

static void kill_game(App *app) {
    kill(app->game, SIGKILL);
    app_expect_exit(app, KILLED_BY_SIGNAL + SIGKILL);
}

static void one_key_restarts_and_a_named_drill_resumes_or_asks(void **state) {
    App *app = set_up_range(state);
    app_open(app, "--drill gulls " WINDOW, "waiting");
    continue_playing(app);
    fire_the_first_shot(app);
    xdotool("key r");
    app_expect_phase(app, "waiting");
    expect_restart(app);
    await(app_status(app).in_progress && app_status(app).shots == 0);
    assert_contains(app_status(app).printed.text, "\"paused\":\tfalse");
    kill_game(app);

    app_open(app, "--drill static-1 " WINDOW, "menu");
    app_close(app);
    app_open(app, "--drill DYNAMIC-2 " WINDOW, "waiting");
    await(strstr(app_status(app).printed.text, "\"paused\":\ttrue") != NULL);
    assert_contains(app_status(app).printed.text, "Gulls");
    assert_int_equal(count_in_stats(app, "\n"), 0);
}

static void a_resumed_run_gets_one_flagged_row_and_can_be_watched(void **state) {
    App *app = set_up_range(state);
    save_a_run_near_its_end(app);
    app_open(app, "range " WINDOW, "waiting");
    continue_playing(app);
    app_expect_phase(app, "waiting");
    await(count_in_stats(app, ",yes,") == 1);
    kill_game(app);

    app_open(app, "range " WINDOW, "waiting");
    choose_widget(app, "Watch");
    app_expect_phase(app, "loading");
    app_expect_phase(app, "menu");
    xdotool("key Escape");
    app_expect_phase(app, "waiting");
    xdotool("key Return");
    expect_restart(app);
    app_close(app);
    assert_int_equal(count_in_stats(app, "\n"), 2);
}

enum {
    PICTURE_SIDE = 14,
};

// The pixels around the middle of the window: # is the colour, o is black, and a dot is neither.
typedef struct Picture {
    const char *code;
    const char *size;
    uint32_t color;
    const char *rows[PICTURE_SIDE];
} Picture;

static const Picture PICTURES[] = {
    {"0;P;c;1;h;0;0l;4;0o;2;0a;1;0f;0;1b;0",
     "640x480",
     0x00FF00,
     {"..............", "......##......", "......##......", "......##......", "......##......",
      "..............", ".####....####.", ".####....####.", "..............", "......##......",
      "......##......", "......##......", "......##......", ".............."}},
    {"0;s;1;P;c;5;o;1;d;1;z;3;f;0;0b;0;1b;0;S;s;0.628;o;1",
     "701x533",
     0x00FFFF,
     {"..............", "..............", "..............", "..............", "....ooooo.....",
      "....o###o.....", "....o###o.....", "....o###o.....", "....ooooo.....", "..............",
      "..............", "..............", "..............", ".............."}},
    // It was made on a screen 768 high, so here its lines of 5 are 3 long.
    {"CSvbPubOq37zTGqtsPTP5QTrp5CB4xFXiKRLfzJsm49ZRe",
     "640x480",
     0xFF0000,
     {"..............", "..............", "..............", "..............", "......#.......",
      "......#.......", "....#####.....", "......#.......", "......#.......", "..............",
      "..............", "..............", "..............", ".............."}},
};

typedef struct Screenshot {
    uint8_t *pixels;
    int width;
    int height;
} Screenshot;

static Screenshot photograph(App *app, const char *drill, const char *size) {
    app_open(app, phrase("--drill %s --size %s", drill, size).text, "waiting");
    continue_playing(app);
    xdotool("key F12");
    await(process_run("ls data/screenshots/*.png").exit_status == 0);
    app_close(app);
    process_run("mv data/screenshots/*.png picture.png");
    Path path;
    Bytes png = {0};
    Screenshot shot = {0};
    assert_true(path_from_text("picture.png", &path, &(Error){0}));
    assert_int_equal(file_read(&path, 1 << 24, &png, &(Error){0}), FILE_READ);
    shot.pixels =
        stbi_load_from_memory(png.data, (int)png.size, &shot.width, &shot.height, NULL, 3);
    assert_non_null(shot.pixels);
    bytes_free(&png);
    return shot;
}

static uint32_t color_at(const Screenshot *shot, int x, int y) {
    const uint8_t *pixel = shot->pixels + (ptrdiff_t)3 * (y * shot->width + x);
    return (uint32_t)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

static void expect_picture(const Screenshot *shot, const Picture *picture) {
    const int left = shot->width / 2 - PICTURE_SIDE / 2;
    const int top = shot->height / 2 - PICTURE_SIDE / 2;
    for (int y = 0; y < PICTURE_SIDE; y++) {
        char row[PICTURE_SIDE + 1] = {0};
        for (int x = 0; x < PICTURE_SIDE; x++) {
            const uint32_t color = color_at(shot, left + x, top + y);
            row[x] = ".#o"[(color == picture->color) + 2 * (color == 0)];
        }
        assert_string_equal(row, picture->rows[y]);
    }
}

static void a_pasted_crosshair_is_drawn_to_the_pixel(void **state) {
    App *app = set_up_range(state);
    for (const Picture *picture = PICTURES; picture < PICTURES + COUNT_OF(PICTURES); picture++) {
        write_data_file(
            app, "settings.ini",
            long_text("[game]\ncountdown = 0.5\n[crosshair]\ncode = %s\n", picture->code).text);
        const Screenshot shot = photograph(app, "static-1", picture->size);
        expect_picture(&shot, picture);
        stbi_image_free(shot.pixels);
    }
}

static void the_room_is_drawn_while_no_target_is_up(void **state) {
    const Screenshot shot = photograph(set_up_range(state), "footwork-1", "640x480");
    const int x = shot.width / 10;
    assert_int_not_equal(color_at(&shot, x, shot.height / 2), color_at(&shot, x, shot.height - 9));
    stbi_image_free(shot.pixels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(one_key_restarts_and_a_named_drill_resumes_or_asks),
        e2e_test(a_pasted_crosshair_is_drawn_to_the_pixel),
        e2e_test(the_room_is_drawn_while_no_target_is_up),
        e2e_test(a_resumed_run_gets_one_flagged_row_and_can_be_watched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
