#include "state.h"

#include "keys.h"

// More than any step between two bearings.
#define MAX_ARC 360.0F

static void sync_glide(Archive *archive, const char *name, Glide *glide, float reach) {
    archive_open(archive, name);
    archive_float(archive, "position", &glide->position, -reach, reach);
    archive_float(archive, "previous", &glide->previous, -reach, reach);
    archive_float(archive, "velocity", &glide->velocity, -DRILL_MAX_SPEED, DRILL_MAX_SPEED);
    archive_bool(archive, "rising", &glide->rising);
    archive_int(archive, "leg_ticks_left", &glide->leg_ticks_left, 0, DRILL_TICKS);
    archive_close(archive);
}

static void sync_approach(Archive *archive, Approach *approach) {
    archive_open(archive, "approach");
    archive_float(archive, "yaw", &approach->line.yaw, -MAX_ARC, MAX_ARC);
    archive_float(archive, "pitch", &approach->line.pitch, -MAX_ARC, MAX_ARC);
    archive_float(archive, "farthest", &approach->farthest, -MAX_ARC, MAX_ARC);
    archive_float(archive, "sampled", &approach->sampled, -MAX_ARC, MAX_ARC);
    archive_float(archive, "longest_step", &approach->longest_step, 0.0F, 2.0F * MAX_ARC);
    archive_bool(archive, "stopped", &approach->stopped);
    archive_float(archive, "stopped_at", &approach->stopped_at, -MAX_ARC, MAX_ARC);
    archive_close(archive);
}

static void sync_target(Archive *archive, RangeTarget *target) {
    archive_open(archive, NULL);
    sync_glide(archive, "yaw", &target->yaw, DRILL_MAX_WIDTH);
    sync_glide(archive, "pitch", &target->pitch, DRILL_MAX_HEIGHT);
    archive_int(archive, "damage_ticks", &target->damage_ticks, 0, DRILL_TICKS);
    archive_int(archive, "born_tick", &target->born_tick, 0, DRILL_TICKS);
    sync_approach(archive, &target->approach);
    archive_close(archive);
}

void range_state_sync(Archive *archive, const RangeContent *content, RangeState *state) {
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

    tally_sync(archive, &state->tally);
    archive_require(archive, state->tally.seconds == state->tick / TICKS_PER_SECOND,
                    "has a pace that does not match its clock");
}
