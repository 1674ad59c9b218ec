#include "players/snail_rig.h"

#include "games/snail/rules/movement.h"
#include "games/snail/rules/squids/goals.h"
#include "games/snail/rules/squids/squids.h"

static const char *const HALL[] = {
    "0                   1", //
    "                     ", //
    "                     ", //
    "          S          ", //
    "                     ", //
    "          .          ", //
    "2                   3", //
    NULL,
};

static const char *const RING[] = {
    "S*            ", //
    " ############ ", //
    "      0      .", //
    NULL,
};

static Square goal_from(Run *run, SquidCharacter character, Square square) {
    static NavGraph graph;
    const SnailGame game = snail_game_of(run);
    snail_rig_release(run, character, square, HEADING_UP);
    nav_graph_build(&graph, snail_maze(game), game.state->snail.mover.square);
    return graph.nodes[squid_goal(game, &graph, character, nav_graph_find(&graph, square))].square;
}

static void assert_square(Square square, int32_t x, int32_t y) {
    assert_int_equal(square.x, x);
    assert_int_equal(square.y, y);
}

static void in_a_chase_each_character_has_a_goal_of_its_own(void **state) {
    Run *run = *state;
    snail_rig_draw(run, HALL)->chasing = true;
    assert_square(goal_from(run, SQUID_CHASER, (Square){7, 1}), 10, 3);
    assert_square(goal_from(run, SQUID_AMBUSHER, (Square){0, 0}), 14, 3);
    assert_square(goal_from(run, SQUID_FLANKER, (Square){0, 0}), 17, 5);
    assert_square(goal_from(run, SQUID_SHY, (Square){17, 3}), 10, 3);
    assert_square(goal_from(run, SQUID_SHY, (Square){16, 3}), 0, 6);
}

static void close_up_the_ambusher_and_the_flanker_pounce(void **state) {
    Run *run = *state;
    snail_rig_draw(run, HALL)->chasing = true;
    assert_square(goal_from(run, SQUID_AMBUSHER, (Square){10, 0}), 10, 3);
    assert_square(goal_from(run, SQUID_FLANKER, (Square){10, 0}), 10, 3);
}

static void the_ambusher_looks_round_a_bend(void **state) {
    Run *run = *state;
    static const char *const BEND[] = {"S  #0", "## #1", "##  .", NULL};
    snail_rig_draw(run, BEND)->chasing = true;
    assert_square(goal_from(run, SQUID_AMBUSHER, (Square){4, 0}), 2, 2);
}

static void in_a_scatter_each_makes_for_its_own_corner(void **state) {
    Run *run = *state;
    snail_rig_draw(run, HALL);
    assert_square(goal_from(run, SQUID_CHASER, (Square){9, 3}), 20, 0);
    assert_square(goal_from(run, SQUID_AMBUSHER, (Square){9, 3}), 0, 0);
    assert_square(goal_from(run, SQUID_FLANKER, (Square){9, 3}), 20, 6);
    assert_square(goal_from(run, SQUID_SHY, (Square){9, 3}), 0, 6);
}

static void for_the_last_pearls_the_chaser_speeds_up_and_never_scatters(void **state) {
    Run *run = *state;
    SnailState *now = snail_rig_begin(run, 1, SNAIL_TOUR);
    snail_rig_await(run, SNAIL_EVENT_GO);
    now->pearls_left = 5;
    const Square snail = now->snail.mover.square;
    assert_square(goal_from(run, SQUID_CHASER, (Square){1, 1}), snail.x, snail.y);
    snail_rig_play(run, HEADING_NONE, 1);
    assert_true(now->squids[0].mover.progress > snail_difficulty(snail_game_of(run))->squid_speed);
}

static void waves_take_turns_for_as_long_as_the_difficulty_says(void **state) {
    Run *run = *state;
    const SnailState *now = snail_rig_draw(run, RING);
    const SnailDifficulty *difficulty = snail_difficulty(snail_game_of(run));
    snail_rig_await(run, SNAIL_EVENT_WAVE);
    assert_true(now->chasing);
    assert_int_equal(now->stats.ticks, difficulty->scatter_seconds * TICKS_PER_SECOND);
    snail_rig_await(run, SNAIL_EVENT_WAVE);
    assert_false(now->chasing);
    assert_int_equal(now->stats.ticks,
                     (difficulty->scatter_seconds + difficulty->chase_seconds) * TICKS_PER_SECOND);
}

static bool has_turned_back(const Squid *before, const Squid *after) {
    return before->mode == SQUID_HUNTING && after->mode == SQUID_HUNTING &&

           after->mover.facing == heading_opposite(before->mover.facing);
}

// The seed's mazes have no dead ends.
static void a_squid_turns_back_when_the_wave_changes_and_at_no_other_time(void **state) {
    Run *run = *state;
    int32_t turns = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        SnailState *now = snail_rig_begin(run, seed, SNAIL_ENDLESS);
        Random random = {seed};
        int32_t wave_tick = -TICKS_PER_SECOND;
        for (int32_t tick = 0; tick < 40 * TICKS_PER_SECOND; tick++) {
            const Squid before = now->squids[seed % MAZE_MAX_SQUIDS];
            now->lives = SNAIL_FIRST_LIVES;
            snail_rig_play(run, snail_rig_random_command(&random).heading, 1);
            wave_tick = snail_rig_saw(run, SNAIL_EVENT_WAVE) ? tick : wave_tick;
            const Squid *after = &now->squids[seed % MAZE_MAX_SQUIDS];
            if (has_turned_back(&before, after)) {
                assert_true(tick - wave_tick <= TICKS_PER_SECOND / 2);
                turns++;
            }
        }
    }
    assert_true(turns >= 4);
}

static void a_squid_gets_out_of_dead_ends_and_finds_the_snail(void **state) {
    Run *run = *state;
    static const char *const COMB[] = {
        "S# # # #0", //
        " # # # # ", //
        " # # # # ", //
        "        .", //
        NULL,
    };
    SnailState *now = snail_rig_draw(run, COMB);
    now->chasing = true;
    snail_rig_release(run, SQUID_CHASER, (Square){3, 3}, HEADING_RIGHT);
    snail_rig_await(run, SNAIL_EVENT_CAUGHT);
    assert_true(now->chasing);
}

static void frightened_squids_flee_and_blink_before_they_recover(void **state) {
    Run *run = *state;
    const SnailState *now = snail_rig_draw(run, RING);
    const SnailGame game = snail_game_of(run);
    snail_rig_release(run, SQUID_CHASER, (Square){6, 0}, HEADING_LEFT);
    snail_rig_play(run, HEADING_RIGHT, 1);
    snail_rig_await(run, SNAIL_EVENT_STARFISH);
    const int32_t wave_ticks = now->wave_ticks;
    snail_rig_play(run, HEADING_STOP, TICKS_PER_SECOND / 2);
    assert_int_equal(now->squids[0].mover.facing, HEADING_RIGHT);
    assert_false(snail_squid_is_blinking(game, 0));

    snail_rig_await(run, SNAIL_EVENT_FRIGHT_ENDING);
    snail_rig_play(run, HEADING_NONE, SQUID_BLINK_TICKS - 1);
    assert_true(snail_squid_is_blinking(game, 0));
    snail_rig_play(run, HEADING_NONE, 1);
    assert_int_equal(now->squids[0].mode, SQUID_HUNTING);
    assert_int_equal(now->wave_ticks, wave_ticks);
}

static void an_eaten_squid_goes_home_and_stays_down_while_the_snail_is_near(void **state) {
    Run *run = *state;
    static const char *const TUBE[] = {"S*      0      .", NULL};
    SnailState *now = snail_rig_draw(run, TUBE);
    snail_rig_release(run, SQUID_CHASER, (Square){3, 0}, HEADING_LEFT);
    snail_rig_play(run, HEADING_RIGHT, 1);
    snail_rig_await(run, SNAIL_EVENT_SQUID_EATEN);
    while (now->snail.mover.square.x < 8) {
        snail_rig_play(run, HEADING_NONE, 1);
    }
    snail_rig_play(run, HEADING_STOP, 30 * TICKS_PER_SECOND);
    assert_int_equal(now->squids[0].mode, SQUID_BURIED);
    assert_square(now->squids[0].mover.square, 8, 0);
    assert_false(snail_squid_is_stirring(snail_game_of(run), 0));

    int32_t stirring_ticks = 0;
    for (snail_rig_play(run, HEADING_LEFT, 1); now->squids[0].mode == SQUID_BURIED;) {
        stirring_ticks += snail_squid_is_stirring(snail_game_of(run), 0);
        snail_rig_play(run, HEADING_NONE, 1);
    }
    assert_int_equal(stirring_ticks, SQUID_STIR_TICKS - 1);
    assert_true(now->snail.mover.square.x <= 8 - SAFE_SQUARES);
}

static void in_a_vast_maze_a_squid_left_far_behind_dives_and_hunts_again(void **state) {
    Run *run = *state;
    snail_rig_begin_vast(run);
    SnailState *now = run->state;
    snail_rig_await(run, SNAIL_EVENT_GO);
    for (int32_t i = 1; i < MAZE_MAX_SQUIDS; i++) {
        now->squids[i].buried_ticks = SQUID_MAX_BURIED_TICKS;
    }
    snail_rig_release(run, SQUID_CHASER, (Square){1, 1}, HEADING_UP);
    const SnailEvent emerged = snail_rig_await(run, SNAIL_EVENT_SQUID_EMERGED);
    assert_between(square_distance(emerged.square, now->snail.mover.square), 10, 40);
    const SnailEvent caught = snail_rig_await(run, SNAIL_EVENT_CAUGHT);
    assert_true(square_equals(caught.square, mover_nearest(&now->squids[SQUID_CHASER].mover)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        snail_test(in_a_chase_each_character_has_a_goal_of_its_own),
        snail_test(close_up_the_ambusher_and_the_flanker_pounce),
        snail_test(the_ambusher_looks_round_a_bend),
        snail_test(in_a_scatter_each_makes_for_its_own_corner),
        snail_test(for_the_last_pearls_the_chaser_speeds_up_and_never_scatters),
        snail_test(waves_take_turns_for_as_long_as_the_difficulty_says),
        snail_test(a_squid_turns_back_when_the_wave_changes_and_at_no_other_time),
        snail_test(a_squid_gets_out_of_dead_ends_and_finds_the_snail),
        snail_test(frightened_squids_flee_and_blink_before_they_recover),
        snail_test(an_eaten_squid_goes_home_and_stays_down_while_the_snail_is_near),
        snail_test(in_a_vast_maze_a_squid_left_far_behind_dives_and_hunts_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
