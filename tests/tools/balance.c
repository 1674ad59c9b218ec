// balance STAGE...: has the bots play each stage, by id or file, on ten seeds, and proposes medals.
// It fails if a stage does not meet a requirement.

#include "players/stage_trial.h"

#include "boardwalk/base/integer.h"

#include <stdlib.h>

enum {
    GOLD_PERCENT = 85,   // Of the expert's worst.
    SILVER_PERCENT = 58, // Of gold.
    BRONZE_PERCENT = 90, // Of the novice's worst, and between these shares of silver:
    LEAST_BRONZE_PERCENT = 20,
    MOST_BRONZE_PERCENT = 60,
    ROUNDING = 100,
};

static int32_t percent_of(int32_t points, int32_t percent) {
    return points * percent / 100 / ROUNDING * ROUNDING;
}

static int32_t just_above(int32_t points) {
    return percent_of(points, 105) + ROUNDING;
}

static void propose_medals(const Trial *trial) {
    const int32_t gold = percent_of(trial->bots[BOT_EXPERT].least, GOLD_PERCENT);
    const int32_t silver =
        int_max(percent_of(gold, SILVER_PERCENT), just_above(trial->bots[BOT_SPRAY].most));
    const int32_t bronze =
        int_clamp(percent_of(trial->bots[BOT_NOVICE].least, BRONZE_PERCENT),
                  trial->novice_must_win ? 0 : percent_of(silver, LEAST_BRONZE_PERCENT),
                  percent_of(silver, MOST_BRONZE_PERCENT));
    printf("  medals  [%d, %d, %d], proposed [%d, %d, %d]\n", trial->medal_points[MEDAL_BRONZE],
           trial->medal_points[MEDAL_SILVER], trial->medal_points[MEDAL_GOLD],
           int_max(bronze, just_above(trial->idle)), silver, gold);
}

static void print_trial(const Trial *trial) {
    for (BotKind kind = 0; kind < BOT_KIND_COUNT; kind++) {
        const Scores scores = trial->bots[kind];
        printf("  %-7s %6d %6d %6d", BOT_NAMES[kind], scores.least, scores.median, scores.most);
        if (kind == BOT_EXPERT) {
            printf("  in %d to %d s, hitting %d to %d%%", trial->ticks.least / TICKS_PER_SECOND,
                   trial->ticks.most / TICKS_PER_SECOND, trial->accuracy_percent.least,
                   trial->accuracy_percent.most);
        }
        puts("");
    }
    printf("  seed 1  mouse %d, keys %d, pad %d, touch %d, easy %d, hard %d, idle %d\n",
           trial->devices[DEVICE_MOUSE], trial->devices[DEVICE_KEYBOARD],
           trial->devices[DEVICE_PAD], trial->devices[DEVICE_TOUCH],
           trial->difficulties[DIFFICULTY_EASY], trial->difficulties[DIFFICULTY_HARD], trial->idle);
    propose_medals(trial);
}

static bool balance(const char *stage) {
    Run run;
    Error error;
    const char *fault = error.message;
    if (trial_begin(&run, stage, &error)) {
        const Trial trial = trial_hold(&run, true);
        fault = trial_fault(&trial);
        printf("%s: %s\n", stage, fault != NULL ? fault : "ok");
        print_trial(&trial);
    } else {
        fprintf(stderr, "%s\n", fault);
    }
    run_destroy(&run);
    return fault == NULL;
}

int main(int argc, char **argv) {
    bool all_hold = argc > 1;
    if (!all_hold) {
        fputs("usage: balance STAGE...\n", stderr);
    }
    for (int i = 1; i < argc; i++) {
        all_hold &= balance(argv[i]);
    }
    return all_hold ? EXIT_SUCCESS : EXIT_FAILURE;
}
