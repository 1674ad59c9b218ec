#include "testing.h"

#include "games/snail/view/steering.h"

static const Snail AT_REST = {.mover.facing = HEADING_RIGHT};

static void no_heading_is_lost_however_frames_and_ticks_interleave(void **state) {
    (void)state;
    Steering steering = {0};
    Random sent = {7};
    Random expected = sent;
    Random difficulty = {1};
    int32_t waiting = 0;
    for (int32_t frame = 0; frame < 2000; frame++) {
        Actions actions = {.heading_held = (Heading)random_below(&difficulty, HEADING_STOP)};
        actions.heading_count =
            waiting < 32 ? random_below(&difficulty, ACTIONS_MAX_HEADINGS + 1) : 0;
        for (int32_t i = 0; i < actions.heading_count; i++) {
            actions.headings[i] = (Heading)(HEADING_UP + random_below(&sent, HEADING_STOP));
        }
        steering_take(&steering, &actions);
        waiting += actions.heading_count;
        for (int32_t ticks = random_below(&difficulty, 8); ticks > 0 && waiting > 0;
             ticks--, waiting--) {
            assert_int_equal(steering_next(&steering, &AT_REST),
                             HEADING_UP + random_below(&expected, HEADING_STOP));
        }
    }
}

static void a_key_that_was_already_down_counts(void **state) {
    (void)state;
    Steering steering = {0};
    steering_take(&steering, &(Actions){.heading_held = HEADING_LEFT});
    assert_int_equal(steering_next(&steering, &AT_REST), HEADING_LEFT);
}

static void a_held_key_cancels_neither_a_remembered_turn_nor_a_stop(void **state) {
    (void)state;
    Steering steering = {0};
    steering_take(&steering, &(Actions){.heading_held = HEADING_LEFT});
    assert_int_equal(steering_next(&steering, &(Snail){.queued_turn = HEADING_UP}), HEADING_NONE);

    steering_take(
        &steering,
        &(Actions){.headings = {HEADING_STOP}, .heading_count = 1, .heading_held = HEADING_LEFT});
    assert_int_equal(steering_next(&steering, &AT_REST), HEADING_STOP);
    steering_take(&steering, &(Actions){.heading_held = HEADING_LEFT});
    assert_int_equal(steering_next(&steering, &AT_REST), HEADING_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_heading_is_lost_however_frames_and_ticks_interleave),
        cmocka_unit_test(a_key_that_was_already_down_counts),
        cmocka_unit_test(a_held_key_cancels_neither_a_remembered_turn_nor_a_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
