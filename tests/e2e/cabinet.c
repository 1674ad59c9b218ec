#include "cabinet.h"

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
        "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
        "XDG_CACHE_HOME",  "XMODIFIERS",      "SDL_VIDEODRIVER",
    };
    for (size_t i = 0; i < COUNT_OF(UNWANTED); i++) {
        unsetenv(UNWANTED[i]);
    }
    setenv("HOME", home, 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    // The puppet is loaded ahead of the sanitizer, and replaces none of its allocator.
    setenv("ASAN_OPTIONS", "verify_asan_link_order=0", 1);
    setenv("TSAN_OPTIONS", "suppressions='" SUPPRESSIONS_PATH "'", 1);
}

static int set_up(void **state, bool two_displays) {
    Cabinet *cabinet = memory_new(sizeof *cabinet);
    *state = cabinet;
    *cabinet = (Cabinet){.data_folder = "data",
                         .environment = "",
                         .opening = "gallery --size 640x480 --seed 1",
                         .options = "",
                         .game_id = "gallery",
                         .folder = {P_tmpdir "/boardwalk-e2e-XXXXXX"}};
    assert_non_null(mkdtemp(cabinet->folder.text));
    assert_int_equal(chdir(cabinet->folder.text), 0);
    // LD_PRELOAD cannot name a path with a space in it, which the build's may have.
    assert_int_equal(symlink(PUPPET_PATH, "puppet.so"), 0);
    assert_int_equal(symlink(BOARDWALK_PATH, "boardwalk"), 0);
    assert_int_equal(mkfifo("strings", S_IRUSR | S_IWUSR), 0);
    cabinet->commands = fopen("strings", "r+e");
    // Each launch adds to the one log, and these read on from where they are.
    cabinet->phases = fopen("game.log", "a+e");
    cabinet->replies = fopen("game.log", "re");
    isolate(cabinet->folder.text);
    desktop_open(&cabinet->desktop, two_displays);
    return 0;
}

int cabinet_set_up(void **state) {
    return set_up(state, false);
}

int cabinet_set_up_two_displays(void **state) {
    return set_up(state, true);
}

// A sanitizer's findings, leaks included, show in the exit status and in the log.
static bool exits_with(Cabinet *cabinet, int exit_status) {
    const int actual = process_await_exit(cabinet->game);
    cabinet->game = 0;
    if (actual != exit_status) {
        fprintf(stderr, "%sexpected the exit status %d, and got %d\n", cabinet_log().text,
                exit_status, actual);
    }
    return actual == exit_status;
}

int cabinet_tear_down(void **state) {
    Cabinet *cabinet = *state;
    const bool ended_well =
        cabinet->game == 0 || (kill(cabinet->game, SIGTERM) == 0 && exits_with(cabinet, 0));
    desktop_close(&cabinet->desktop);
    fclose(cabinet->commands);
    fclose(cabinet->phases);
    fclose(cabinet->replies);
    folder_remove(&cabinet->folder);
    const bool is_gone = !file_exists(&cabinet->folder);
    free(cabinet);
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

Text cabinet_log(void) {
    return process_run("grep -v ^puppet: game.log").out;
}

void cabinet_start(Cabinet *cabinet) {
    cabinet->game = process_start(
        WITH_PUPPET "%s ./boardwalk %s --verbose --data-dir '%s' %s 2>>game.log",
        cabinet->environment, cabinet->opening, cabinet->data_folder, cabinet->options);
}

void cabinet_open(Cabinet *cabinet, const char *opening, const char *phase) {
    cabinet->opening = opening;
    cabinet_start(cabinet);
    cabinet_expect_phase(cabinet, "loading");
    cabinet_expect_phase(cabinet, phase);
    await(strtol(process_run("xdotool getactivewindow getwindowpid").out.text, NULL, 10) ==
          cabinet->game);
    cabinet->window = desktop_active_window();
    let_pass(REST_SECONDS);
}

void cabinet_launch(Cabinet *cabinet) {
    cabinet_open(cabinet, cabinet->opening, "waiting");
    cabinet_expect_rest(cabinet);
}

void cabinet_close(Cabinet *cabinet) {
    kill(cabinet->game, SIGTERM);
    cabinet_expect_exit(cabinet, 0);
}

void cabinet_expect_phase(Cabinet *cabinet, const char *name) {
    const double deadline = seconds_now() + PATIENCE_SECONDS / 2;
    Text phase = {"no change"};
    await(next_line(cabinet->phases, "phase: ", &phase) || seconds_now() > deadline);
    if (strcmp(phase.text, name) != 0) {
        fputs(cabinet_log().text, stderr);
        fail_msg("expected the phase %s, and saw %s", name, phase.text);
    }
}

void cabinet_expect_countdown(Cabinet *cabinet) {
    cabinet_expect_phase(cabinet, "countdown");
    cabinet_expect_phase(cabinet, "playing");
}

// A thread that is drawing or saving is busy even while the machine has no time for it.
static bool is_at_rest(Cabinet *cabinet) {
    const int frames = cabinet_puppet(cabinet, "count").frames;
    let_pass(REST_SECONDS);
    return process_usage(cabinet->game).busy_threads == 0 &&
           cabinet_puppet(cabinet, "count").frames == frames;
}

void cabinet_expect_rest(Cabinet *cabinet) {
    await(is_at_rest(cabinet));
    Text phase;
    if (next_line(cabinet->phases, "phase: ", &phase)) {
        fputs(cabinet_log().text, stderr);
        fail_msg("expected no change of phase, and saw %s", phase.text);
    }
}

Status cabinet_expect_pause(Cabinet *cabinet) {
    cabinet_expect_phase(cabinet, "waiting");
    cabinet_expect_rest(cabinet);
    return cabinet_status(cabinet);
}

void cabinet_expect_exit(Cabinet *cabinet, int exit_status) {
    assert_true(exits_with(cabinet, exit_status));
    assert_int_equal(fseek(cabinet->phases, 0, SEEK_END), 0);
}

void cabinet_await_frames(Cabinet *cabinet) {
    const int frames = cabinet_puppet(cabinet, "count").frames;
    await(cabinet_puppet(cabinet, "count").frames >= frames + FRAMES_TO_ACT);
}

Counts cabinet_puppet(Cabinet *cabinet, const char *command) {
    fprintf(cabinet->commands, "%s\n", command);
    fflush(cabinet->commands);
    Text reply;
    await(next_line(cabinet->replies, "puppet: ", &reply));
    Counts counts = {0};
    assert_int_equal(sscanf(reply.text,
                            "%d frames, %d rumbles, pointer %d, awake %d, pixel %x, gyroscope %d, "
                            "reports %d, timer %d, audio %d",
                            &counts.frames, &counts.rumbles, &counts.holds_pointer,
                            &counts.holds_off_screen_saver, &counts.watched_color,
                            &counts.has_gyroscope_on, &counts.asks_for_extended_reports,
                            &counts.asks_for_fast_timer, &counts.audio_devices_opened),
                     9);
    return counts;
}

Status cabinet_status(const Cabinet *cabinet) {
    return status_read(cabinet->data_folder, cabinet->game_id);
}
