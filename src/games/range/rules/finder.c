#include "finder.h"

#include "boardwalk/base/integer.h"

enum {
    SETTLING_TICKS = 3 * TICKS_PER_SECOND / 2,
    MOST_SHOTS = 1000000,
};

void finder_begin(Finder *finder, Random *random) {
    finder->is_on = true;
    for (int32_t i = 0; i < FINDER_TRIALS; i++) {
        const int32_t level = i % FINDER_LEVELS;
        const int32_t other = i - level + random_below(random, level + 1);
        finder->trials[i].level = finder->trials[other].level;
        finder->trials[other].level = level;
    }
}

int32_t finder_trial_at(int32_t tick) {
    return int_min(tick / FINDER_TRIAL_TICKS, FINDER_TRIALS - 1);
}

double finder_level_factor(int32_t level) {
    static const double FACTORS[FINDER_LEVELS] = {1 / 1.69, 1 / 1.3, 1.0, 1.3, 1.69};
    return FACTORS[level];
}

double finder_factor(const Finder *finder, int32_t tick) {
    return finder->is_on ? finder_level_factor(finder->trials[finder_trial_at(tick)].level) : 1.0;
}

void finder_count_shot(Finder *finder, int32_t tick, bool killed) {
    Trial *trial = &finder->trials[finder_trial_at(tick)];
    if (!finder->is_on || tick % FINDER_TRIAL_TICKS < SETTLING_TICKS) {
        return;
    }
    if (trial->first_tick == 0) {
        trial->first_tick = killed ? tick : 0;
        return;
    }
    trial->shots++;
    trial->kills += killed;
    trial->last_tick = killed ? tick : trial->last_tick;
}

void finder_sync(Archive *archive, Finder *finder) {
    if (!archive_is_given(archive, "finder", &finder->is_on)) {
        return;
    }
    int32_t count = FINDER_TRIALS;
    archive_open(archive, "finder");
    archive_int(archive, "sensitivity", &finder->sensitivity, 0, INT32_MAX);
    archive_open_list(archive, "trials", &count, count, count);
    for (Trial *trial = finder->trials; trial < finder->trials + FINDER_TRIALS; trial++) {
        archive_open(archive, NULL);
        archive_int(archive, "level", &trial->level, 0, FINDER_LEVELS - 1);
        archive_int(archive, "first_tick", &trial->first_tick, 0, INT32_MAX);
        archive_int(archive, "last_tick", &trial->last_tick, 0, INT32_MAX);
        archive_int(archive, "shots", &trial->shots, 0, MOST_SHOTS);
        archive_int(archive, "kills", &trial->kills, 0, trial->shots);
        archive_close(archive);
    }
    archive_close(archive);
    archive_close(archive);
}
