// Starts a level: sets the clock, places the player and spawns the targets.

#include "../room.h"
#include "rounds.h"

#include <string.h>

#define START_PITCH_DEGREES 6.0

// Each game shuffles the targets' numbers and starting points.
static void spawn_targets(GalleryState *state, const Layout *layout) {
    Random *random = &state->random;
    // Those on the wheel must keep step with each other.
    const Target wheel = {.lap_start = random_between(random, 0.0F, 1.0F)};
    memset(state->targets, 0, sizeof state->targets);
    for (int32_t i = 0; i < layout->target_count; i++) {
        Target *target = &state->targets[i];
        *target = wheel;
        if (layout->targets[i].mount != MOUNT_WHEEL) {
            target->lap_start = random_between(random, 0.0F, 1.0F);
            target->reversed = random_below(random, 2) == 1;
        }
        Target *partner = &state->targets[random_below(random, i + 1)];
        target->number = partner->number;
        partner->number = i + 1;
    }
}

void level_set_up(const GalleryContent *content, GalleryState *state, int32_t bonus_ticks) {
    const Gallery gallery = {content, state};
    state->stage = STAGE_READY;
    state->level_stats[state->level] = (LevelStats){
        .bonus_ticks = bonus_ticks,
        .ticks_left = gallery_level(gallery)->seconds * TICKS_PER_SECOND + bonus_ticks,
    };
    state->eye = vector(0.0F, EYE_HEIGHT, PLAYER_START_Z);
    state->previous_eye = state->eye;
    state->aim = (Aim){.pitch = angle_from_degrees(START_PITCH_DEGREES)};
    state->tick = 0;
    state->outro_tick = 0;
    state->streak = 0;
    state->next_click_tick = 0;
    state->next_repeat_tick = 0;
    state->next_ball = 0;
    memset(state->balls, 0, sizeof state->balls);
    if (state->mode == MODE_ENDLESS) {
        state->round = (Round){0};
        state->gold_hits = 0;
        rounds_spawn_next(&content->endless, state);
    } else {
        spawn_targets(state, gallery_layout(gallery));
    }
}
