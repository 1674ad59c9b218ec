#include "app.h"

#include "boardwalk/base/memory.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Longer than the game ignores the pointer for, after it gets the focus.
#define REST_SECONDS 0.3

enum {
    // One that is under way, one that reads the input, and one in which a tick is sure to pass.
    FRAMES_TO_ACT = 3,
};

// Nothing may reach the user's desktop, or take its settings.
static void isolate(const char *home) {
    static const char *const UNWANTED[] = {
        "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME",
        "XMODIFIERS",      "SDL_VIDEODRIVER", "SDL_IM_MODULE",   "IBUS_ADDRESS",  "SPEECHD_ADDRESS",
    };
    for (size_t i = 0; i < COUNT_OF(UNWANTED); i++) {
        unsetenv(UNWANTED[i]);
    }
    setenv("HOME", home, 1);
    setenv("LANGUAGE", "en", 1);
    // Beside the user's screen reader, the game would start a speech service in this home.
    setenv("SPEECHD_CMD", "/bin/false", 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    // The preloaded library is loaded ahead of the sanitizer, and replaces none of its allocator.
    // The leak check of GCC 12 can misread a driver's thread-local storage, and crash at exit.
    setenv("ASAN_OPTIONS", "verify_asan_link_order=0:intercept_tls_get_addr=0", 1);
    setenv("TSAN_OPTIONS", "suppressions='" SUPPRESSIONS_PATH "'", 1);
}

static int set_up(void **state, bool two_displays) {
    App *app = memory_new(sizeof *app);
    *state = app;
    *app = (App){.data_folder = "data",
                 .environment = "",
                 .arguments = "gallery --size 640x480 --seed 1",
                 .options = "",
                 .game_id = "gallery",
                 .folder = {P_tmpdir "/boardwalk-e2e-XXXXXX"}};
    assert_non_null(mkdtemp(app->folder.text));
    assert_int_equal(chdir(app->folder.text), 0);
    // LD_PRELOAD cannot name a path with a space in it, which the build's may have.
    assert_int_equal(symlink(PRELOAD_PATH, "preload.so"), 0);
    assert_int_equal(symlink(BOARDWALK_PATH, "boardwalk"), 0);
    assert_int_equal(mkfifo("commands", S_IRUSR | S_IWUSR), 0);
    app->commands = fopen("commands", "r+e");
    // Each launch adds to the one log, and these read on from where they are.
    app->phases = fopen("game.log", "a+e");
    app->replies = fopen("game.log", "re");
    isolate(app->folder.text);
    desktop_open(&app->desktop, two_displays);
    return 0;
}

int app_set_up(void **state) {
    return set_up(state, false);
}

int app_set_up_two_displays(void **state) {
    return set_up(state, true);
}

// A sanitizer's findings, leaks included, show in the exit status and in the log.
static bool exits_with(App *app, int exit_status) {
    const int actual = process_await_exit(app->game);
    app->game = 0;
    if (actual != exit_status) {
        fprintf(stderr, "%sexpected the exit status %d, and got %d\n", app_log().text, exit_status,
                actual);
    }
    return actual == exit_status;
}

int app_tear_down(void **state) {
    App *app = *state;
    const bool ended_well = app->game == 0 || (kill(app->game, SIGTERM) == 0 && exits_with(app, 0));
    desktop_close(&app->desktop);
    fclose(app->commands);
    fclose(app->phases);
    fclose(app->replies);
    folder_remove(&app->folder);
    const bool is_gone = !file_exists(&app->folder);
    free(app);
    return ended_well && is_gone ? 0 : -1;
}

// Reads on to the next line that has this prefix, and gives the rest of it.
static bool next_line(FILE *log, const char *prefix, Text *rest) {
    char line[1024];
    clearerr(log);
    while (fgets(line, sizeof line, log) != NULL) {
        if (strncmp(line, prefix, strlen(prefix)) == 0) {
            line[strcspn(line, "\n")] = '\0';
            text_format(rest->text, sizeof rest->text, "%s", line + strlen(prefix));
            return true;
        }
    }
    return false;
}

Text app_log(void) {
    return process_run("grep -v ^preload: game.log").out;
}

void app_start(App *app) {
    app->game =
        process_start(WITH_PRELOAD "%s ./boardwalk %s --verbose --data-dir '%s' %s 2>>game.log",
                      app->environment, app->arguments, app->data_folder, app->options);
}

void app_open(App *app, const char *arguments, const char *phase) {
    app->arguments = arguments;
    app_start(app);
    app_expect_phase(app, "loading");
    app_expect_phase(app, phase);
    await(strtol(process_run("xdotool getactivewindow getwindowpid").out.text, NULL, 10) ==
          app->game);
    app->window = desktop_active_window();
    sleep_seconds(REST_SECONDS);
}

void app_launch(App *app) {
    app_open(app, app->arguments, "waiting");
    app_expect_rest(app);
}

void app_close(App *app) {
    kill(app->game, SIGTERM);
    app_expect_exit(app, 0);
}

void app_expect_phase(App *app, const char *name) {
    const double deadline = seconds_now() + TIMEOUT_SECONDS / 2;
    Text phase = {"no change"};
    await(next_line(app->phases, "phase: ", &phase) || seconds_now() > deadline);
    if (strcmp(phase.text, name) != 0) {
        fputs(app_log().text, stderr);
        fail_msg("expected the phase %s, and saw %s", name, phase.text);
    }
}

void app_expect_countdown(App *app) {
    app_expect_phase(app, "countdown");
    app_expect_phase(app, "playing");
}

// A thread that is drawing or saving is busy even while the machine has no time for it.
static bool is_at_rest(App *app) {
    const int frames = app_read(app).frames;
    sleep_seconds(REST_SECONDS);
    return process_usage(app->game).busy_threads == 0 && app_read(app).frames == frames;
}

void app_expect_rest(App *app) {
    await(is_at_rest(app));
    Text phase;
    if (next_line(app->phases, "phase: ", &phase)) {
        fputs(app_log().text, stderr);
        fail_msg("expected no change of phase, and saw %s", phase.text);
    }
}

Status app_expect_pause(App *app) {
    app_expect_phase(app, "waiting");
    app_expect_rest(app);
    return app_status(app);
}

void app_expect_exit(App *app, int exit_status) {
    assert_true(exits_with(app, exit_status));
    assert_int_equal(fseek(app->phases, 0, SEEK_END), 0);
}

void app_await_frames(App *app) {
    const int frames = app_read(app).frames;
    await(app_read(app).frames >= frames + FRAMES_TO_ACT);
}

Readings app_send(App *app, const char *command) {
    fprintf(app->commands, "%s\n", command);
    fflush(app->commands);
    Text reply;
    await(next_line(app->replies, "preload: ", &reply));
    Readings readings = {0};
    assert_int_equal(sscanf(reply.text,
                            "%d frames, %d rumbles, pointer %d, awake %d, pixel %x, gyroscope %d, "
                            "reports %d, timer %d, audio %d",
                            &readings.frames, &readings.rumbles, &readings.holds_pointer,
                            &readings.holds_off_screen_saver, &readings.watched_color,
                            &readings.has_gyroscope_on, &readings.asks_for_extended_reports,
                            &readings.asks_for_fast_timer, &readings.audio_devices_opened),
                     9);
    return readings;
}

Readings app_read(App *app) {
    return app_send(app, "read");
}

Status app_status(const App *app) {
    return status_read(app->data_folder, app->game_id);
}
