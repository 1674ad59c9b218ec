#include "pace.h"

#include "boardwalk/base/integer.h"

enum {
    TICKS_PER_TENTH = TICKS_PER_SECOND / 10,
};

static float ramped(Gallery gallery, Ramp ramp) {
    const float share =
        (float)(gallery.state->round.number - 1) / (float)(gallery.content->endless.last_round - 1);
    return ramp.first + (ramp.last - ramp.first) * fminf(share, 1.0F);
}

static const Handicap *handicap(Gallery gallery) {
    return &gallery.content->tuning.handicaps[gallery.state->difficulty];
}

float pace_speed(Gallery gallery) {
    return gallery.state->mode == MODE_ENDLESS ? ramped(gallery, gallery.content->endless.speed)
                                               : handicap(gallery)->speed;
}

float pace_size(Gallery gallery) {
    return gallery.state->mode == MODE_ENDLESS ? ramped(gallery, gallery.content->endless.size)
                                               : handicap(gallery)->size;
}

// Rounded to tenths of a second, so that the number on screen is exact.
int32_t pace_ticks_won(Gallery gallery, float seconds) {
    const bool dwindles = gallery.state->mode == MODE_ENDLESS;
    const int32_t ticks = ticks_in(dwindles ? ramped(gallery, (Ramp){seconds, 0.0F}) : seconds);
    return (ticks + TICKS_PER_TENTH / 2) / TICKS_PER_TENTH * TICKS_PER_TENTH;
}

int32_t pace_ammo(Gallery gallery) {
    return int_min((int32_t)ceilf((float)gallery_stage(gallery)->ammo * handicap(gallery)->ammo),
                   MAX_AMMO);
}
