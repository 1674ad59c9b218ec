#include "players/gallery_bots.h"
#include "testing.h"

#include "games/gallery/rules/levels/scoring.h"
#include "games/gallery/rules/targets/pose.h"

static double yaw(const GameRig *rig) {
    return angle_degrees(game_rig_gallery(rig).state->shooters[0].aim.yaw);
}

static int32_t shots(const GameRig *rig) {
    return scoring_total(game_rig_gallery(rig)).shots;
}

static void do_something(GameRig *rig, Random *random) {
    const Key keys[] = {KEY_W, KEY_A, KEY_S, KEY_D, KEY_SPACE, KEY_LEFT, KEY_RIGHT};
    const Key key = keys[random_below(random, (int32_t)COUNT_OF(keys))];
    const Gallery gallery = game_rig_gallery(rig);
    game_rig_send(rig,
                  (Event){.kind = EVENT_KEY, .code = key, .down = random_below(random, 2) == 0});
    game_rig_send(rig, (Event){.kind = EVENT_PAD_AXIS,
                               .code = AXIS_RIGHT_X,
                               .value = random_between(random, -0.5F, 0.5F)});
    game_rig_move_mouse(
        rig,
        game_rig_turn_to(
            rig,
            target_disc(gallery, random_below(random, MAX_NUMBER), gallery.state->tick).centre));
    game_rig_click(rig);
}

// The player acts each half second, which is the start of a frame at all of the rates.
static uint64_t hash_after_playing_at(GameRig *rig, uint64_t seed, int64_t rate) {
    Random random = {seed};
    game_rig_new_game(rig, seed, 5);
    for (int64_t frame = 0; frame < 15 * rate; frame++) {
        if (frame % (rate / 2) == 0) {
            do_something(rig, &random);
        }
        game_rig_frame(rig, (frame + 1) * SECOND / rate - frame * SECOND / rate);
    }
    assert_int_equal(rig->session.save.run.played_ticks, 15 * TICKS_PER_SECOND);
    assert_true(scoring_total(game_rig_gallery(rig)).hits > 0);
    return save_game_hash(&rig->session.save);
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
    GameRig *rig = *state;
    game_rig_new_game(rig, 1, 0);
    game_rig_move_mouse(rig,
                        game_rig_turn_to(rig, target_disc(game_rig_gallery(rig), 2, 0.0).centre));
    game_rig_click(rig);
    game_rig_move_mouse(rig, (Turn){90.0, 0.0});
    game_rig_play(rig, 1.0);
    assert_true(game_rig_gallery(rig).state->targets[2].down);
}

static void clicks_that_outrun_the_gun_are_not_dropped(void **state) {
    GameRig *rig = *state;
    game_rig_new_game(rig, 1, 0);
    for (int32_t i = 0; i < 8; i++) {
        game_rig_click(rig);
        game_rig_play(rig, 0.001);
    }
    game_rig_play(rig, 1.0);
    assert_int_equal(shots(rig), 8);
}

static void a_slow_click_is_one_shot_and_holding_on_repeats(void **state) {
    GameRig *rig = *state;
    game_rig_new_game(rig, 1, 0);
    game_rig_send(rig, (Event){.kind = EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT, .down = true});
    game_rig_play(rig, 0.3);
    assert_int_equal(shots(rig), 1);
    game_rig_play(rig, 1.0);
    assert_int_equal(shots(rig), 6);
}

static void halting_keeps_the_last_turn_and_click_and_costs_no_time(void **state) {
    GameRig *rig = *state;
    game_rig_new_game(rig, 1, 1);
    game_rig_play(rig, 1.0);
    game_rig_move_mouse(rig, (Turn){12.5, 0.0});
    game_rig_click(rig);
    const Actions last = input_take_actions(rig->input);
    session_halt(&rig->session, &last);
    assert_near(yaw(rig), 12.5, 1e-6);
    assert_int_equal(shots(rig), 1);
    assert_int_equal(game_rig_gallery(rig).state->level_stats[1].ticks_left, 29 * TICKS_PER_SECOND);
}

static void the_camera_stops_short_of_straight_up(void **state) {
    GameRig *rig = *state;
    game_rig_new_game(rig, 1, 0);
    game_rig_move_mouse(rig, (Turn){0.0, 400.0});
    game_rig_play(rig, 0.1);
    assert_near(angle_degrees(game_rig_gallery(rig).state->shooters[0].aim.pitch),
                MAX_PITCH_DEGREES, 1e-6);
}

// How far the camera turns in a moment after the events, starting from a look at `place`.
static double turn_from(GameRig *rig, vec3s place, const Event events[2]) {
    game_rig_new_game(rig, 1, 0);
    game_rig_move_mouse(rig, game_rig_turn_to(rig, place));
    game_rig_play(rig, 0.1);
    const double before = yaw(rig);
    game_rig_send(rig, events[0]);
    game_rig_send(rig, events[1]);
    game_rig_play(rig, 0.05);
    return yaw(rig) - before;
}

static double share_kept_over_a_target(GameRig *rig, const Event events[2]) {
    const double clear = turn_from(rig, vector(0.0F, 6.0F, 0.0F), events);
    return turn_from(rig, target_disc(game_rig_gallery(rig), 0, 0.0).centre, events) / clear;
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
    return cmocka_run_group_tests(tests, game_rig_set_up, game_rig_tear_down);
}
