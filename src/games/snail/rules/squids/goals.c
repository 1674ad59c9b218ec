#include "goals.h"

#include "../queries.h"

enum {
    SNAIL_NODE = 0,
    AMBUSH_STEPS = 4,
    FLANK_STEPS = 2,
    // From this close, the ambusher and the flanker go straight for the snail.
    POUNCE_STEPS = 3,
    SHY_STEPS = 6,
    FLEE_STEPS = 8,
    // In a large maze a corner is no further from the snail than this, each way.
    CORNER_SQUARES = 32,
    DIVE_SQUARES = 12,
    DIVE_STEPS = 40,
};

static int32_t toward_corner(const NavGraph *graph, SquidCharacter character, int32_t squares,
                             int32_t max_steps) {
    static const Square SIDES[MAZE_MAX_SQUIDS] = {
        [SQUID_CHASER] = {1, -1},
        [SQUID_AMBUSHER] = {-1, -1},
        [SQUID_FLANKER] = {1, 1},
        [SQUID_SHY] = {-1, 1},
    };
    const Square snail = graph->nodes[SNAIL_NODE].square;
    const Square corner = {snail.x + SIDES[character].x * squares,
                           snail.y + SIDES[character].y * squares};
    return nav_graph_closest(graph, corner, max_steps);
}

static int32_t corner_of(const NavGraph *graph, SquidCharacter character) {
    return toward_corner(graph, character, CORNER_SQUARES, INT32_MAX);
}

int32_t squid_respawn_node(const NavGraph *graph, SquidCharacter character) {
    return toward_corner(graph, character, DIVE_SQUARES, DIVE_STEPS);
}

// Straight on, or round a bend. HEADING_NONE where there is a choice of turns, or none.
static Heading onward(const NavGraph *graph, int32_t node, Heading facing) {
    if (nav_graph_link(graph, node, facing) != MAZE_NONE) {
        return facing;
    }
    Heading turn = HEADING_NONE;
    int32_t turns = 0;
    for (Heading way = HEADING_UP; way <= HEADING_RIGHT; way++) {
        if (way != heading_opposite(facing) && nav_graph_link(graph, node, way) != MAZE_NONE) {
            turn = way;
            turns++;
        }
    }
    return turns == 1 ? turn : HEADING_NONE;
}

static int32_t ahead_of_snail(SnailGame game, const NavGraph *graph, int32_t steps) {
    int32_t node = SNAIL_NODE;
    Heading way = onward(graph, node, game.state->snail.mover.facing);
    for (int32_t i = 0; i < steps && way != HEADING_NONE; i++) {
        node = nav_graph_link(graph, node, way);
        way = onward(graph, node, way);
    }
    return node;
}

static int32_t across_from_chaser(SnailGame game, const NavGraph *graph) {
    const Square pivot = graph->nodes[ahead_of_snail(game, graph, FLANK_STEPS)].square;
    const Square chaser = game.state->squids[SQUID_CHASER].mover.square;
    const Square across = {2 * pivot.x - chaser.x, 2 * pivot.y - chaser.y};
    return nav_graph_closest(graph, across, INT32_MAX);
}

// A neighbour that is further from the snail, or the node itself.
static int32_t step_away(const NavGraph *graph, int32_t node) {
    for (Heading way = HEADING_UP; way <= HEADING_RIGHT; way++) {
        const int32_t next = nav_graph_link(graph, node, way);
        if (next != MAZE_NONE && graph->nodes[next].steps > graph->nodes[node].steps) {
            return next;
        }
    }
    return node;
}

static int32_t away_from_snail(const NavGraph *graph, int32_t node) {
    for (int32_t i = 0; i < FLEE_STEPS; i++) {
        node = step_away(graph, node);
    }
    return node;
}

static int32_t chase_goal(SnailGame game, const NavGraph *graph, SquidCharacter character,
                          int32_t steps) {
    if (character == SQUID_SHY) {
        return steps > SHY_STEPS ? SNAIL_NODE : corner_of(graph, character);
    }
    if (character == SQUID_CHASER || steps <= POUNCE_STEPS) {
        return SNAIL_NODE;
    }
    return character == SQUID_AMBUSHER ? ahead_of_snail(game, graph, AMBUSH_STEPS)
                                       : across_from_chaser(game, graph);
}

int32_t squid_goal(SnailGame game, const NavGraph *graph, SquidCharacter character, int32_t here) {
    const SquidMode mode = game.state->squids[character].mode;
    if (mode == SQUID_EATEN) {
        const Maze maze = snail_maze(game);
        return nav_graph_find(graph, maze_square(maze, maze.layout->homes[character]));
    }
    if (mode == SQUID_FRIGHTENED) {
        return away_from_snail(graph, here);
    }
    if (game.state->chasing || (character == SQUID_CHASER && snail_chaser_hurries(game))) {
        return chase_goal(game, graph, character, graph->nodes[here].steps);
    }
    return corner_of(graph, character);
}
