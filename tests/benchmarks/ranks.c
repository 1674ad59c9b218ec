// Prints, for each built-in drill, the mean scores of six bots of rising skill, from which its
// ranks are set. Then how much a score varies from seed to seed: for the noisy bot, and for the
// same bot with a steady hand, which leaves little but the luck of the targets.

#include "players/range_bots.h"

#include <math.h>

enum {
    RANKS = 6,
    SEEDS = 20,
    FRAMES_PER_SECOND = 60,
};

typedef struct Spread {
    double mean;
    double deviation;
} Spread;

static Spread measure(GameRig *rig, int32_t mode, Marksman marksman) {
    double sum = 0.0;
    double squares = 0.0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        game_rig_new_mode(rig, seed, mode);
        const double score = marksman_play(rig, marksman, FRAMES_PER_SECOND);
        sum += score;
        squares += score * score;
    }
    return (Spread){sum / (double)SEEDS, sqrt((squares - sum * sum / (double)SEEDS) / (SEEDS - 1))};
}

// A higher level starts with a better bot, and ends with one.
static double skill_for(int32_t mode, int32_t rank) {
    const int32_t level = mode % DRILL_LEVELS;
    const double lowest = 0.25 * (level - 1);
    const double highest = 0.7 + 0.15 * level;
    return lowest + (highest - lowest) * rank / (RANKS - 1);
}

static void print_spread(const char *label, Spread spread) {
    printf("   %s %4.0f +- %4.1f%%", label, spread.mean, 100.0 * spread.deviation / spread.mean);
}

int main(void) {
    Marksman steady = MARKSMAN_NOISY;
    steady.scatter = 0.0;
    steady.tremor_degrees = 0.0;
    void *rig = NULL;
    range_rig_set_up(&rig);
    for (int32_t mode = 0; mode < BUILT_IN_DRILLS; mode++) {
        printf("%-12s", RANGE_RULES.mode_ids[mode]);
        for (int32_t rank = 0; rank < RANKS; rank++) {
            printf("%6.0f", measure(rig, mode, marksman_of_skill(skill_for(mode, rank))).mean);
        }
        print_spread("noisy", measure(rig, mode, MARKSMAN_NOISY));
        print_spread("steady", measure(rig, mode, steady));
        putchar('\n');
    }
    return game_rig_tear_down(&rig);
}
