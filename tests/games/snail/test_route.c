#include "testing.h"

#include "games/snail/rules/squids/route.h"

#include "boardwalk/sim/random.h"

#include <string.h>

enum {
    SIDE = 100,
    CELLS = SIDE * SIDE,
};

static MazeLayout layout;
static uint8_t floor_bits[CELLS / 8];
static const Maze MAZE = {&layout, floor_bits};
static NavGraph graph;
static Router router;

static void scatter_walls(Random *random, int32_t side, int32_t wall_percent) {
    layout = (MazeLayout){.width = side, .height = side};
    memset(floor_bits, 0, sizeof floor_bits);
    for (int32_t cell = 0; cell < side * side; cell++) {
        if (random_below(random, 100) >= wall_percent) {
            bits_set(floor_bits, cell);
        }
    }
    const Square middle = {side / 2, side / 2};
    bits_set(floor_bits, maze_cell(MAZE, middle));
    nav_graph_build(&graph, MAZE, middle);
}

// Works on the maze itself, so that it checks the graph too.
static int32_t breadth_first(Square from, Square to, Heading barred) {
    static int32_t steps[CELLS];
    static Square queue[CELLS];
    memset(steps, MAZE_NONE, sizeof steps);
    steps[maze_cell(MAZE, from)] = 0;
    queue[0] = from;
    for (int32_t i = 0, count = 1; i < count; i++) {
        for (Heading way = HEADING_UP; way <= HEADING_RIGHT; way++) {
            const Square next = square_toward(queue[i], way, 1);
            if (maze_is_floor(MAZE, next) && steps[maze_cell(MAZE, next)] == MAZE_NONE &&
                (i > 0 || way != barred)) {
                steps[maze_cell(MAZE, next)] = steps[maze_cell(MAZE, queue[i])] + 1;
                queue[count++] = next;
            }
        }
    }
    return steps[maze_cell(MAZE, to)];
}

static void routes_are_as_long_as_breadth_first_search_finds(void **state) {
    (void)state;
    int32_t longest = 0;
    int32_t impossible = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        Random random = {seed};
        scatter_walls(&random, 5 + random_below(&random, 86), random_below(&random, 42));
        for (int32_t i = 0; i < 10; i++) {
            const int32_t from = random_below(&random, graph.count);
            const int32_t to = random_below(&random, graph.count);
            const Heading barred = (Heading)random_below(&random, HEADING_RIGHT + 1);
            const Route route = route_find(&router, &graph, from, to, barred);
            assert_int_equal(route.steps, breadth_first(graph.nodes[from].square,
                                                        graph.nodes[to].square, barred));
            longest = route.steps > longest ? route.steps : longest;
            impossible += route.steps == MAZE_NONE;
        }
    }
    assert_true(longest > 150 && impossible > 0);
}

static void following_first_steps_arrives_in_the_length_of_the_route(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 50; seed++) {
        Random random = {seed};
        scatter_walls(&random, 40, 35);
        int32_t node = random_below(&random, graph.count);
        const int32_t goal = random_below(&random, graph.count);
        const int32_t steps = route_find(&router, &graph, node, goal, HEADING_NONE).steps;
        for (int32_t i = 0; i < steps; i++) {
            node = nav_graph_link(&graph, node,
                                  route_find(&router, &graph, node, goal, HEADING_NONE).first);
            assert_int_not_equal(node, MAZE_NONE);
        }
        assert_int_equal(node, goal);
    }
}

static void open_ground_is_crossed_without_a_look_to_either_side(void **state) {
    (void)state;
    scatter_walls(&(Random){0}, 90, 0);
    const Route route = route_find(&router, &graph, nav_graph_find(&graph, (Square){0, 0}),
                                   nav_graph_find(&graph, (Square){89, 89}), HEADING_NONE);
    assert_int_equal(route.steps, 178);
    assert_int_equal(route.expanded, route.steps);
}

static void the_graph_of_a_vast_maze_holds_the_nearest_floor_all_connected(void **state) {
    (void)state;
    scatter_walls(&(Random){1}, SIDE, 10);
    assert_int_equal(graph.count, NAV_MAX_NODES);
    for (int32_t node = graph.count - 1; node >= 0; node -= 97) {
        const Square square = graph.nodes[node].square;
        assert_int_equal(nav_graph_find(&graph, square), node);
        assert_int_equal(route_find(&router, &graph, node, 0, HEADING_NONE).steps,
                         breadth_first(square, graph.nodes[0].square, HEADING_NONE));
    }
    assert_int_equal(nav_graph_find(&graph, (Square){0, 0}), MAZE_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_are_as_long_as_breadth_first_search_finds),
        cmocka_unit_test(following_first_steps_arrives_in_the_length_of_the_route),
        cmocka_unit_test(open_ground_is_crossed_without_a_look_to_either_side),
        cmocka_unit_test(the_graph_of_a_vast_maze_holds_the_nearest_floor_all_connected),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
