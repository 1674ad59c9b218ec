#include "state.h"

// More than any offset between two directions.
#define MAX_ARC 360.0F

const char *const RANGE_MODE_IDS[] = {
    "static-1",    "static-2",    "static-3",    "dynamic-1",  "dynamic-2",  "dynamic-3",
    "smooth-1",    "smooth-2",    "smooth-3",    "reactive-1", "reactive-2", "reactive-3",
    "switching-1", "switching-2", "switching-3", "own",        NULL,
};

static void sync_motion(Archive *archive, const char *name, AxisMotion *motion, float reach) {
    archive_open(archive, name);
    archive_float(archive, "position", &motion->position, -reach, reach);
    archive_float(archive, "previous", &motion->previous, -reach, reach);
    archive_float(archive, "velocity", &motion->velocity, -DRILL_MAX_SPEED, DRILL_MAX_SPEED);
    archive_bool(archive, "rising", &motion->is_increasing);
    archive_int(archive, "leg_ticks_left", &motion->leg_ticks_left, 0, DRILL_TICKS);
    archive_close(archive);
}

static void sync_flick(Archive *archive, FlickProgress *flick) {
    archive_open(archive, "approach");
    archive_float(archive, "yaw", &flick->line.yaw, -MAX_ARC, MAX_ARC);
    archive_float(archive, "pitch", &flick->line.pitch, -MAX_ARC, MAX_ARC);
    archive_float(archive, "farthest", &flick->farthest, -MAX_ARC, MAX_ARC);
    archive_float(archive, "sampled", &flick->sampled, -MAX_ARC, MAX_ARC);
    archive_float(archive, "longest_step", &flick->longest_step, 0.0F, 2.0F * MAX_ARC);
    archive_bool(archive, "stopped", &flick->stopped);
    archive_float(archive, "stopped_at", &flick->stopped_at, -MAX_ARC, MAX_ARC);
    archive_close(archive);
}

static void sync_target(Archive *archive, RangeTarget *target) {
    archive_open(archive, NULL);
    sync_motion(archive, "yaw", &target->yaw, DRILL_MAX_WIDTH);
    sync_motion(archive, "pitch", &target->pitch, DRILL_MAX_HEIGHT);
    archive_int(archive, "damage_ticks", &target->damage_ticks, 0, DRILL_TICKS);
    archive_int(archive, "born_tick", &target->born_tick, 0, DRILL_TICKS);
    sync_flick(archive, &target->flick);
    archive_close(archive);
}

void range_state_sync(Archive *archive, const void *loaded, void *saved) {
    const RangeContent *content = loaded;
    RangeState *state = saved;
    archive_int(archive, "mode", &state->mode, 0, content->drill_count - 1);
    archive_u64(archive, "random", &state->random.state);
    archive_int(archive, "tick", &state->tick, 0, DRILL_TICKS);
    archive_aim(archive, &state->aim);
    archive_int(archive, "legs_drawn", &state->legs_drawn, 0, (1 << LEG_LENGTHS) - 1);

    int32_t count = content->drills[state->mode].target_count;
    archive_open_list(archive, "targets", &count, count, count);
    for (int32_t i = 0; i < count; i++) {
        sync_target(archive, &state->targets[i]);
    }
    archive_close(archive);

    range_stats_sync(archive, &state->stats);
    archive_require(archive, state->stats.seconds == state->tick / TICKS_PER_SECOND,
                    "has a pace that does not match its clock");
}
