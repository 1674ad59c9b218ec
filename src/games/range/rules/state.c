#include "state.h"

// More than any offset between two directions.
#define MAX_ARC 360.0F
#define MAX_METRES 20.0F

static const char *const STANCE_IDS[] = {"standing", "crouching", "jumping", NULL};

static void sync_motion(Archive *archive, const char *name, AxisMotion *motion, float reach) {
    archive_open(archive, name);
    archive_float(archive, "position", &motion->position, -reach, reach);
    archive_float(archive, "previous", &motion->previous, -reach, reach);
    archive_float(archive, "velocity", &motion->velocity, -DRILL_MAX_SPEED, DRILL_MAX_SPEED);
    archive_bool(archive, "rising", &motion->is_increasing);
    archive_int(archive, "leg_ticks_left", &motion->leg_ticks_left, 0, RANGE_MAX_TICKS);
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

// The fields of version 2, which a target of version 1 has as zeros.
static void sync_behaviour(Archive *archive, RangeTarget *target) {
    archive_optional_float(archive, "parallax_yaw", &target->parallax.yaw, 0, -MAX_ARC, MAX_ARC);
    archive_optional_float(archive, "parallax_pitch", &target->parallax.pitch, 0, -MAX_ARC,
                           MAX_ARC);
    archive_optional_int(archive, "wait_ticks", &target->wait_ticks, 0, 0, RANGE_MAX_TICKS);
    archive_optional_int(archive, "stop_ticks", &target->stop_ticks, 0, 0, RANGE_MAX_TICKS);
    target->stance = (Stance)archive_optional_choice(archive, "stance", target->stance,
                                                     STANCE_STANDING, STANCE_IDS);
    archive_optional_int(archive, "screen", &target->screen, 0, 0, DRILL_MAX_SCREENS - 1);
    archive_optional_float(archive, "peek_yaw", &target->peek_yaw, 0, -DRILL_MAX_WIDTH,
                           DRILL_MAX_WIDTH);
}

static void sync_target(Archive *archive, RangeTarget *target) {
    archive_open(archive, NULL);
    sync_motion(archive, "yaw", &target->yaw, DRILL_MAX_WIDTH);
    sync_motion(archive, "pitch", &target->pitch, DRILL_MAX_HEIGHT);
    archive_int(archive, "damage_ticks", &target->damage, 0, RANGE_MAX_TICKS);
    archive_int(archive, "born_tick", &target->born_tick, 0, RANGE_MAX_TICKS);
    sync_flick(archive, &target->flick);
    if (archive->version >= 2) {
        sync_behaviour(archive, target);
    }
    archive_close(archive);
}

static void sync_player(Archive *archive, Walker *walker, Gun *gun) {
    archive_optional_vector(archive, "position", &walker->position, MAX_METRES);
    archive_optional_vector(archive, "previous", &walker->previous, MAX_METRES);
    archive_optional_vector(archive, "velocity", &walker->velocity, MAX_METRES);
    archive_optional_float(archive, "x_at_kill", &walker->x_at_kill, 0, -MAX_METRES, MAX_METRES);
    archive_optional_int(archive, "spray_shots", &gun->shots, 0, 0, DRILL_MAX_ROUNDS);
    archive_optional_int(archive, "ticks_to_shot", &gun->ticks_to_shot, 0, 0, RANGE_MAX_TICKS);
    archive_optional_int(archive, "ticks_since_shot", &gun->ticks_since_shot, 0, 0,
                         RANGE_MAX_TICKS);
}

static void sync_version_2(Archive *archive, RangeState *state) {
    variant_sync(archive, &state->variant);
    archive_optional_int(archive, "waits_drawn", &state->waits_drawn, 0, 0, (1 << BAG_SIZE) - 1);
    archive_optional_float(archive, "crouch_due", &state->crouch_due, 0, 0, 3);
    archive_optional_float(archive, "jump_due", &state->jump_due, 0, 0, 3);
    archive_optional_float(archive, "scale", &state->scale, 1, SMALLEST_SCALE, LARGEST_SCALE);
    sync_player(archive, &state->walker, &state->gun);
    finder_sync(archive, &state->finder);
    range_assists_sync(archive, &state->assists);
}

void range_state_sync(Archive *archive, const void *loaded, void *saved) {
    const RangeContent *content = loaded;
    RangeState *state = saved;
    if (archive->mode == ARCHIVE_READ) {
        *state = (RangeState){.scale = 1.0F};
    }
    archive_int(archive, "mode", &state->slot, 0, content->drill_count - 1);
    if (archive->version >= 2) {
        sync_version_2(archive, state);
    }
    if (archive->mode == ARCHIVE_READ) {
        state->drill = drill_varied(&content->drills[state->slot], state->variant);
    }
    archive_u64(archive, "random", &state->random.state);
    archive_int(archive, "tick", &state->tick, 0, state->drill.seconds * TICKS_PER_SECOND);
    archive_aim(archive, &state->aim);
    archive_int(archive, "legs_drawn", &state->legs_drawn, 0, (1 << BAG_SIZE) - 1);

    int32_t count = state->drill.target_count;
    archive_open_list(archive, "targets", &count, count, count);
    for (int32_t i = 0; i < count; i++) {
        sync_target(archive, &state->targets[i]);
    }
    archive_close(archive);

    range_stats_sync(archive, &state->stats);
    archive_require(archive,
                    !archive->failed &&
                        state->stats.pace_count == state->tick / range_pace_ticks(&state->drill),
                    "has a pace that does not match its clock");
}
