#include "stage_trial.h"

#include "../testing.h"

#include "boardwalk/games/registry.h"
#include "cli/commands.h"
#include "cli/parse.h"
#include "games/gallery/rules/levels/scoring.h"
#include "games/gallery/rules/midway.h"

#include <stdlib.h>

enum {
    SEED_COUNT = (TRIAL_SEEDS + SWEEP_STEP - 1) / SWEEP_STEP,
};

bool trial_begin(Run *run, const char *stage, Error *error) {
    const char *const words[] = {"boardwalk", "check-stage", stage};
    Arguments arguments;
    *run = run_create(STAGE_CHECKER->game->rules);
    return arguments_parse(3, words, &arguments, warnings_to_stderr(), error) &&
           check_stage_begin(run, &arguments.shell, error);
}

static int compare(const void *first, const void *second) {
    return *(const int32_t *)first - *(const int32_t *)second;
}

static Scores sum_up(int32_t values[SEED_COUNT]) {
    qsort(values, SEED_COUNT, sizeof *values, compare);
    return (Scores){values[0], values[SEED_COUNT / 2], values[SEED_COUNT - 1]};
}

static void start_over(Run *run, int32_t seed, Difficulty difficulty) {
    run->seed = (uint64_t)seed;
    run->options.values[GALLERY_OPTION_DIFFICULTY] = (int32_t)difficulty;
    run_rewind(run);
}

static void play_seeds(Run *run, BotKind kind, Trial *trial) {
    int32_t scores[SEED_COUNT];
    int32_t ticks[SEED_COUNT];
    int32_t accuracies[SEED_COUNT];
    for (int32_t i = 0; i < SEED_COUNT; i++) {
        start_over(run, 1 + i * SWEEP_STEP, DIFFICULTY_NORMAL);
        scores[i] = bot_play(run, kind, DEVICE_MOUSE).score;
        ticks[i] = gallery_of(run).state->outro_tick;
        accuracies[i] = level_accuracy_percent(gallery_stats(gallery_of(run)));
    }
    if (kind == BOT_EXPERT) {
        trial->devices[DEVICE_MOUSE] = scores[0];
        trial->difficulties[DIFFICULTY_NORMAL] = scores[0];
        trial->ticks = sum_up(ticks);
        trial->accuracy_percent = sum_up(accuracies);
    }
    trial->bots[kind] = sum_up(scores);
}

static int32_t play_once(Run *run, Device device, Difficulty difficulty) {
    start_over(run, 1, difficulty);
    return bot_play(run, BOT_EXPERT, device).score;
}

static int32_t stand_idle(Run *run) {
    start_over(run, 1, DIFFICULTY_NORMAL);
    return bot_stand_idle(run).score;
}

Trial trial_hold(Run *run, bool in_full) {
    const Stage *stage = gallery_stage(gallery_of(run));
    Trial trial = {.novice_must_win = stage->venue == VENUE_HALL, .idle = stand_idle(run)};
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        trial.medal_points[medal] = stage->medal_points[medal];
    }
    play_seeds(run, BOT_SPRAY, &trial);
    play_seeds(run, BOT_EXPERT, &trial);
    if (in_full || trial.novice_must_win) {
        play_seeds(run, BOT_NOVICE, &trial);
    }
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        if (device != DEVICE_MOUSE) {
            trial.devices[device] = play_once(run, device, DIFFICULTY_NORMAL);
        }
    }
    trial.difficulties[DIFFICULTY_EASY] = play_once(run, DEVICE_MOUSE, DIFFICULTY_EASY);
    trial.difficulties[DIFFICULTY_HARD] = play_once(run, DEVICE_MOUSE, DIFFICULTY_HARD);
    return trial;
}

static bool all_reach(const int32_t *scores, int32_t count, int32_t points) {
    bool reach = true;
    for (int32_t i = 0; i < count; i++) {
        reach &= scores[i] >= points;
    }
    return reach;
}

const char *trial_fault(const Trial *trial) {
    const int32_t bronze = trial->medal_points[MEDAL_BRONZE];
    if (trial->bots[BOT_EXPERT].least < trial->medal_points[MEDAL_GOLD]) {
        return "the expert does not always win gold";
    }
    if (trial->bots[BOT_SPRAY].most >= trial->medal_points[MEDAL_SILVER]) {
        return "the sprayer wins silver";
    }
    if (trial->bots[BOT_EXPERT].least < 2 * trial->bots[BOT_SPRAY].most) {
        return "the expert's worst is not twice the sprayer's best";
    }
    if (trial->novice_must_win && trial->bots[BOT_NOVICE].least < bronze) {
        return "the novice does not always win bronze";
    }
    if (!all_reach(trial->devices, DEVICE_COUNT, bronze)) {
        return "it is not won with every device";
    }
    if (!all_reach(trial->difficulties, DIFFICULTY_COUNT, bronze)) {
        return "it is not won at every difficulty";
    }
    return trial->idle >= bronze ? "doing nothing wins a medal" : NULL;
}
