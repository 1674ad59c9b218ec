#include "scoring.h"

#include "../room.h"
#include "rounds.h"

#include "boardwalk/base/integer.h"

// A ball that merely rolls or drops against a target has not hit it.
#define SCORING_SPEED 4.0F

bool scoring_would_score(Gallery gallery, int32_t index) {
    const Target *target = &gallery.state->targets[index];
    const bool is_next = target->number == gallery_stats(gallery)->hits + 1;
    return !target->down && target->role == ROLE_TARGET &&
           (gallery_level(gallery)->goal != GOAL_IN_ORDER || is_next);
}

int32_t scoring_next_target(Gallery gallery) {
    for (int32_t i = 0; i < gallery_layout(gallery)->target_count; i++) {
        if (gallery_level(gallery)->goal == GOAL_IN_ORDER && scoring_would_score(gallery, i)) {
            return i;
        }
    }
    return -1;
}

int32_t scoring_multiplier(Gallery gallery) {
    const Tuning *tuning = &gallery.content->tuning;
    return int_min(1 + gallery.state->streak / tuning->hits_per_multiplier, tuning->max_multiplier);
}

// Judged by where the ball's line meets the face, since its centre stops short of that.
static Ring ring_struck(const Ball *ball, Disc disc) {
    const vec3s heading = glms_vec3_scale(ball->velocity, 1.0F / glms_vec3_norm(ball->velocity));
    const float to_face =
        glm_clamp(disc_plane_distance(disc, ball->position, heading), 0.0F, 2.0F * BALL_RADIUS);
    const float share =
        disc_off_centre(disc, vector_step(ball->position, heading, to_face)) / disc.radius;
    if (share <= BULL_SHARE) {
        return RING_BULL;
    }
    return share <= MIDDLE_SHARE ? RING_MIDDLE : RING_OUTER;
}

static void knock_down(GalleryState *state, int32_t target, int32_t ticks_gained) {
    LevelStats *stats = &state->level_stats[state->level];
    const int32_t ticks_left = int_min(stats->ticks_left + ticks_gained, MAX_CLOCK_TICKS);
    stats->ticks_left = int_max(ticks_left, 0);
    state->targets[target].down = true;
    state->targets[target].hit_tick = state->tick;
}

static void set_off_bomb(World world, Ball *ball, int32_t target) {
    const int32_t ticks_gained = -ticks_in(world.content->endless.bomb_seconds);
    knock_down(world.state, target, ticks_gained);
    scoring_count_miss(world, ball);
    world_emit(world, (GalleryEvent){.kind = GALLERY_EVENT_BOMB,
                                     .position = ball->position,
                                     .target = target,
                                     .ticks_gained = ticks_gained});
}

static void score(World world, int32_t ball, int32_t target, Disc disc) {
    const Gallery gallery = world_read(world);
    GalleryState *state = world.state;
    LevelStats *stats = &state->level_stats[state->level];
    const bool gold = gallery_target_def(gallery, target)->mount == MOUNT_SHIELD;
    const Ring ring = ring_struck(&state->balls[ball], disc);
    const int32_t worth =
        gold ? world.content->endless.gold_points : world.content->tuning.ring_points[ring];
    const int32_t points = worth * scoring_multiplier(gallery);
    const int32_t ticks_gained = rounds_ticks_gained(gallery, target);

    state->balls[ball].status = BALL_SCORED;
    knock_down(state, target, ticks_gained);
    state->gold_hits += gold;
    state->streak++;
    stats->points = int_min(stats->points + points, MAX_LEVEL_POINTS);
    stats->hits++;
    stats->bulls += ring == RING_BULL;
    stats->best_streak = int_max(state->streak, stats->best_streak);
    world_emit(world, (GalleryEvent){
                          .kind = GALLERY_EVENT_HIT,
                          .position = state->balls[ball].position,
                          .target = target,
                          .ring = ring,
                          .points = points,
                          .ticks_gained = ticks_gained,
                      });
}

void scoring_target_struck(World world, int32_t ball, int32_t target, Disc disc) {
    Ball *striker = &world.state->balls[ball];
    const bool can_score = world.state->stage == STAGE_PLAYING && striker->status != BALL_SCORED &&
                           glms_vec3_norm(striker->velocity) >= SCORING_SPEED;
    if (can_score && scoring_would_score(world_read(world), target)) {
        score(world, ball, target, disc);
        return;
    }
    // A stray ricochet is bad luck, not bad aim, so it leaves a bomb alone.
    if (can_score && world.state->targets[target].role == ROLE_BOMB &&
        striker->status == BALL_FLYING) {
        set_off_bomb(world, striker, target);
        return;
    }
    if (can_score) {
        world_emit(world, (GalleryEvent){.kind = GALLERY_EVENT_WRONG_TARGET,
                                         .position = striker->position,
                                         .target = target});
    }
    scoring_prop_struck(world, striker);
}

void scoring_prop_struck(World world, Ball *ball) {
    if (ball->status == BALL_FLYING) {
        ball->status = BALL_BOUNCED;
        ball->bounced_tick = world.state->tick;
    }
}

void scoring_count_miss(World world, Ball *ball) {
    if (ball->status != BALL_FLYING && ball->status != BALL_BOUNCED) {
        return;
    }
    ball->status = BALL_MISSED;
    if (world.state->stage == STAGE_PLAYING && world.state->streak > 0) {
        world.state->streak = 0;
        world_emit(world, (GalleryEvent){.kind = GALLERY_EVENT_STREAK_LOST});
    }
}

static int32_t share_of(int32_t whole, const LevelStats *stats) {
    return stats->shots == 0 ? 0 : (int32_t)((int64_t)whole * stats->hits / stats->shots);
}

int32_t level_accuracy_percent(const LevelStats *stats) {
    return share_of(100, stats);
}

int32_t scoring_levels_completed(const GalleryState *state) {
    return state->level + (state->stage == STAGE_WON);
}

int32_t scoring_level_points(Gallery gallery, int32_t level) {
    const LevelStats *stats = &gallery.state->level_stats[level];
    return stats->points + share_of(gallery.content->tuning.accuracy_points, stats);
}

LevelStats scoring_total(Gallery gallery) {
    LevelStats total = {0};
    for (int32_t level = 0; level <= gallery.state->level; level++) {
        const LevelStats *stats = &gallery.state->level_stats[level];
        const bool completed = level < scoring_levels_completed(gallery.state);
        total.points += completed ? scoring_level_points(gallery, level) : stats->points;
        total.hits += stats->hits;
        total.shots += stats->shots;
    }
    return total;
}

Prize scoring_endless_prize(Gallery gallery) {
    const Endless *endless = &gallery.content->endless;
    if (gallery.state->round.number >= endless->gold_round) {
        return PRIZE_GOLD;
    }
    return gallery.state->round.number >= endless->silver_round ? PRIZE_SILVER : PRIZE_BRONZE;
}

int32_t scoring_points_for_prize(Gallery gallery, int32_t level, Prize prize) {
    const Level *def = &gallery.content->levels[level];
    const int32_t points[PRIZE_COUNT] = {0, def->silver_points, def->gold_points};
    if (def->goal != GOAL_SCORE) {
        return points[prize];
    }
    const int64_t seconds =
        def->seconds + gallery.state->level_stats[level].bonus_ticks / TICKS_PER_SECOND;
    const int64_t scaled = points[prize] * seconds / def->seconds;
    return scaled < MAX_LEVEL_POINTS ? (int32_t)scaled : MAX_LEVEL_POINTS;
}

Prize scoring_prize(Gallery gallery, int32_t level) {
    const int32_t points = scoring_level_points(gallery, level);
    if (points >= scoring_points_for_prize(gallery, level, PRIZE_GOLD)) {
        return PRIZE_GOLD;
    }
    return points >= scoring_points_for_prize(gallery, level, PRIZE_SILVER) ? PRIZE_SILVER
                                                                            : PRIZE_BRONZE;
}
