// A stage that a test writes, played by commands alone. Its JSON has ' in place of ".
#ifndef BOARDWALK_TESTS_SUPPORT_PLAYERS_STAGE_RIG_H
#define BOARDWALK_TESTS_SUPPORT_PLAYERS_STAGE_RIG_H

#include "games/gallery/rules/play.h"

// A cmocka setup and teardown. The state is a Run.
int stage_rig_set_up(void **state);
int stage_rig_tear_down(void **state);

#define stage_test(test) \
    cmocka_unit_test_setup_teardown(test, stage_rig_set_up, stage_rig_tear_down)

// Reads the whole text of a file called "test.json". The message is empty on success.
Error stage_rig_read(Run *run, uint64_t seed, const char *text);

// `keys` are all but the name and the medals, which are 100, 1000 and 10000.
void stage_rig_begin(Run *run, uint64_t seed, const char *keys);

// Each returns how many events of that kind there were.
int32_t stage_rig_wait_for(Run *run, double seconds, GalleryEventKind kind);
int32_t stage_rig_fire_at(Run *run, vec3s point, GalleryEventKind kind);

void stage_rig_wait(Run *run, double seconds);

// Fires at where the target will be, and waits until the ball counts as a hit or a miss.
void stage_rig_shoot(Run *run, int32_t target);
void stage_rig_miss(Run *run);

Aim stage_rig_aim_at(const Run *run, vec3s point);

// The first that is solid and should be hit, or -1.
int32_t stage_rig_first_wanted(const Run *run);

// Fires at that one, a few times a second. It depends on nothing but the state.
GalleryCommand stage_rig_next_command(const Run *run);

static inline const GalleryState *state_of(const Run *run) {
    return run->state;
}

static inline const LevelStats *stats_of(const Run *run) {
    return gallery_stats(gallery_of(run));
}

#endif
