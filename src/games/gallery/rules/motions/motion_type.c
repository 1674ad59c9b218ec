#include "motion_type.h"

#include "../levels/pace.h"

float mover_seconds(const Mover *mover) {
    return (float)fmax(mover->tick - mover->target->start_tick, 0.0) * TICK_SECONDS *
           pace_speed(mover->gallery);
}

double mover_laps(const Mover *mover) {
    const Motion *motion = &mover->set->motion;
    const double laps = (mover->tick - mover->set_state->start_tick) * pace_speed(mover->gallery) /
                        (double)TICKS_PER_SECOND / motion->seconds;
    const bool turned = mover->target->reversed && !mover->set->formation.either_side;
    const float phase = motion->phase + motion->spacing * (float)mover->ordinal;
    return mover->target->lap_start + phase + (turned != motion->reversed ? -laps : laps);
}

float mover_share_of_lap(const Mover *mover) {
    const double laps = mover_laps(mover);
    return (float)(laps - floor(laps));
}

void motion_sync_lap(Archive *archive, Motion *motion) {
    archive_float(archive, "seconds", &motion->seconds, 0.5F, 120.0F);
    archive_optional_float(archive, "phase", &motion->phase, 0.0F, 0.0F, 1.0F);
    archive_optional_float(archive, "spacing", &motion->spacing, 0.0F, -1.0F, 1.0F);
    archive_optional_bool(archive, "reversed", &motion->reversed);
}
