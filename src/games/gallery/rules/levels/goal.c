#include "goal.h"

#include "../targets/pose.h"

#include "boardwalk/base/integer.h"

bool goal_requires(Gallery gallery, int32_t target) {
    return !gallery_set_of(gallery, target)->is_optional && target_remains(gallery, target);
}

int32_t goal_targets_left(Gallery gallery) {
    int32_t count = 0;
    for (int32_t i = 0; i < gallery_stage(gallery)->target_count; i++) {
        count += goal_requires(gallery, i);
    }
    return count;
}

int32_t goal_lives_left(Gallery gallery) {
    return int_max(gallery_stage(gallery)->lives - gallery.state->lives_lost, 0);
}

bool goal_is_out_of_lives(Gallery gallery) {
    return gallery_stage(gallery)->lives > 0 && goal_lives_left(gallery) == 0;
}

// Letting targets escape also clears a level, and must not pay for the time and shots that it
// saves.
static int32_t earned_share(Gallery gallery, int64_t points) {
    const int64_t hits = gallery.state->required_hits;
    const int64_t escapes = gallery.state->required_escapes;
    return escapes == 0 ? (int32_t)points : (int32_t)(points * hits / (hits + escapes));
}

static void pay_bonuses(World world) {
    const Gallery gallery = world_read(world);
    const Tuning *tuning = &world.content->tuning;
    LevelStats *stats = world_stats(world);
    int64_t spare_ammo = 0;
    for (int32_t i = 0; i < gallery.state->shooter_count && stats->ticks_left > 0; i++) {
        spare_ammo += gallery.state->shooters[i].ammo;
    }
    stats->time_points = earned_share(gallery, (int64_t)stats->ticks_left * tuning->second_points /
                                                   TICKS_PER_SECOND);
    stats->ammo_points = earned_share(gallery, spare_ammo * tuning->ammo_points);
    stats->life_points =
        earned_share(gallery, (int64_t)goal_lives_left(gallery) * tuning->life_points);
}

void goal_stop_clock(World world, bool cleared) {
    if (cleared) {
        pay_bonuses(world);
    }
    world.state->phase = cleared ? LEVEL_CLEARED : LEVEL_EXPIRED;
    world.state->outro_tick = world.state->tick;
    world_emit(world,
               (GalleryEvent){.kind = cleared ? GALLERY_EVENT_CLEARED : GALLERY_EVENT_EXPIRED});
}
