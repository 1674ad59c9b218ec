// Prints, for each built-in drill, the mean score of six bots from newcomer to expert, from which
// its ranks are set; and how much the noisy bot's score varies from seed to seed.

#include "range_bots.h"

#include <math.h>

enum {
    SKILLS = 6,
    SEEDS = 20,
    FRAMES_PER_SECOND = 60,
};

typedef struct Spread {
    double mean;
    double deviation;
} Spread;

static Spread measure(Seat *seat, int32_t mode, Marksman marksman) {
    double sum = 0.0;
    double squares = 0.0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        seat_new_mode(seat, seed, mode);
        const double score = marksman_play(seat, marksman, FRAMES_PER_SECOND);
        sum += score;
        squares += score * score;
    }
    return (Spread){sum / SEEDS, sqrt((squares - sum * sum / SEEDS) / (SEEDS - 1))};
}

int main(void) {
    void *seat = NULL;
    range_seat_set_up(&seat);
    for (int32_t mode = 0; mode < BUILT_IN_DRILLS; mode++) {
        printf("%-12s", RANGE_RULES.mode_ids[mode]);
        for (int32_t skill = 0; skill < SKILLS; skill++) {
            printf("%6.0f", measure(seat, mode, marksman_of_skill(skill / (SKILLS - 1.0))).mean);
        }
        const Spread noisy = measure(seat, mode, MARKSMAN_NOISY);
        printf("   noisy %.0f +- %.1f%%\n", noisy.mean, 100.0 * noisy.deviation / noisy.mean);
    }
    return seat_tear_down(&seat);
}
