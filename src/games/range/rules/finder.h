// The sensitivity finder: short blind trials at five sensitivities, and what their results support.
#ifndef BOARDWALK_RANGE_RULES_FINDER_H
#define BOARDWALK_RANGE_RULES_FINDER_H

#include "boardwalk/sim/random.h"
#include "boardwalk/sim/rules.h"

#define FINDER_STEPS_PER_DEGREE 1e7

enum {
    FINDER_LEVELS = 5,
    FINDER_ROUNDS = 6, // Each has every level once, in a shuffled order.
    FINDER_TRIALS = FINDER_LEVELS * FINDER_ROUNDS,
    FINDER_TRIAL_TICKS = 10 * TICKS_PER_SECOND,
};

// Its measurement begins at a kill, once the hand has had time to adjust.
typedef struct Trial {
    int32_t level;
    int32_t first_tick; // Zero until then.
    int32_t last_tick;  // Of the latest kill.
    int32_t shots;
    int32_t kills;
} Trial;

// Zeroed is any other drill.
typedef struct Finder {
    bool is_on;
    int32_t sensitivity; // The player's own, as the steps that the mouse turns for each count.
    Trial trials[FINDER_TRIALS];
} Finder;

void finder_begin(Finder *finder, Random *random);
void finder_count_shot(Finder *finder, int32_t tick, bool killed);
void finder_sync(Archive *archive, Finder *finder);

// The trial at that tick of the run, from 0.
int32_t finder_trial_at(int32_t tick);

// What the player's turning is multiplied by: at that level, and at that tick.
double finder_level_factor(int32_t level);
double finder_factor(const Finder *finder, int32_t tick);

typedef enum Verdict {
    VERDICT_TOO_FEW, // Too many trials had no kills to measure.
    VERDICT_NO_DIFFERENCE,
    VERDICT_RANGE,
    VERDICT_LOWER, // The best is at the lowest level, or below it.
    VERDICT_HIGHER,
} Verdict;

// The factors are of the player's own sensitivity.
typedef struct Finding {
    Verdict verdict;
    double best;
    double lowest; // With `highest`, a 95% confidence interval, within the levels that were tried.
    double highest;
    double level_means[FINDER_LEVELS]; // How well each did, where 1 is the mean of all.
    double level_error;                // The standard error of each, as a share of it.
} Finding;

// It is only shown, and no rule depends on it.
Finding finder_analyse(const Finder *finder);

#endif
