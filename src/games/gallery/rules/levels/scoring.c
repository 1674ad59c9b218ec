#include "scoring.h"

#include "pace.h"

#include "boardwalk/base/integer.h"

int32_t scoring_multiplier(Gallery gallery) {
    return int_min(1 + gallery_shooter(gallery)->streak /
                           gallery_stage(gallery)->gun.hits_per_multiplier,
                   gallery.content->tuning.max_multiplier);
}

// Alone, the level's own figures are the shooter's, and nothing is kept here.
static void add_to_share(World world, Standing added) {
    Standing *share = &world_stats(world)->shares[world.shooter];
    if (gallery_is_party(world_read(world))) {
        share->score = int_clamp(share->score + added.score, 0, MAX_LEVEL_POINTS);
        share->shots += added.shots;
        share->hits = int_min(share->hits + added.hits, share->shots);
    }
}

void scoring_add_points(World world, int32_t points) {
    scoring_add_shared_points(world, points);
    add_to_share(world, (Standing){.score = points});
}

void scoring_add_shared_points(World world, int32_t points) {
    LevelStats *stats = world_stats(world);
    stats->lost_points =
        int_min(stats->lost_points + int_clamp(-points, 0, stats->points), MAX_LEVEL_POINTS);
    stats->points = int_clamp(stats->points + points, 0, MAX_LEVEL_POINTS);
}

void scoring_add_ticks(World world, int32_t ticks) {
    LevelStats *stats = world_stats(world);
    if (!gallery_is_in_overtime(world_read(world))) {
        stats->ticks_left = int_clamp(stats->ticks_left + ticks, 0, MAX_CLOCK_TICKS);
    }
}

int32_t scoring_add_ammo(World world, int32_t ammo) {
    Shooter *shooter = world_shooter(world);
    const int32_t added =
        world_stage(world)->ammo > 0 ? int_min(ammo, MAX_AMMO - shooter->ammo) : 0;
    shooter->ammo += added;
    return added;
}

void scoring_count_shot(World world) {
    world_stats(world)->shots++;
    add_to_share(world, (Standing){.shots = 1});
}

void scoring_count_accurate_shot(World world) {
    LevelStats *stats = world_stats(world);
    stats->hits = int_min(stats->hits + 1, stats->shots);
    add_to_share(world, (Standing){.hits = 1});
}

void scoring_count_hit(World world, Ball *ball, Ring ring) {
    Shooter *shooter = world_shooter(world);
    LevelStats *stats = world_stats(world);
    ball->status = BALL_SCORED;
    shooter->streak++;
    scoring_count_accurate_shot(world);
    stats->bulls += ring == RING_BULL;
    stats->best_streak = int_max(shooter->streak, stats->best_streak);
    if (!shooter->is_overheated) {
        shooter->heat = fmaxf(shooter->heat - world_stage(world)->gun.hit_cooling, 0.0F);
    }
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
    world.state->has_erred = true;
    if (world.state->phase == LEVEL_PLAYING && world_shooter(world)->streak > 0) {
        world_shooter(world)->streak = 0;
        world_emit(world, (GalleryEvent){.kind = GALLERY_EVENT_STREAK_LOST});
    }
}

static int32_t share_of(int64_t whole, const LevelStats *stats) {
    return stats->shots == 0 ? 0 : (int32_t)(whole * stats->hits / stats->shots);
}

int32_t level_accuracy_percent(const LevelStats *stats) {
    return share_of(100, stats);
}

// A stage of the Midway counts even when it wins nothing. Alone, it counts as soon as its clock has
// stopped, since a retry may come before the closing banner is over.
int32_t scoring_levels_completed(const GalleryState *state) {
    const bool counts = state->phase == LEVEL_WON ||
                        (state->mode == MODE_MIX && state->phase == LEVEL_LOST) ||
                        (state->mode == MODE_MIDWAY && state->phase > LEVEL_PLAYING);
    return state->level + counts;
}

int32_t scoring_accuracy_points(Gallery gallery, int32_t level) {
    const Tuning *tuning = &gallery.content->tuning;
    const LevelStats *stats = &gallery.state->level_stats[level];
    return share_of(
        tuning->accuracy_points + (int64_t)stats->points * tuning->accuracy_percent / 100, stats);
}

int32_t scoring_level_points(Gallery gallery, int32_t level) {
    const LevelStats *stats = &gallery.state->level_stats[level];
    return int_min(stats->points + scoring_accuracy_points(gallery, level) + stats->time_points +
                       stats->ammo_points + stats->life_points,
                   MAX_LEVEL_POINTS);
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

Standing scoring_standing(Gallery gallery) {
    if (!gallery_is_party(gallery)) {
        const LevelStats total = scoring_total(gallery);
        return (Standing){total.points, total.hits, total.shots};
    }
    Standing total = {0};
    for (int32_t level = 0; level <= gallery.state->level; level++) {
        const Standing *share = &gallery.state->level_stats[level].shares[gallery.shooter];
        total.score += share->score;
        total.hits += share->hits;
        total.shots += share->shots;
    }
    return total;
}

Medal scoring_endless_medal(const Endless *endless, int32_t round) {
    return medal_for(
        round, (const int32_t[]){ENDLESS_BRONZE_ROUND, endless->silver_round, endless->gold_round});
}

int32_t scoring_points_for_medal(Gallery gallery, int32_t level, Medal medal) {
    const Stage *stage = &gallery.content->levels[level];
    const int32_t points = pace_goal(gallery, stage->medal_points[medal]);
    if (stage->goal != GOAL_SCORE) {
        return points;
    }
    const int64_t seconds =
        stage->seconds + gallery.state->level_stats[level].bonus_ticks / TICKS_PER_SECOND;
    const int64_t scaled = points * seconds / stage->seconds;
    return scaled < MAX_LEVEL_POINTS ? (int32_t)scaled : MAX_LEVEL_POINTS;
}

Medal scoring_medal(Gallery gallery, int32_t level) {
    const int32_t points = scoring_level_points(gallery, level);
    Medal medal = MEDAL_GOLD;
    while (medal > MEDAL_NONE && points < scoring_points_for_medal(gallery, level, medal)) {
        medal--;
    }
    return medal;
}

float scoring_share_of_medals(Gallery gallery, int32_t level, int32_t points) {
    int32_t from = 0;
    for (Medal medal = MEDAL_NONE; medal < MEDAL_GOLD; medal++) {
        const int32_t to = scoring_points_for_medal(gallery, level, medal + 1);
        if (points < to) {
            return ((float)medal + (float)(points - from) / (float)(to - from)) / (float)MEDAL_GOLD;
        }
        from = to;
    }
    return 1.0F;
}
