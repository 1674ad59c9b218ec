// Each call that writes, flushes or renames a save, its records, a replay, a row or a setting goes
// wrong in turn. The linker sends the game's calls to the C library through the wrappers here.

#include "players/range_bots.h"
#include "saving.h"
#include "testing.h"

#include "boardwalk/save/replay.h"
#include "boardwalk/settings/settings_file.h"
#include "boardwalk/stats/history_file.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef enum Fault {
    FAULT_REFUSED,
    FAULT_DISK_FULL, // Half of a write goes through, and all later calls fail.
    FAULT_KILLED,    // Half of a write goes through, and the program ends there.
} Fault;

enum {
    EXIT_KILLED = 9,
    FEWEST_CALLS = 80,
};

static Fault fault;
static int32_t faulty_call; // Counts from 1. Zero is none.
static atomic_int calls;

FILE *real_fopen(const char *path, const char *mode) __asm__("__real_fopen");
size_t real_fwrite(const void *data, size_t size, size_t count,
                   FILE *file) __asm__("__real_fwrite");
int real_fflush(FILE *file) __asm__("__real_fflush");
int real_rename(const char *from, const char *to) __asm__("__real_rename");
FILE *wrap_fopen(const char *path, const char *mode) __asm__("__wrap_fopen");
size_t wrap_fwrite(const void *data, size_t size, size_t count,
                   FILE *file) __asm__("__wrap_fwrite");
int wrap_fflush(FILE *file) __asm__("__wrap_fflush");
int wrap_fsync(int descriptor) __asm__("__wrap_fsync");
int wrap_rename(const char *from, const char *to) __asm__("__wrap_rename");

static bool is_faulty(void) {
    const int32_t call = ++calls;
    return faulty_call != 0 &&
           (call == faulty_call || (call > faulty_call && fault == FAULT_DISK_FULL));
}

static int inject_fault(void) {
    if (fault == FAULT_KILLED) {
        _exit(EXIT_KILLED);
    }
    errno = ENOSPC;
    return -1;
}

FILE *wrap_fopen(const char *path, const char *mode) {
    if (strcmp(mode, "rb") != 0 && is_faulty()) {
        inject_fault();
        return NULL;
    }
    return real_fopen(path, mode);
}

size_t wrap_fwrite(const void *data, size_t size, size_t count, FILE *file) {
    if (!is_faulty()) {
        return real_fwrite(data, size, count, file);
    }
    const size_t written = real_fwrite(data, size, fault == FAULT_REFUSED ? 0 : count / 2, file);
    real_fflush(file);
    inject_fault();
    return written;
}

int wrap_fflush(FILE *file) {
    return is_faulty() ? inject_fault() : real_fflush(file);
}

// No power is lost here, so the disk itself need not be waited for.
int wrap_fsync(int descriptor) {
    (void)descriptor;
    return is_faulty() ? inject_fault() : 0;
}

int wrap_rename(const char *from, const char *to) {
    return is_faulty() ? inject_fault() : real_rename(from, to);
}

// One drill is on the disk. A second is saved as it begins, twice in play, and at its end.
// A third has taken its place by the time that the disk is well again.
typedef enum Moment {
    MOMENT_STORED,
    MOMENT_BEGUN,
    MOMENT_EARLY,
    MOMENT_LATE,
    MOMENT_OVER,
    MOMENT_NEXT,
    MOMENT_COUNT,
} Moment;

static SaveGame saves[MOMENT_COUNT];
static Bytes replays[MOMENT_COUNT];
static Settings old_settings;
static Settings new_settings;

static void keep_moment(const GameRig *rig, Moment moment) {
    saves[moment] = save_game_create(rig->session.game->rules);
    save_game_copy(&saves[moment], &rig->session.save);
    assert_true(replay_encode(&saves[moment].run, &replays[moment], &(Error){0}));
}

static int play_two_drills(void **state) {
    range_rig_set_up(state);
    GameRig *rig = *state;
    game_rig_new_mode(rig, 1, 0);
    marksman_play(rig, MARKSMAN_PERFECT, 60);
    keep_moment(rig, MOMENT_STORED);
    game_rig_new_mode(rig, 2, 0);
    keep_moment(rig, MOMENT_BEGUN);
    for (Moment moment = MOMENT_EARLY; moment < MOMENT_OVER; moment++) {
        game_rig_play(rig, 1.0);
        keep_moment(rig, moment);
    }
    marksman_play(rig, MARKSMAN_PERFECT, 60);
    keep_moment(rig, MOMENT_OVER);
    game_rig_new_mode(rig, 3, 0);
    keep_moment(rig, MOMENT_NEXT);
    game_rig_tear_down(state);
    *state = NULL;

    old_settings = settings_defaults();
    text_format(old_settings.player, sizeof old_settings.player, "Ann");
    new_settings = old_settings;
    new_settings.countdown_seconds = 3.0;
    return 0;
}

static int forget_drills(void **state) {
    (void)state;
    for (Moment moment = 0; moment < MOMENT_COUNT; moment++) {
        save_game_destroy(&saves[moment]);
        bytes_free(&replays[moment]);
    }
    return 0;
}

static void store_the_first_drill(Scratch *scratch) {
    SaveGame unplayed = save_game_create(saves[0].run.rules);
    Error error;
    assert_true(run_begin(&unplayed.run, 0, 0, 0, &error));
    Saver *saver = saving_start(scratch, &unplayed);
    assert_true(saving_through(saver, &saves[MOMENT_STORED], true));
    saver_destroy(saver);
    assert_true(settings_store(&scratch->folder, &old_settings, &old_settings, &error));
    save_game_destroy(&unplayed);
}

typedef struct Outcome {
    Moment saved;     // The latest that was said to be on the disk.
    bool has_setting; // The same, of the new setting.
    Error told;       // The first failure that the player would have been shown.
} Outcome;

static Outcome store_the_second_drill(Scratch *scratch, Saver *saver) {
    Outcome outcome = {0};
    for (Moment moment = MOMENT_BEGUN; moment <= MOMENT_OVER; moment++) {
        if (saving_through(saver, &saves[moment],
                           moment == MOMENT_BEGUN || moment == MOMENT_OVER)) {
            outcome.saved = moment;
        } else if (outcome.told.message[0] == '\0') {
            saver_is_failing(saver, &outcome.told);
        }
    }
    Error error;
    outcome.has_setting = settings_store(&scratch->folder, &old_settings, &new_settings, &error);
    outcome.told = outcome.has_setting ? outcome.told : error;
    return outcome;
}

static bool holds_replay(const Scratch *scratch, const char *name, Moment moment) {
    return scratch_holds(scratch, name, replays[moment].data, replays[moment].size);
}

static void expect_drill_kept(Scratch *scratch, const SaveGame *loaded, const RunHistory *rows,
                              Moment end) {
    const Run *run = &saves[end].run;
    assert_non_null(
        records_of_run(scoreboard_find(&loaded->board, table_key_of_run(run)), run->id));
    assert_non_null(run_history_find(rows, run->id));
    const Path record =
        replay_record_path(&(Path){0}, run->rules, run->rules->mode_ids[0], run->id);
    const Path recent = replay_series_path(&(Path){0}, run->rules, SERIES_HISTORY, run->id);
    assert_true(holds_replay(scratch, record.text, end) && holds_replay(scratch, recent.text, end));
}

// Starts as the program would, and finds all that `promised` says was stored.
static void expect_to_find(Scratch *scratch, const Outcome *promised) {
    const Rules *rules = saves[0].run.rules;
    const Warnings warnings = scratch_warnings(scratch);
    const Settings settings = settings_load(&scratch->folder, warnings);
    assert_true(!settings_differ(&settings, &new_settings) ||
                (!settings_differ(&settings, &old_settings) && !promised->has_setting));
    RunHistory rows = run_history_create(rules->history);
    history_file_load(&rows, &scratch->folder, rules, warnings);
    assert_string_equal(scratch->warnings, "");

    SaveGame loaded = save_game_create(rules);
    assert_int_equal(save_game_load(&loaded, &scratch->folder, SAVE_READ_WRITE, warnings),
                     SAVE_LOADED);
    bool is_as_promised = false;
    for (Moment moment = promised->saved; moment < MOMENT_COUNT; moment++) {
        is_as_promised |= loaded.run.id == saves[moment].run.id &&
                          loaded.run.played_ticks == saves[moment].run.played_ticks;
    }
    assert_true(is_as_promised);
    // A run is saved even if its log cannot be, which only a failure that was told leads to.
    assert_true(scratch->warnings[0] == '\0' ||
                (promised->told.message[0] != '\0' && loaded.run.log.lost));

    bool has_a_latest_replay = false;
    for (Moment moment = 0; moment < MOMENT_COUNT; moment++) {
        has_a_latest_replay |= holds_replay(scratch, "replays/range-latest.replay", moment);
    }
    assert_true(has_a_latest_replay);
    expect_drill_kept(scratch, &loaded, &rows, MOMENT_STORED);
    if (promised->saved >= MOMENT_OVER) {
        expect_drill_kept(scratch, &loaded, &rows, MOMENT_OVER);
    }
    run_history_clear(&rows);
    save_game_destroy(&loaded);
}

static Scratch copy_of(const Scratch *original, const char *name) {
    Scratch copy = {.folder = path_with_suffix(&original->folder, name)};
    Error error;
    folder_remove(&copy.folder);
    assert_true(folder_create(&copy.folder, &error));
    scratch_fill(&copy, original->folder.text);
    return copy;
}

static void arm(int32_t call) {
    calls = 0;
    faulty_call = call;
}

// Returns false once the call is past the last.
static bool fail_a_call(const Scratch *stored, int32_t call) {
    Scratch scratch = copy_of(stored, " failing");
    Saver *saver = saving_start(&scratch, &saves[MOMENT_STORED]);
    saver_flush(saver);
    arm(call);
    const Outcome outcome = store_the_second_drill(&scratch, saver);
    const bool struck = calls >= call;
    arm(0);
    if (outcome.saved != MOMENT_OVER || !outcome.has_setting) {
        assert_contains(outcome.told.message, scratch.folder.text);
        assert_contains(outcome.told.message, "No space left on device");
    }
    Scratch if_it_ended_here = copy_of(&scratch, " ended");
    expect_to_find(&if_it_ended_here, &outcome);

    Error error;
    assert_true(saving_through(saver, &saves[MOMENT_NEXT], true) &&
                settings_store(&scratch.folder, &old_settings, &new_settings, &error));
    saver_destroy(saver);
    expect_to_find(&scratch, &(Outcome){.saved = MOMENT_NEXT, .has_setting = true});
    return struck;
}

static bool kill_at_a_call(const Scratch *stored, int32_t call) {
    Scratch scratch = copy_of(stored, " killed");
    const pid_t child = fork();
    if (child == 0) {
        Saver *saver = saving_start(&scratch, &saves[MOMENT_STORED]);
        arm(call);
        store_the_second_drill(&scratch, saver);
        _exit(0);
    }
    int status = 0;
    assert_true(waitpid(child, &status, 0) == child && WIFEXITED(status));
    expect_to_find(&scratch, &(Outcome){0});

    // The next start makes good the row and the replays of a run that was saved as over.
    SaveGame loaded = save_game_create(saves[0].run.rules);
    save_game_load(&loaded, &scratch.folder, SAVE_READ_WRITE, scratch_warnings(&scratch));
    saver_destroy(saving_start(&scratch, &loaded));
    if (save_game_hash(&loaded) == save_game_hash(&saves[MOMENT_OVER])) {
        expect_to_find(&scratch, &(Outcome){.saved = MOMENT_OVER});
    }
    save_game_destroy(&loaded);
    return WEXITSTATUS(status) == EXIT_KILLED;
}

static void try_each_call(Scratch *scratch, Fault kind) {
    store_the_first_drill(scratch);
    fault = kind;
    int32_t call = 1;
    while (kind == FAULT_KILLED ? kill_at_a_call(scratch, call) : fail_a_call(scratch, call)) {
        call += SWEEP_STEP;
    }
    assert_true(call > FEWEST_CALLS);
}

static void any_one_call_may_be_refused(void **state) {
    try_each_call(*state, FAULT_REFUSED);
}

static void the_disk_may_fill_at_any_call(void **state) {
    try_each_call(*state, FAULT_DISK_FULL);
}

static void the_program_may_be_killed_at_any_call(void **state) {
    try_each_call(*state, FAULT_KILLED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(any_one_call_may_be_refused),
        scratch_test(the_disk_may_fill_at_any_call),
        scratch_test(the_program_may_be_killed_at_any_call),
    };
    return cmocka_run_group_tests(tests, play_two_drills, forget_drills);
}
