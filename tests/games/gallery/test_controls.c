#include "bots.h"
#include "testing.h"

#include "games/gallery/rules/levels/scoring.h"
#include "games/gallery/rules/physics/colliders.h"

static double yaw(const Seat *seat) {
    return angle_degrees(seat_gallery(seat).state->aim.yaw);
}

static int32_t shots(const Seat *seat) {
    return scoring_total(seat_gallery(seat)).shots;
}

static void do_something(Seat *seat, Random *random) {
    const Key keys[] = {KEY_W, KEY_A, KEY_S, KEY_D, KEY_SPACE, KEY_LEFT, KEY_RIGHT};
    const Key key = keys[random_below(random, (int32_t)COUNT_OF(keys))];
    const Gallery gallery = seat_gallery(seat);
    seat_send(seat, (Event){.kind = EVENT_KEY, .code = key, .down = random_below(random, 2) == 0});
    seat_send(seat, (Event){.kind = EVENT_PAD_AXIS,
                            .code = AXIS_RIGHT_X,
                            .value = random_between(random, -0.5F, 0.5F)});
    seat_move_mouse(
        seat,
        seat_turn_to(
            seat,
            target_disc(gallery, random_below(random, MAX_NUMBER), gallery.state->tick).centre));
    seat_click(seat);
}

// The player acts each half second, which is the start of a frame at all of the rates.
static uint64_t hash_after_playing_at(Seat *seat, uint64_t seed, int64_t rate) {
    Random random = {seed};
    seat_new_game(seat, seed, 5);
    for (int64_t frame = 0; frame < 15 * rate; frame++) {
        if (frame % (rate / 2) == 0) {
            do_something(seat, &random);
        }
        seat_frame(seat, (frame + 1) * SECOND / rate - frame * SECOND / rate);
    }
    assert_int_equal(seat->session.save.run.played_ticks, 15 * TICKS_PER_SECOND);
    assert_true(scoring_total(seat_gallery(seat)).hits > 0);
    return save_game_hash(&seat->session.save);
}

static void the_same_input_gives_the_same_game_at_any_frame_rate(void **state) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        const uint64_t expected = hash_after_playing_at(*state, seed, 30);
        assert_int_equal(hash_after_playing_at(*state, seed, 60), expected);
        assert_int_equal(hash_after_playing_at(*state, seed, 144), expected);
        assert_int_equal(hash_after_playing_at(*state, seed, 1000), expected);
        assert_int_not_equal(hash_after_playing_at(*state, seed + 10, 30), expected);
    }
}

static void a_click_keeps_its_aim_when_the_mouse_flicks_on(void **state) {
    Seat *seat = *state;
    seat_new_game(seat, 1, 0);
    seat_move_mouse(seat, seat_turn_to(seat, target_disc(seat_gallery(seat), 2, 0.0).centre));
    seat_click(seat);
    seat_move_mouse(seat, (Turn){90.0, 0.0});
    seat_play(seat, 1.0);
    assert_true(seat_gallery(seat).state->targets[2].down);
}

static void clicks_that_outrun_the_gun_are_not_dropped(void **state) {
    Seat *seat = *state;
    seat_new_game(seat, 1, 0);
    for (int32_t i = 0; i < 8; i++) {
        seat_click(seat);
        seat_play(seat, 0.001);
    }
    seat_play(seat, 1.0);
    assert_int_equal(shots(seat), 8);
}

static void a_slow_click_is_one_shot_and_holding_on_repeats(void **state) {
    Seat *seat = *state;
    seat_new_game(seat, 1, 0);
    seat_send(seat, (Event){.kind = EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT, .down = true});
    seat_play(seat, 0.3);
    assert_int_equal(shots(seat), 1);
    seat_play(seat, 1.0);
    assert_int_equal(shots(seat), 6);
}

static void halting_keeps_the_last_turn_and_click_and_costs_no_time(void **state) {
    Seat *seat = *state;
    seat_new_game(seat, 1, 1);
    seat_play(seat, 1.0);
    seat_move_mouse(seat, (Turn){12.5, 0.0});
    seat_click(seat);
    const Actions last = input_take_actions(seat->input);
    session_halt(&seat->session, &last);
    assert_near(yaw(seat), 12.5, 1e-6);
    assert_int_equal(shots(seat), 1);
    assert_int_equal(seat_gallery(seat).state->tallies[1].ticks_left, 29 * TICKS_PER_SECOND);
}

static void the_camera_stops_short_of_straight_up(void **state) {
    Seat *seat = *state;
    seat_new_game(seat, 1, 0);
    seat_move_mouse(seat, (Turn){0.0, 400.0});
    seat_play(seat, 0.1);
    assert_near(angle_degrees(seat_gallery(seat).state->aim.pitch), MAX_PITCH_DEGREES, 1e-6);
}

// How far the camera turns in a moment after the events, starting from a look at `place`.
static double turn_from(Seat *seat, vec3s place, const Event events[2]) {
    seat_new_game(seat, 1, 0);
    seat_move_mouse(seat, seat_turn_to(seat, place));
    seat_play(seat, 0.1);
    const double before = yaw(seat);
    seat_send(seat, events[0]);
    seat_send(seat, events[1]);
    seat_play(seat, 0.05);
    return yaw(seat) - before;
}

static double share_kept_over_a_target(Seat *seat, const Event events[2]) {
    const double clear = turn_from(seat, vector(0.0F, 6.0F, 0.0F), events);
    return turn_from(seat, target_disc(seat_gallery(seat), 0, 0.0).centre, events) / clear;
}

static void a_target_slows_a_stick_and_a_finger_but_never_the_mouse(void **state) {
    const Event stick = {.kind = EVENT_PAD_AXIS, .code = AXIS_RIGHT_X, .value = 0.5F};
    const Event mouse = {.kind = EVENT_MOUSE_MOTION, .counts_x = 50};
    const Event drag[] = {{.kind = EVENT_TOUCH_DOWN, .time_ms = 5000, .x = 600, .y = 300},
                          {.kind = EVENT_TOUCH_MOTION, .time_ms = 5000, .x = 610, .y = 300}};
    assert_near(share_kept_over_a_target(*state, (Event[]){mouse, mouse}), 1.0, 1e-5);
    assert_near(share_kept_over_a_target(*state, (Event[]){stick, stick}), 0.6, 1e-3);
    assert_near(share_kept_over_a_target(*state, drag), 0.6, 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_input_gives_the_same_game_at_any_frame_rate),
        cmocka_unit_test(a_click_keeps_its_aim_when_the_mouse_flicks_on),
        cmocka_unit_test(clicks_that_outrun_the_gun_are_not_dropped),
        cmocka_unit_test(a_slow_click_is_one_shot_and_holding_on_repeats),
        cmocka_unit_test(halting_keeps_the_last_turn_and_click_and_costs_no_time),
        cmocka_unit_test(the_camera_stops_short_of_straight_up),
        cmocka_unit_test(a_target_slows_a_stick_and_a_finger_but_never_the_mouse),
    };
    return cmocka_run_group_tests(tests, seat_set_up, seat_tear_down);
}
