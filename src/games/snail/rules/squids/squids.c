#include "squids.h"

#include "../movement.h"
#include "../queries.h"
#include "goals.h"

enum {
    HURRY_SPEED = 3, // On top of the level's.
    EATEN_SPEED = 100,
    REST_TICKS = 3 * TICKS_PER_SECOND,
};

_Static_assert(2 * SQUARE_UNITS / MIN_SPEED <= TICKS_PER_SECOND, "squids plan twice a second");

static int32_t squid_count(SnailWorld world) {
    return snail_maze(snail_read(world)).layout->squid_count;
}

static void bury(Squid *squid, Square square, int32_t ticks) {
    *squid = (Squid){
        .mover = {.square = square, .facing = HEADING_UP},
        .mode = SQUID_BURIED,
        .buried_ticks = ticks,
    };
}

void squids_reset(SnailWorld world) {
    SnailState *state = world.state;
    const Maze maze = snail_maze(snail_read(world));
    const SnailDifficulty *difficulty = snail_difficulty(snail_read(world));
    for (int32_t i = 0; i < maze.layout->squid_count; i++) {
        bury(&state->squids[i], maze_square(maze, maze.layout->homes[i]),
             SQUID_STIR_TICKS + i * difficulty->release_seconds * TICKS_PER_SECOND);
    }
    state->chasing = false;
    state->wave_ticks = difficulty->scatter_seconds * TICKS_PER_SECOND;
    state->fright_ticks = 0;
    state->squid_combo = 0;
}

void squids_frighten(SnailWorld world) {
    SnailState *state = world.state;
    state->fright_ticks = snail_difficulty(snail_read(world))->fright_seconds * TICKS_PER_SECOND;
    state->squid_combo = 0;
    for (Squid *squid = state->squids; squid < state->squids + squid_count(world); squid++) {
        if (squid->mode == SQUID_HUNTING || squid->mode == SQUID_FRIGHTENED) {
            squid->mode = SQUID_FRIGHTENED;
            squid->turns_back = true;
        }
    }
}

static void run_fright(SnailWorld world) {
    SnailState *state = world.state;
    if (--state->fright_ticks == SQUID_BLINK_TICKS) {
        snail_emit(world, (SnailEvent){.kind = SNAIL_EVENT_FRIGHT_ENDING});
    }
    if (state->fright_ticks > 0) {
        return;
    }
    for (Squid *squid = state->squids; squid < state->squids + squid_count(world); squid++) {
        squid->mode = squid->mode == SQUID_FRIGHTENED ? SQUID_HUNTING : squid->mode;
    }
    snail_emit(world, (SnailEvent){.kind = SNAIL_EVENT_FRIGHT_OVER});
}

static void run_wave(SnailWorld world) {
    SnailState *state = world.state;
    if (--state->wave_ticks > 0) {
        return;
    }
    const SnailDifficulty *difficulty = snail_difficulty(snail_read(world));
    state->chasing = !state->chasing;
    state->wave_ticks = (state->chasing ? difficulty->chase_seconds : difficulty->scatter_seconds) *
                        TICKS_PER_SECOND;
    for (Squid *squid = state->squids; squid < state->squids + squid_count(world); squid++) {
        squid->turns_back = squid->mode == SQUID_HUNTING;
    }
    snail_emit(world, (SnailEvent){.kind = SNAIL_EVENT_WAVE});
}

// It never emerges without stirring first, nor beside the snail, nor while the others are
// frightened.
static void lie_buried(SnailWorld world, Squid *squid) {
    const SnailState *state = world.state;
    const Square square = squid->mover.square;
    const bool held = state->fright_ticks > 0 ||
                      square_distance(square, mover_nearest(&state->snail.mover)) < SAFE_SQUARES;
    squid->buried_ticks--;
    if (held && squid->buried_ticks < SQUID_STIR_TICKS) {
        squid->buried_ticks = SQUID_STIR_TICKS;
    }
    if (squid->buried_ticks <= 0) {
        squid->buried_ticks = 0;
        squid->mode = SQUID_HUNTING;
        snail_emit(world, (SnailEvent){.kind = SNAIL_EVENT_SQUID_EMERGED, .square = square});
    }
}

// For a squid that is at its goal, or has it behind: any way but back, and back from a dead end.
static Heading swim_on(const NavGraph *graph, int32_t here, Heading back) {
    for (Heading way = HEADING_UP; way <= HEADING_RIGHT; way++) {
        if (way != back && nav_graph_link(graph, here, way) != MAZE_NONE) {
            return way;
        }
    }
    return back;
}

static Heading choose_way(const Squid *squid, SquidScratch *scratch, int32_t here, int32_t goal) {
    const NavGraph *graph = &scratch->graph;
    const Heading back = heading_opposite(squid->mover.facing);
    if (squid->turns_back && squid->mode == SQUID_HUNTING &&
        nav_graph_link(graph, here, back) != MAZE_NONE) {
        return back;
    }
    // One that has just taken fright turns back only if that is the way to flee.
    const Heading barred = squid->turns_back || squid->mode == SQUID_EATEN ? HEADING_NONE : back;
    const Route route = route_find(&scratch->router, graph, here, goal, barred);
    return route.first != HEADING_NONE ? route.first : swim_on(graph, here, back);
}

// In the middle of a square. False if the squid goes no further.
static bool choose_next_square(SnailWorld world, SquidScratch *scratch, SquidCharacter character) {
    const SnailGame game = snail_read(world);
    const NavGraph *graph = &scratch->graph;
    if (!scratch->graph_is_built) {
        nav_graph_build(&scratch->graph, snail_maze(game), mover_nearest(&game.state->snail.mover));
        scratch->graph_is_built = true;
    }
    Squid *squid = &world.state->squids[character];
    const int32_t here = nav_graph_find(graph, squid->mover.square);
    const int32_t goal = here == MAZE_NONE ? MAZE_NONE : squid_goal(game, graph, character, here);
    if (goal == MAZE_NONE) {
        bury(squid, graph->nodes[squid_respawn_node(graph, character)].square, REST_TICKS);
        return false;
    }
    if (squid->mode == SQUID_EATEN && here == goal) {
        bury(squid, squid->mover.square, REST_TICKS);
        return false;
    }
    squid->mover.facing = choose_way(squid, scratch, here, goal);
    squid->turns_back = false;
    return nav_graph_link(graph, here, squid->mover.facing) != MAZE_NONE;
}

static int32_t speed_of(SnailGame game, SquidCharacter character) {
    const SquidMode mode = game.state->squids[character].mode;
    const SnailDifficulty *difficulty = snail_difficulty(game);
    if (mode != SQUID_HUNTING) {
        return mode == SQUID_EATEN ? EATEN_SPEED : difficulty->frightened_speed;
    }
    const bool hurries = character == SQUID_CHASER && snail_chaser_hurries(game);
    return difficulty->squid_speed + (hurries ? HURRY_SPEED : 0);
}

static void swim(SnailWorld world, SquidScratch *scratch, SquidCharacter character) {
    Mover *mover = &world.state->squids[character].mover;
    int32_t units = speed_of(snail_read(world), character);
    while (units > 0 && (mover->progress > 0 || choose_next_square(world, scratch, character))) {
        units = mover_advance(mover, units);
    }
}

void squids_advance(SnailWorld world, SquidScratch *scratch) {
    scratch->graph_is_built = false;
    if (world.state->fright_ticks > 0) {
        run_fright(world);
    } else {
        run_wave(world);
    }
    for (int32_t i = 0; i < squid_count(world); i++) {
        if (world.state->squids[i].mode == SQUID_BURIED) {
            lie_buried(world, &world.state->squids[i]);
        } else {
            swim(world, scratch, (SquidCharacter)i);
        }
    }
}
