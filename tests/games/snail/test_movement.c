#include "players/snail_rig.h"

#include "games/snail/rules/movement.h"

enum {
    SQUARE_TICKS = 24, // In the first level.
};

static const char *const FORK[] = {
    "############", //
    "#S         #", //
    "#### ##### #", //
    "####      .#", //
    "######0#####", //
    NULL,
};

// With no outer wall, as a stranger's map may be.
static const char *const FIELD[] = {
    "S   #    #.", //
    "  #    #  #", //
    "     #   # ", //
    " # #    0  ", //
    NULL,
};

static void assert_snail_at(const Run *run, double x, double y) {
    const Pose pose = snail_pose(snail_game_of(run), 1.0F);
    assert_near(pose.x - 0.5F, x, 0.001);
    assert_near(pose.y - 0.5F, y, 0.001);
}

static void the_snail_waits_for_a_heading_and_then_crawls_until_a_wall(void **state) {
    Run *run = *state;
    snail_rig_draw(run, FORK);
    snail_rig_play(run, HEADING_UP, SQUARE_TICKS);
    assert_snail_at(run, 1, 1);
    snail_rig_play(run, HEADING_RIGHT, 2 * SQUARE_TICKS);
    assert_snail_at(run, 3, 1);
    snail_rig_await(run, SNAIL_EVENT_BUMP);
    snail_rig_play(run, HEADING_RIGHT, 1);
    assert_false(snail_rig_saw(run, SNAIL_EVENT_BUMP));
    assert_snail_at(run, 10, 1);
}

static void an_early_turn_is_remembered_until_the_next_opening(void **state) {
    Run *run = *state;
    snail_rig_draw(run, FORK);
    snail_rig_play(run, HEADING_RIGHT, 1);
    snail_rig_play(run, HEADING_DOWN, 4 * SQUARE_TICKS - 1);
    assert_snail_at(run, 4, 2);
}

static void going_straight_on_cancels_a_remembered_turn(void **state) {
    Run *run = *state;
    snail_rig_draw(run, FORK);
    snail_rig_play(run, HEADING_RIGHT, 1);
    snail_rig_play(run, HEADING_DOWN, 1);
    snail_rig_play(run, HEADING_RIGHT, 4 * SQUARE_TICKS - 2);
    assert_snail_at(run, 5, 1);
}

static void reversing_is_instant(void **state) {
    Run *run = *state;
    snail_rig_draw(run, FORK);
    snail_rig_play(run, HEADING_RIGHT, SQUARE_TICKS + 7);
    snail_rig_play(run, HEADING_LEFT, 1);
    assert_snail_at(run, 2.25, 1);
}

static void a_slightly_late_turn_is_forgiven_and_a_later_one_waits(void **state) {
    Run *run = *state;
    snail_rig_draw(run, FORK);
    snail_rig_play(run, HEADING_RIGHT, 3 * SQUARE_TICKS + 9);
    snail_rig_play(run, HEADING_DOWN, SQUARE_TICKS);
    assert_snail_at(run, 4, 2);

    snail_rig_draw(run, FORK);
    snail_rig_play(run, HEADING_RIGHT, 3 * SQUARE_TICKS + 12);
    snail_rig_play(run, HEADING_DOWN, 7 * SQUARE_TICKS - 12);
    assert_snail_at(run, 10, 2);
}

static void a_stop_is_at_once_and_forgets_the_turn(void **state) {
    Run *run = *state;
    snail_rig_draw(run, FORK);
    snail_rig_play(run, HEADING_RIGHT, 5);
    snail_rig_play(run, HEADING_DOWN, 1);
    snail_rig_play(run, HEADING_STOP, 10 * SQUARE_TICKS);
    assert_snail_at(run, 1.25, 1);
}

static void a_snail_stopped_beside_an_opening_finds_its_way_in(void **state) {
    Run *run = *state;
    for (int32_t ticks = 2 * SQUARE_TICKS + 1; ticks < 4 * SQUARE_TICKS; ticks++) {
        snail_rig_draw(run, FORK);
        snail_rig_play(run, HEADING_RIGHT, ticks);
        snail_rig_play(run, HEADING_STOP, 1);
        snail_rig_play(run, HEADING_DOWN, 4 * SQUARE_TICKS);
        assert_snail_at(run, 4, 3);
    }
}

static void a_halt_steers_and_no_time_passes(void **state) {
    Run *run = *state;
    snail_rig_draw(run, FORK);
    run_apply(run, &(SnailCommand){SNAIL_HALT, HEADING_RIGHT});
    assert_snail_at(run, 1, 1);
    snail_rig_play(run, HEADING_NONE, SQUARE_TICKS);
    assert_snail_at(run, 2, 1);
}

static void a_heading_given_while_getting_ready_is_followed_from_the_off(void **state) {
    Run *run = *state;
    snail_rig_draw(run, FORK);
    run_rewind(run);
    snail_rig_play(run, HEADING_RIGHT, 1);
    snail_rig_await(run, SNAIL_EVENT_GO);
    assert_snail_at(run, 1, 1);
    snail_rig_play(run, HEADING_NONE, SQUARE_TICKS);
    assert_snail_at(run, 2, 1);
}

static void whatever_the_player_does_the_snail_never_jumps_or_enters_a_wall(void **state) {
    Run *run = *state;
    const SnailState *now = snail_rig_draw(run, FIELD);
    const SnailGame game = snail_game_of(run);
    Random random = {1};
    for (int32_t i = 0; i < 30000; i++) {
        const Pose before = snail_pose(game, 1.0F);
        snail_rig_play(run, snail_rig_random_command(&random).heading, 1);
        const Pose after = snail_pose(game, 1.0F);
        assert_near(snail_pose(game, 0.0F).x, before.x, 0.0001);
        assert_near(snail_pose(game, 0.0F).y, before.y, 0.0001);
        assert_near(after.x, before.x, 2.01 / (double)SQUARE_TICKS);
        assert_near(after.y, before.y, 2.01 / (double)SQUARE_TICKS);
        assert_true(maze_is_floor(snail_maze(game), (Square){(int32_t)after.x, (int32_t)after.y}));
        assert_true(maze_is_floor(snail_maze(game), mover_nearest(&now->snail.mover)));
    }
}

static void the_snail_never_passes_through_a_squid_even_at_top_speed(void **state) {
    Run *run = *state;
    static const char *const TUBE[] = {"S        0#.", NULL};
    for (int32_t delay = 0; delay < 20; delay++) {
        const SnailState *now = snail_rig_draw(run, TUBE);
        SnailDifficulty *difficulty = ((SnailContent *)run->content)->difficulties;
        difficulty->snail_speed = MAX_SPEED;
        difficulty->squid_speed = MAX_SPEED - delay;
        snail_rig_release(run, SQUID_CHASER, (Square){9, 0}, HEADING_LEFT);
        snail_rig_play(run, HEADING_NONE, delay);
        snail_rig_play(run, HEADING_RIGHT, 1);
        snail_rig_await(run, SNAIL_EVENT_CAUGHT);
        assert_true(snail_pose(snail_game_of(run), 1.0F).x <
                    snail_squid_pose(snail_game_of(run), 0, 1.0F).x);
        assert_int_equal(now->snail.mover.facing, HEADING_RIGHT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        snail_test(the_snail_waits_for_a_heading_and_then_crawls_until_a_wall),
        snail_test(an_early_turn_is_remembered_until_the_next_opening),
        snail_test(going_straight_on_cancels_a_remembered_turn),
        snail_test(reversing_is_instant),
        snail_test(a_slightly_late_turn_is_forgiven_and_a_later_one_waits),
        snail_test(a_stop_is_at_once_and_forgets_the_turn),
        snail_test(a_snail_stopped_beside_an_opening_finds_its_way_in),
        snail_test(a_halt_steers_and_no_time_passes),
        snail_test(a_heading_given_while_getting_ready_is_followed_from_the_off),
        snail_test(whatever_the_player_does_the_snail_never_jumps_or_enters_a_wall),
        snail_test(the_snail_never_passes_through_a_squid_even_at_top_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
