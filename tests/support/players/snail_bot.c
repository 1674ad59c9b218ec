#include "snail_bot.h"

#include "games/snail/rules/movement.h"
#include "games/snail/rules/play.h"
#include "games/snail/rules/squids/nav_graph.h"

#include "boardwalk/base/memory.h"

#include <string.h>

enum {
    SIGHT_SQUARES = 10,
    MARGIN_STEPS = 2,
    // A way that stays clear for this many steps is no trap.
    ESCAPE_STEPS = 10,
    // A frightened squid is worth going this many steps further for than a pearl.
    PREY_STEPS = 8,
    FAR = 1000000,
};

typedef struct Glance {
    Squid squids[MAZE_MAX_SQUIDS];
    bool recovering;
} Glance;

typedef struct Bot {
    Glance taken; // It has not yet sunk in.
    Glance known;
    Square square; // Where `way` was chosen.
    Heading way;

    NavGraph graph;
    int32_t danger[NAV_MAX_NODES]; // Steps from the nearest squid.
    int32_t steps[NAV_MAX_NODES];  // From the snail, by safe squares.
    int32_t queue[NAV_MAX_NODES];
} Bot;

static bool is_threat(const Bot *bot, const Squid *squid) {
    const bool frightened = squid->mode == SQUID_FRIGHTENED;
    return square_distance(squid->mover.square, bot->square) <= SIGHT_SQUARES &&
           (squid->mode == SQUID_HUNTING || (frightened && bot->known.recovering));
}

static void spread_danger(Bot *bot, int32_t squid_count) {
    int32_t count = 0;
    for (int32_t i = 0; i < bot->graph.count; i++) {
        bot->danger[i] = FAR;
    }
    for (const Squid *squid = bot->known.squids; squid < bot->known.squids + squid_count; squid++) {
        const Mover *mover = &squid->mover;
        const Square bound_for = square_toward(mover->square, mover->facing, mover->progress > 0);
        const int32_t node = nav_graph_find(&bot->graph, bound_for);
        if (is_threat(bot, squid) && node != MAZE_NONE && bot->danger[node] == FAR) {
            bot->danger[node] = 0;
            bot->queue[count++] = node;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        for (Heading way = HEADING_UP; way <= HEADING_RIGHT; way++) {
            const int32_t next = nav_graph_link(&bot->graph, bot->queue[i], way);
            if (next != MAZE_NONE && bot->danger[next] == FAR) {
                bot->danger[next] = bot->danger[bot->queue[i]] + 1;
                bot->queue[count++] = next;
            }
        }
    }
}

// How far the snail would in effect have to go for a meal here. FAR if there is none.
static int32_t food_steps(const Bot *bot, SnailGame game, int32_t node) {
    const Square square = bot->graph.nodes[node].square;
    for (int32_t i = 0; i < snail_maze(game).layout->squid_count; i++) {
        const Squid *squid = &bot->known.squids[i];
        if (squid->mode == SQUID_FRIGHTENED && !bot->known.recovering &&
            square_equals(mover_nearest(&squid->mover), square)) {
            return bot->steps[node];
        }
    }
    const bool has_food = snail_has_pearl(game, square) || snail_has_starfish(game, square);
    return has_food ? bot->steps[node] + PREY_STEPS : FAR;
}

// Whether the snail gets there first, or is at least running from the squid that is on its tail.
static bool is_safe_step(const Bot *bot, int32_t from, int32_t to) {
    const int32_t lead = bot->danger[to] - (bot->steps[from] + 1);
    return lead >= MARGIN_STEPS || bot->danger[to] > bot->danger[from];
}

// Of a way that is no trap, the nearer its food the better. Of the others, the longer the better.
static int32_t appeal_of(Bot *bot, SnailGame game, int32_t first) {
    memset(bot->steps, MAZE_NONE, (size_t)bot->graph.count * sizeof *bot->steps);
    bot->steps[0] = 0;
    if (first == MAZE_NONE || !is_safe_step(bot, 0, first)) {
        return 0;
    }
    bot->steps[first] = 1;
    bot->queue[0] = first;
    int32_t count = 1;
    int32_t meal = FAR;
    for (int32_t i = 0; i < count; i++) {
        const int32_t node = bot->queue[i];
        const int32_t steps = food_steps(bot, game, node);
        meal = steps < meal ? steps : meal;
        for (Heading way = HEADING_UP; way <= HEADING_RIGHT; way++) {
            const int32_t next = nav_graph_link(&bot->graph, node, way);
            if (next != MAZE_NONE && bot->steps[next] == MAZE_NONE &&
                is_safe_step(bot, node, next)) {
                bot->steps[next] = bot->steps[node] + 1;
                bot->queue[count++] = next;
            }
        }
    }
    const int32_t clear_steps = bot->steps[bot->queue[count - 1]];
    const bool is_trap =
        clear_steps < ESCAPE_STEPS && bot->danger[0] < 2 * clear_steps + SIGHT_SQUARES;
    return is_trap || meal == FAR ? clear_steps : FAR - meal;
}

static Heading choose_way(Bot *bot, SnailGame game) {
    nav_graph_build(&bot->graph, snail_maze(game), bot->square);
    spread_danger(bot, snail_maze(game).layout->squid_count);
    Heading best = HEADING_NONE;
    int32_t best_appeal = 0;
    for (Heading way = HEADING_UP; way <= HEADING_RIGHT; way++) {
        const int32_t appeal = appeal_of(bot, game, nav_graph_link(&bot->graph, 0, way));
        if (appeal > best_appeal) {
            best = way;
            best_appeal = appeal;
        }
    }
    return best;
}

static Heading steer(Bot *bot, SnailGame game, bool glances) {
    const Mover *mover = &game.state->snail.mover;
    if (glances) {
        bot->known = bot->taken;
        memcpy(bot->taken.squids, game.state->squids, sizeof bot->taken.squids);
        bot->taken.recovering = game.state->fright_ticks < SQUID_BLINK_TICKS / 2;
    }
    if (glances || !square_equals(bot->square, mover_nearest(mover))) {
        bot->square = mover_nearest(mover);
        bot->way = choose_way(bot, game);
    }
    const bool overshot = square_equals(bot->square, mover->square) &&
                          mover->progress > LATE_TURN_UNITS && bot->way != mover->facing;
    return overshot ? heading_opposite(mover->facing) : bot->way;
}

void snail_bot_play(Run *run, int32_t reaction_ticks, int32_t max_ticks) {
    Bot *bot = memory_new(sizeof *bot);
    for (int32_t tick = 0; tick < max_ticks && (tick == 0 || run_stage(run) == RUN_LIVE); tick++) {
        const Heading heading = steer(bot, snail_game_of(run), tick % reaction_ticks == 0);
        run_apply(run, &(SnailCommand){SNAIL_TICK, heading});
    }
    free(bot);
}
