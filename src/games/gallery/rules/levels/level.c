#include "level.h"

#include "../balls/balls.h"
#include "../effects/effects.h"
#include "../gun/gun.h"
#include "../targets/bodies.h"
#include "../targets/hits.h"
#include "../targets/spawn.h"
#include "../targets/timeline.h"
#include "goal.h"
#include "overtime.h"
#include "pace.h"
#include "player.h"
#include "rounds.h"
#include "scoring.h"
#include "triggers.h"

#include "boardwalk/base/integer.h"

#include <stddef.h>
#include <string.h>

#define OUTRO_SECONDS 1.0F
#define SHORT_SECONDS 5.0F
// How long the last shot may go on knocking things over.
#define SETTLING_SECONDS 4.0F

// Numbers all the stage's targets, and sets where and which way each one sets off.
static void shuffle(World world) {
    GalleryState *state = world.state;
    Random *random = &state->random;
    // Those in orbit must keep step with each other.
    const float orbit_start = random_between(random, 0.0F, 1.0F);
    for (int32_t i = 0; i < world_stage(world)->target_count; i++) {
        Target *target = &state->targets[i];
        target->lap_start = orbit_start;
        if (gallery_set_of(world_read(world), i)->motion.kind != MOTION_ORBIT) {
            target->lap_start = random_between(random, 0.0F, 1.0F);
            target->reversed = random_below(random, 2) == 1;
        }
        Target *partner = &state->targets[random_below(random, i + 1)];
        target->number = partner->number;
        partner->number = i + 1;
        world_set_state_of(world, i)->needs_deal = false;
    }
}

static void spawn_first_targets(World world) {
    for (int32_t i = 0; i < world_stage(world)->set_count; i++) {
        spawn_prepare_set(world, i);
    }
    if (world_stage(world)->shuffles) {
        shuffle(world);
    }
    // Whatever is there from the start makes no entrance.
    GalleryEvents unheard = {0};
    timeline_spawn((World){world.content, world.state, &unheard, 0});
}

void level_set_up(World world, int32_t bonus_ticks) {
    GalleryState *state = world.state;
    const Stage *stage = world_stage(world);
    const size_t kept = offsetof(GalleryState, round);
    memset((char *)state + kept, 0, sizeof *state - kept);
    state->phase = LEVEL_READY;
    *world_stats(world) = (LevelStats){
        .bonus_ticks = bonus_ticks,
        .ticks_left = stage->seconds * TICKS_PER_SECOND + bonus_ticks,
    };
    for (int32_t i = 0; i < state->shooter_count; i++) {
        state->shooters[i].ammo = pace_ammo(world_read(world));
    }
    state->messages.dark = stage->dark;
    player_place(world);
    bodies_set_up(world);
    if (state->mode == MODE_ENDLESS) {
        rounds_spawn_next(world);
    } else {
        spawn_first_targets(world);
    }
}

bool level_clock_is_running(Gallery gallery) {
    const bool waits = gallery_stage(gallery)->clock_waits_for_hit &&
                       gallery_stats(gallery)->hits == 0 && gallery.state->required_escapes == 0;
    return !waits && rounds_is_open(gallery);
}

bool level_time_is_short(Gallery gallery) {
    const bool ends_at_bell =
        gallery_is_midway(gallery) && gallery_stage(gallery)->goal == GOAL_SCORE;
    return !ends_at_bell && !overtime_would_follow(gallery) &&
           gallery_stats(gallery)->ticks_left <= ticks_in(SHORT_SECONDS);
}

// Whether the last shot has been fired, and has done all that it can.
static bool is_out_of_ammo(Gallery gallery) {
    const GalleryState *state = gallery.state;
    int32_t last_stir = state->scored_tick;
    for (int32_t i = 0; i < state->shooter_count; i++) {
        if (!gun_is_empty(gallery_for(gallery, i))) {
            return false;
        }
        last_stir = int_max(last_stir, state->shooters[i].next_click_tick);
    }
    if (triggers_are_pending(gallery)) {
        return false;
    }
    bool is_quiet = !balls_are_undecided(gallery) && rigid_is_at_rest(&state->bodies);
    for (int32_t i = 0; i < gallery_stage(gallery)->target_count; i++) {
        const Target *target = &state->targets[i];
        const bool is_falling = gallery_set_of(gallery, i)->effect.kind == EFFECT_CRUSH &&
                                target_is_standing(target) && target->hits > 0;
        is_quiet &= target->blast_tick == 0 && !is_falling;
    }
    return is_quiet || state->tick - last_stir >= ticks_in(SETTLING_SECONDS);
}

// Hits can win more time than they take, and a clock can wait for ever.
static bool is_overlong(Gallery gallery) {
    return gallery_is_midway(gallery) && gallery.state->tick >= ticks_in(MAX_STAGE_SECONDS);
}

static void run_clock(World world) {
    const Gallery gallery = world_read(world);
    const Stage *stage = gallery_stage(gallery);
    const bool for_score = stage->goal == GOAL_SCORE;
    const bool is_all_down =
        world.state->mode != MODE_ENDLESS && !for_score && goal_targets_left(gallery) == 0;
    LevelStats *stats = world_stats(world);
    if (is_all_down && !triggers_are_pending(gallery) && !goal_is_out_of_lives(gallery)) {
        goal_stop_clock(world, true);
    } else if (goal_is_out_of_lives(gallery) || is_out_of_ammo(gallery) || is_overlong(gallery)) {
        goal_stop_clock(world, false);
    } else if (level_clock_is_running(gallery)) {
        stats->ticks_left -= stats->ticks_left > 0;
        if (stats->ticks_left == 0 && !overtime_advance(world)) {
            goal_stop_clock(world, for_score || is_all_down);
        } else if (stats->ticks_left > 0 && stats->ticks_left % TICKS_PER_SECOND == 0) {
            world_emit(world, (GalleryEvent){.kind = GALLERY_EVENT_SECOND_LEFT});
        }
    }
}

// The tour must be cleared. The Midway goes by the score, its mix allows a few failures, and a
// party plays every stage.
static void end_level(World world) {
    GalleryState *state = world.state;
    const Gallery gallery = world_read(world);
    bool goes_on = state->phase == LEVEL_CLEARED;
    if (gallery_is_midway(gallery)) {
        goes_on = gallery_is_party(gallery) || scoring_medal(gallery, state->level) != MEDAL_NONE;
    }
    if (state->mode == MODE_MIX && !goes_on) {
        goes_on = ++state->levels_lost < world.content->tuning.mix_lives;
    }
    if (!goes_on) {
        state->phase = LEVEL_LOST;
    } else if (state->mode == MODE_SINGLE || state->level + 1 == world.content->level_count) {
        state->phase = LEVEL_WON;
    } else {
        const int32_t time_left = state->level_stats[state->level++].ticks_left;
        level_set_up(world, state->mode == MODE_CLASSIC ? time_left : 0);
    }
    // The mix shows a stage's result before its own, even for the stage that ends it.
    if (goes_on || state->mode == MODE_MIX) {
        world_emit(world, (GalleryEvent){.kind = GALLERY_EVENT_LEVEL_COMPLETE});
    }
}

static void play(World world) {
    hits_advance_blasts(world);
    effect_advance_all(world);
    triggers_advance(world);
    timeline_spawn(world);
    if (world.state->phase == LEVEL_PLAYING) {
        run_clock(world);
    }
    if (world.state->mode == MODE_ENDLESS && world.state->phase == LEVEL_PLAYING) {
        rounds_advance(world);
    }
}

void level_tick(World world, const GalleryCommand *command, RigidScratch *scratch) {
    GalleryState *state = world.state;
    player_move(world, command);
    balls_advance(world);
    bodies_advance(world, scratch);
    state->tick += state->tick < MAX_TICKS;
    balls_expire(world);
    for (int32_t i = 0; i < state->shooter_count; i++) {
        gun_cool(world_for(world, i));
    }
    timeline_advance(world);
    if (state->phase == LEVEL_PLAYING) {
        play(world);
    } else if (state->tick - state->outro_tick >= ticks_in(OUTRO_SECONDS)) {
        end_level(world);
    }
}
