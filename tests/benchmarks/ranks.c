// Prints, for each built-in drill, the mean scores of six bots of rising skill, from which its
// ranks are set. Then how much a score varies from seed to seed: for the noisy bot, and for the
// same bot with a steady hand, which leaves little but the luck of the targets.

#include "players/range_bots.h"

enum {
    RANKS = 6,
    SEEDS = 20,
};

static void print_spread(const char *label, ScoreSpread spread) {
    printf("   %s %4.0f +- %4.1f%%", label, spread.mean, 100.0 * spread.deviation);
}

// With arguments, it measures only the drills that have those ids.
int main(int argc, char **argv) {
    void *rig = NULL;
    range_rig_set_up(&rig);
    for (int32_t i = 0; i < (argc > 1 ? argc - 1 : BUILT_IN_DRILLS); i++) {
        const int32_t mode = argc > 1 ? catalogue_find(argv[i + 1]) : i;
        if (mode < 0 || mode >= BUILT_IN_DRILLS) {
            fatal("there is no drill with the id %s", argv[i + 1]);
        }
        printf("%-12s", RANGE_RULES.mode_ids[mode]);
        for (int32_t rank = 0; rank < RANKS; rank++) {
            const double skill = marksman_skill_for(catalogue_drill(mode)->level, rank);
            printf("%6.0f", marksman_measure(rig, mode, marksman_of_skill(skill), SEEDS).mean);
        }
        print_spread("noisy", marksman_measure(rig, mode, MARKSMAN_NOISY, SEEDS));
        print_spread("steady", marksman_measure(rig, mode, marksman_steady(), SEEDS));
        putchar('\n');
    }
    return game_rig_tear_down(&rig);
}
