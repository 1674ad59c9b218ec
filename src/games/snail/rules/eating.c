#include "eating.h"

#include "movement.h"
#include "queries.h"
#include "squids/squids.h"

#include "boardwalk/base/integer.h"

static void score(SnailWorld world, SnailEvent event) {
    SnailState *state = world.state;
    const int32_t every = world.content->points.extra_life_every;
    const int32_t before = state->score;
    const int32_t room = SNAIL_MAX_SCORE - before;
    const int32_t gain = int_min(event.points, room);
    state->score += gain;
    state->stats.points += gain;
    snail_emit(world, event);
    if (state->score / every > before / every && state->lives < SNAIL_MAX_LIVES) {
        state->lives++;
        snail_emit(world, (SnailEvent){.kind = SNAIL_EVENT_EXTRA_LIFE});
    }
}

void snail_eat_pickups(SnailWorld world) {
    SnailState *state = world.state;
    const SnailGame game = snail_read(world);
    const SnailPoints *points = &world.content->points;
    const Square here = mover_nearest(&state->snail.mover);
    if (snail_has_pearl(game, here)) {
        bits_set(state->pearls_taken, maze_pearl_at(snail_maze(game), here));
        state->pearls_left--;
        snail_count_up(&state->pearls_eaten);
        score(world,
              (SnailEvent){.kind = SNAIL_EVENT_PEARL, .square = here, .points = points->pearl});
    }
    if (snail_has_starfish(game, here)) {
        bits_set(state->starfish_taken, maze_starfish_at(snail_maze(game), here));
        squids_frighten(world);
        score(world, (SnailEvent){
                         .kind = SNAIL_EVENT_STARFISH,
                         .square = here,
                         .points = points->starfish,
                     });
    }
}

static void eat_squid(SnailWorld world, Squid *squid) {
    SnailState *state = world.state;
    squid->mode = SQUID_EATEN;
    const int32_t points = world.content->points.first_squid << state->squid_combo;
    score(world, (SnailEvent){SNAIL_EVENT_SQUID_EATEN, mover_nearest(&squid->mover), points});
    state->squid_combo += state->squid_combo < MAZE_MAX_SQUIDS;
    state->freeze_ticks = SNAIL_FREEZE_TICKS;
    snail_count_up(&state->squids_eaten);
    snail_count_up(&state->stats.squids_eaten);
}

void snail_eat_squids(SnailWorld world) {
    SnailState *state = world.state;
    for (int32_t i = 0; i < snail_maze(snail_read(world)).layout->squid_count; i++) {
        Squid *squid = &state->squids[i];
        if (squid->mode == SQUID_FRIGHTENED && snail_touches(&state->snail, &squid->mover)) {
            eat_squid(world, squid);
        }
    }
}

void snail_score_level_bonus(SnailWorld world) {
    const SnailPoints *points = &world.content->points;
    SnailLevelStats *stats = &world.state->stats;
    stats->bonus = points->level + (stats->lives_lost == 0 ? points->flawless : 0);
    score(world, (SnailEvent){.kind = SNAIL_EVENT_COMPLETE, .points = stats->bonus});
}
