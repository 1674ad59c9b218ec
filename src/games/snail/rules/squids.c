#include "squids.h"

#include "crawl.h"
#include "goals.h"
#include "queries.h"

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
        .mood = MOOD_BURIED,
        .buried_ticks = ticks,
    };
}

void squids_reset(SnailWorld world) {
    SnailState *state = world.state;
    const Maze maze = snail_maze(snail_read(world));
    const Pace *pace = snail_pace(snail_read(world));
    for (int32_t i = 0; i < maze.layout->squid_count; i++) {
        bury(&state->squids[i], maze_square(maze, maze.layout->homes[i]),
             SQUID_STIR_TICKS + i * pace->release_seconds * TICKS_PER_SECOND);
    }
    state->chasing = false;
    state->wave_ticks = pace->scatter_seconds * TICKS_PER_SECOND;
    state->fright_ticks = 0;
    state->feast = 0;
}

void squids_frighten(SnailWorld world) {
    SnailState *state = world.state;
    state->fright_ticks = snail_pace(snail_read(world))->fright_seconds * TICKS_PER_SECOND;
    state->feast = 0;
    for (Squid *squid = state->squids; squid < state->squids + squid_count(world); squid++) {
        if (squid->mood == MOOD_HUNTING || squid->mood == MOOD_FRIGHTENED) {
            squid->mood = MOOD_FRIGHTENED;
            squid->turns_back = true;
        }
    }
}

static void run_fright(SnailWorld world) {
    SnailState *state = world.state;
    if (--state->fright_ticks == SQUID_BLINK_TICKS) {
        snail_announce(world, (SnailEvent){.kind = SNAIL_EVENT_FRIGHT_ENDING});
    }
    if (state->fright_ticks > 0) {
        return;
    }
    for (Squid *squid = state->squids; squid < state->squids + squid_count(world); squid++) {
        squid->mood = squid->mood == MOOD_FRIGHTENED ? MOOD_HUNTING : squid->mood;
    }
    snail_announce(world, (SnailEvent){.kind = SNAIL_EVENT_FRIGHT_OVER});
}

static void run_wave(SnailWorld world) {
    SnailState *state = world.state;
    if (--state->wave_ticks > 0) {
        return;
    }
    const Pace *pace = snail_pace(snail_read(world));
    state->chasing = !state->chasing;
    state->wave_ticks =
        (state->chasing ? pace->chase_seconds : pace->scatter_seconds) * TICKS_PER_SECOND;
    for (Squid *squid = state->squids; squid < state->squids + squid_count(world); squid++) {
        squid->turns_back = squid->mood == MOOD_HUNTING;
    }
    snail_announce(world, (SnailEvent){.kind = SNAIL_EVENT_WAVE});
}

// It never comes out unannounced, beside the snail, or among others that may be eaten.
static void lie_buried(SnailWorld world, int32_t index) {
    SnailState *state = world.state;
    Squid *squid = &state->squids[index];
    const Square square = squid->mover.square;
    const bool held = state->fright_ticks > 0 ||
                      square_distance(square, mover_nearest(&state->snail.mover)) < SAFE_SQUARES;
    squid->buried_ticks--;
    if (held && squid->buried_ticks < SQUID_STIR_TICKS) {
        squid->buried_ticks = SQUID_STIR_TICKS;
    }
    if (squid->buried_ticks <= 0) {
        squid->buried_ticks = 0;
        squid->mood = MOOD_HUNTING;
        snail_announce(world, (SnailEvent){
                                  .kind = SNAIL_EVENT_SQUID_EMERGED,
                                  .square = square,
                                  .squid = index,
                              });
    }
}

// For a squid that is at its goal, or has it behind: any way but back, and back from a dead end.
static Heading swim_on(const Chart *chart, int32_t here, Heading back) {
    for (Heading way = HEADING_UP; way <= HEADING_RIGHT; way++) {
        if (way != back && chart_link(chart, here, way) != MAZE_NONE) {
            return way;
        }
    }
    return back;
}

static Heading choose_way(const Squid *squid, SquidScratch *scratch, int32_t here, int32_t goal) {
    const Chart *chart = &scratch->chart;
    const Heading back = heading_opposite(squid->mover.facing);
    if (squid->turns_back && squid->mood == MOOD_HUNTING &&
        chart_link(chart, here, back) != MAZE_NONE) {
        return back;
    }
    // One that has just taken fright turns back only if that is the way to flee.
    const Heading barred = squid->turns_back || squid->mood == MOOD_EATEN ? HEADING_NONE : back;
    const Route route = route_find(&scratch->router, chart, here, goal, barred);
    return route.first != HEADING_NONE ? route.first : swim_on(chart, here, back);
}

// In the middle of a square. False if the squid goes no further.
static bool plan(SnailWorld world, SquidScratch *scratch, SquidCharacter character) {
    const SnailGame game = snail_read(world);
    const Chart *chart = &scratch->chart;
    if (!scratch->charted) {
        chart_survey(&scratch->chart, snail_maze(game), mover_nearest(&game.state->snail.mover));
        scratch->charted = true;
    }
    Squid *squid = &world.state->squids[character];
    const int32_t here = chart_find(chart, squid->mover.square);
    const int32_t goal = here == MAZE_NONE ? MAZE_NONE : goal_of(game, chart, character, here);
    if (goal == MAZE_NONE) {
        bury(squid, chart->nodes[goal_after_dive(chart, character)].square, REST_TICKS);
        return false;
    }
    if (squid->mood == MOOD_EATEN && here == goal) {
        bury(squid, squid->mover.square, REST_TICKS);
        return false;
    }
    squid->mover.facing = choose_way(squid, scratch, here, goal);
    squid->turns_back = false;
    return chart_link(chart, here, squid->mover.facing) != MAZE_NONE;
}

static int32_t speed_of(SnailGame game, SquidCharacter character) {
    const SquidMood mood = game.state->squids[character].mood;
    const Pace *pace = snail_pace(game);
    if (mood != MOOD_HUNTING) {
        return mood == MOOD_EATEN ? EATEN_SPEED : pace->frightened_speed;
    }
    const bool hurries = character == SQUID_CHASER && snail_chaser_hurries(game);
    return pace->squid_speed + (hurries ? HURRY_SPEED : 0);
}

static void swim(SnailWorld world, SquidScratch *scratch, SquidCharacter character) {
    Mover *mover = &world.state->squids[character].mover;
    int32_t units = speed_of(snail_read(world), character);
    while (units > 0 && (mover->progress > 0 || plan(world, scratch, character))) {
        units = mover_advance(mover, units);
    }
}

void squids_advance(SnailWorld world, SquidScratch *scratch) {
    scratch->charted = false;
    if (world.state->fright_ticks > 0) {
        run_fright(world);
    } else {
        run_wave(world);
    }
    for (int32_t i = 0; i < squid_count(world); i++) {
        if (world.state->squids[i].mood == MOOD_BURIED) {
            lie_buried(world, i);
        } else {
            swim(world, scratch, (SquidCharacter)i);
        }
    }
}
