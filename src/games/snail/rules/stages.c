#include "stages.h"

#include "eating.h"
#include "maze/generator.h"
#include "movement.h"
#include "queries.h"

#include <string.h>

static void enter(SnailState *state, SnailStage stage) {
    state->stage = stage;
    state->stage_ticks = 0;
}

static void place_creatures(SnailWorld world) {
    const Maze maze = snail_maze(snail_read(world));
    world.state->snail = (Snail){
        .mover = {.square = maze_square(maze, maze.layout->start), .facing = HEADING_RIGHT},
    };
    world.state->freeze_ticks = 0;
    squids_reset(world);
}

void stages_set_up_level(const SnailContent *content, SnailState *state, int32_t level) {
    const SnailGame game = {content, state};
    state->level = level;
    if (snail_map(game) == NULL) {
        maze_generate_level(&state->random, level, &state->generated);
    }
    memset(state->pearls_taken, 0, sizeof state->pearls_taken);
    memset(state->starfish_taken, 0, sizeof state->starfish_taken);
    state->pearls_left = snail_maze(game).layout->pearl_count;
    state->previous_stats = state->stats;
    state->stats = (SnailLevelStats){0};
    place_creatures((SnailWorld){.content = content, .state = state});
    enter(state, SNAIL_AT_BREAK);
}

void stages_steer(SnailWorld world, Heading heading) {
    const SnailStage stage = world.state->stage;
    if (stage == SNAIL_AT_BREAK || stage == SNAIL_READY || stage == SNAIL_PLAYING) {
        snail_steer(&world.state->snail, snail_maze(snail_read(world)), heading);
    }
}

static void lose_life_if_caught(SnailWorld world) {
    SnailState *state = world.state;
    for (int32_t i = 0; i < snail_maze(snail_read(world)).layout->squid_count; i++) {
        const Squid *squid = &state->squids[i];
        if (squid->mode == SQUID_HUNTING && snail_touches(&state->snail, &squid->mover)) {
            state->lives--;
            snail_count_up(&state->stats.lives_lost);
            enter(state, SNAIL_FAILED);
            const Square square = mover_nearest(&squid->mover);
            snail_emit(world, (SnailEvent){.kind = SNAIL_EVENT_CAUGHT, .square = square});
            return;
        }
    }
}

// The snail goes first, so the last pearl or a starfish wins a tie with a squid.
static void play(SnailWorld world, SquidScratch *scratch) {
    SnailState *state = world.state;
    const SnailGame game = snail_read(world);
    if (state->freeze_ticks > 0) {
        state->freeze_ticks--;
        return;
    }
    snail_count_up(&state->stats.ticks);
    if (!snail_move(&state->snail, snail_maze(game), snail_difficulty(game)->snail_speed)) {
        snail_emit(world, (SnailEvent){.kind = SNAIL_EVENT_BUMP});
    }
    snail_eat_pickups(world);
    if (state->pearls_left == 0) {
        snail_score_level_bonus(world);
        enter(state, SNAIL_COMPLETE);
        return;
    }
    squids_advance(world, scratch);
    snail_eat_squids(world);
    lose_life_if_caught(world);
}

static void leave_stage(SnailWorld world) {
    SnailState *state = world.state;
    if (state->stage == SNAIL_READY) {
        enter(state, SNAIL_PLAYING);
        snail_emit(world, (SnailEvent){.kind = SNAIL_EVENT_GO});
    } else if (state->stage == SNAIL_COMPLETE) {
        stages_set_up_level(world.content, state, state->level + (state->level < SNAIL_MAX_LEVEL));
        snail_emit(world, (SnailEvent){.kind = SNAIL_EVENT_NEW_LEVEL});
    } else if (state->lives == 0) {
        enter(state, SNAIL_OVER);
        snail_emit(world, (SnailEvent){.kind = SNAIL_EVENT_OVER});
    } else {
        if (state->stage == SNAIL_FAILED) {
            place_creatures(world);
        }
        enter(state, SNAIL_READY);
        snail_emit(world, (SnailEvent){.kind = SNAIL_EVENT_READY});
    }
}

static void forget_move(Mover *mover) {
    mover->moved_x = 0;
    mover->moved_y = 0;
}

void stages_tick(SnailWorld world, SquidScratch *scratch) {
    SnailState *state = world.state;
    if (state->stage == SNAIL_OVER) {
        return;
    }
    forget_move(&state->snail.mover);
    for (int32_t i = 0; i < MAZE_MAX_SQUIDS; i++) {
        forget_move(&state->squids[i].mover);
    }
    snail_count_up(&state->stage_ticks);
    if (state->stage == SNAIL_PLAYING) {
        play(world, scratch);
    } else if (state->stage_ticks >= snail_stage_length(state->stage)) {
        leave_stage(world);
    }
}
