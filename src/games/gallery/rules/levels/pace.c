#include "pace.h"

#include "boardwalk/base/integer.h"

enum {
    GOAL_ROUNDING = 50,
    TICKS_PER_TENTH = TICKS_PER_SECOND / 10,
};

static float ramped(Gallery gallery, Ramp ramp) {
    const float share =
        (float)(gallery.state->round.number - 1) / (float)(gallery.content->endless.last_round - 1);
    return ramp.first + (ramp.last - ramp.first) * fminf(share, 1.0F);
}

static const GroupScale *group_scale(Gallery gallery) {
    return &gallery.content->tuning.groups[gallery.state->shooter_count];
}

static Handicap handicap(Gallery gallery) {
    const Handicap chosen = gallery.content->tuning.handicaps[gallery.state->difficulty];
    if (gallery.state->mode != MODE_COOP) {
        return chosen;
    }
    const Handicap group = group_scale(gallery)->handicap;
    return (Handicap){chosen.speed * group.speed, chosen.size * group.size,
                      chosen.ammo * group.ammo};
}

float pace_speed(Gallery gallery) {
    return gallery.state->mode == MODE_ENDLESS ? ramped(gallery, gallery.content->endless.speed)
                                               : handicap(gallery).speed;
}

float pace_size(Gallery gallery) {
    return gallery.state->mode == MODE_ENDLESS ? ramped(gallery, gallery.content->endless.size)
                                               : handicap(gallery).size;
}

// Rounded to tenths of a second, so that the number on screen is exact.
int32_t pace_ticks_won(Gallery gallery, float seconds) {
    const bool dwindles = gallery.state->mode == MODE_ENDLESS;
    const int32_t ticks = ticks_in(dwindles ? ramped(gallery, (Ramp){seconds, 0.0F}) : seconds);
    return (ticks + TICKS_PER_TENTH / 2) / TICKS_PER_TENTH * TICKS_PER_TENTH;
}

int32_t pace_ammo(Gallery gallery) {
    return int_min((int32_t)ceilf((float)gallery_stage(gallery)->ammo * handicap(gallery).ammo),
                   MAX_AMMO);
}

int32_t pace_goal(Gallery gallery, int32_t points) {
    if (gallery.state->mode != MODE_COOP) {
        return points;
    }
    return GOAL_ROUNDING *
           (int32_t)ceilf((float)points * group_scale(gallery)->goal / (float)GOAL_ROUNDING);
}
