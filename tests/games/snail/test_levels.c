#include "players/snail_bot.h"
#include "players/snail_rig.h"

#include "games/snail/rules/squids/nav_graph.h"
#include "games/snail/rules/squids/squids.h"
#include "games/snail/rules/stages.h"

#include <string.h>

enum {
    LEVEL_TICKS = 300 * TICKS_PER_SECOND,
};

// Fails the test unless the start reaches all the floor, and everything stands on floor. Returns
// the number of dead ends.
static int32_t inspect(Maze maze) {
    static NavGraph graph;
    const MazeLayout *layout = maze.layout;
    const Square start = maze_square(maze, layout->start);
    nav_graph_build(&graph, maze, start);
    int32_t dead_ends = 0;
    int32_t food = 0;
    for (int32_t cell = 0; cell < layout->width * layout->height; cell++) {
        const Square square = maze_square(maze, cell);
        int32_t ways = 0;
        for (Heading way = HEADING_UP; way <= HEADING_RIGHT; way++) {
            ways += maze_is_open(maze, square, way);
        }
        assert_int_equal(nav_graph_find(&graph, square) != MAZE_NONE, maze_is_floor(maze, square));
        dead_ends += maze_is_floor(maze, square) && ways < 2;
        food +=
            maze_pearl_at(maze, square) != MAZE_NONE || maze_starfish_at(maze, square) != MAZE_NONE;
    }
    assert_int_equal(food, layout->pearl_count + layout->starfish_count);
    assert_between(layout->pearl_count, 140, 360);
    assert_int_equal(layout->starfish_count, 4);
    for (int32_t i = 0; i < layout->squid_count; i++) {
        const Square home = maze_square(maze, layout->homes[i]);
        assert_true(maze_is_floor(maze, home) && square_distance(home, start) >= SAFE_SQUARES);
    }
    return dead_ends;
}

static void the_tour_has_eight_named_levels_and_then_mazes_from_the_seed(void **state) {
    Run *run = *state;
    SnailState *now = snail_rig_begin(run, 1, SNAIL_TOUR);
    const SnailGame game = snail_game_of(run);
    assert_true(snail_maze(game).layout->width == 25 && snail_maze(game).layout->height == 15);
    for (int32_t level = 0; level < 8; level++) {
        stages_set_up_level(run->content, now, level);
        assert_true(snail_map(game)->name[0] != '\0' && snail_map(game)->hint[0] != '\0');
        assert_int_equal(inspect(snail_maze(game)), level < 7 ? 0 : 4);
        assert_int_equal(snail_maze(game).layout->squid_count, level < 2 ? 2 + level : 4);
        assert_true(snail_difficulty(game)->squid_speed < snail_difficulty(game)->snail_speed);
    }
    stages_set_up_level(run->content, now, 8);
    assert_null(snail_map(game));
    inspect(snail_maze(game));
}

static void no_level_is_gentler_than_the_one_before(void **state) {
    Run *run = *state;
    snail_rig_begin(run, 1, SNAIL_TOUR);
    const SnailContent *content = run->content;
    for (const SnailDifficulty *difficulty = content->difficulties + 1;
         difficulty < content->difficulties + content->difficulty_count; difficulty++) {
        assert_true(difficulty->squid_speed * difficulty[-1].snail_speed >=
                    difficulty[-1].squid_speed * difficulty->snail_speed);
        assert_true(difficulty->fright_seconds <= difficulty[-1].fright_seconds);
        assert_true(difficulty->fright_seconds * TICKS_PER_SECOND > SQUID_BLINK_TICKS);
    }
}

static void every_maze_from_a_seed_is_connected_symmetric_and_without_dead_ends(void **state) {
    Run *run = *state;
    SnailState *now = snail_rig_begin(run, 1, SNAIL_ENDLESS);
    for (int32_t i = 0; i < 2000; i++) {
        stages_set_up_level(run->content, now, i % 8);
        const Maze maze = snail_maze(snail_game_of(run));
        const int32_t width = maze.layout->width;
        assert_true(width * maze.layout->height <= GENERATED_MAX_CELLS);
        assert_int_equal(inspect(maze), 0);
        for (int32_t cell = 0; cell < width * maze.layout->height; cell++) {
            const Square square = maze_square(maze, cell);
            assert_int_equal(maze_is_floor(maze, square),
                             maze_is_floor(maze, (Square){width - 1 - square.x, square.y}));
        }
    }
}

static void a_seed_always_gives_the_same_maze_and_another_does_not(void **state) {
    Run *run = *state;
    const GeneratedMaze *generated = &snail_rig_begin(run, 1, SNAIL_ENDLESS)->generated;
    const GeneratedMaze first = *generated;
    snail_rig_begin(run, 2, SNAIL_ENDLESS);
    assert_memory_not_equal(generated->floor, first.floor, sizeof first.floor);
    snail_rig_begin(run, 1, SNAIL_ENDLESS);
    assert_memory_equal(generated, &first, sizeof first);
}

static void a_bot_with_a_humans_reactions_clears_the_first_level(void **state) {
    Run *run = *state;
    const SnailState *now = snail_rig_begin(run, 1, SNAIL_TOUR);
    const int32_t pearls = now->pearls_left;
    snail_bot_play(run, SNAIL_BOT_HUMAN, LEVEL_TICKS);
    assert_true(now->level == 1 && run_stage(run) == RUN_AT_BREAK);
    assert_int_equal(now->pearls_eaten, pearls);
    assert_between(now->previous_stats.ticks / TICKS_PER_SECOND, 30, 120);
}

// The squids always play alike, so it is the bot's reactions that differ from one try to the next.
static bool is_cleared_in_a_few_tries(Run *run, int32_t level) {
    for (int32_t try = 0; try < 12; try++) {
        SnailState *now = snail_rig_begin(run, 1, SNAIL_TOUR);
        stages_set_up_level(run->content, now, level);
        snail_bot_play(run, SNAIL_BOT_HUMAN + try, LEVEL_TICKS);
        if (now->level > level) {
            return true;
        }
    }
    return false;
}

static void the_same_bot_can_clear_every_level_on_three_lives(void **state) {
    for (int32_t level = 1; level < 9; level++) {
        assert_true(is_cleared_in_a_few_tries(*state, level));
    }
}

static void the_starter_map_plays_as_a_custom_map(void **state) {
    Run *run = *state;
    const Source source = source_of_asset("assets/snail/levels/starter.tmx");
    Error error;
    assert_true(run_begin_custom(run, 1, 1, &source, &error));
    const SnailGame game = snail_game_of(run);
    const MazeLayout *layout = snail_maze(game).layout;
    assert_true(layout->width == 15 && layout->pearl_count == 55 && layout->squid_count == 2);
    assert_string_equal(snail_map(game)->name, "");
    snail_bot_play(run, SNAIL_BOT_HUMAN, LEVEL_TICKS);
    assert_int_equal(game.state->level, 1);
    assert_ptr_equal(snail_maze(game).layout, layout);
}

static bool read_text(void *text, const char *path, Bytes *bytes, Error *error) {
    (void)path;
    (void)error;
    bytes_append(bytes, text, strlen(text));
    return true;
}

static void a_map_that_cannot_be_played_is_refused_by_name_with_the_reason(void **state) {
    char map[] = "<map orientation='isometric' width='2' height='2' tilewidth='8' tileheight='8'>"
                 "<layer width='2' height='2'><data encoding='csv'>0,0,0,0</data></layer></map>";
    Error error;
    assert_false(run_begin_custom(*state, 1, 1, &(Source){"town.tmx", read_text, map}, &error));
    assert_contains(error.message, "town.tmx");
    assert_contains(error.message, "isometric");
}

static void a_maze_of_a_million_squares_is_generated_and_played(void **state) {
    Run *run = *state;
    snail_rig_begin_vast(run);
    const SnailGame game = snail_game_of(run);
    const MazeLayout *layout = snail_maze(game).layout;
    assert_true(layout->width == 1000 && layout->height == 1000 && layout->squid_count == 4);
    snail_bot_play(run, SNAIL_BOT_SLOW, 5 * TICKS_PER_SECOND);
    assert_true(game.state->pearls_eaten > 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        snail_test(the_tour_has_eight_named_levels_and_then_mazes_from_the_seed),
        snail_test(no_level_is_gentler_than_the_one_before),
        snail_test(every_maze_from_a_seed_is_connected_symmetric_and_without_dead_ends),
        snail_test(a_seed_always_gives_the_same_maze_and_another_does_not),
        snail_test(a_bot_with_a_humans_reactions_clears_the_first_level),
        snail_test(the_same_bot_can_clear_every_level_on_three_lives),
        snail_test(the_starter_map_plays_as_a_custom_map),
        snail_test(a_map_that_cannot_be_played_is_refused_by_name_with_the_reason),
        snail_test(a_maze_of_a_million_squares_is_generated_and_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
