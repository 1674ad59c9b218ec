// Bots on one stage of the Midway, seed after seed, and what the stage must show.
#ifndef BOARDWALK_TESTS_SUPPORT_PLAYERS_STAGE_TRIAL_H
#define BOARDWALK_TESTS_SUPPORT_PLAYERS_STAGE_TRIAL_H

#include "games/gallery/view/bots/bot.h"

enum {
    TRIAL_SEEDS = 10,
};

typedef struct Scores {
    int32_t least;
    int32_t median;
    int32_t most;
} Scores;

typedef struct Trial {
    int32_t medal_points[MEDAL_COUNT];
    Scores bots[BOT_KIND_COUNT];
    // Of the expert, on the first seed.
    int32_t devices[DEVICE_COUNT];
    int32_t difficulties[DIFFICULTY_COUNT];
    int32_t idle;
    // The expert's, over all its seeds.
    Scores ticks;
    Scores accuracy_percent;
    bool novice_must_win;
} Trial;

// Begins the stage that `check-stage` would, on the first seed. The caller destroys the run.
bool trial_begin(Run *run, const char *stage, Error *error);

// The novice plays only where it must win, unless `in_full`.
Trial trial_hold(Run *run, bool in_full);

// The first requirement that is not met, or NULL.
const char *trial_fault(const Trial *trial);

#endif
