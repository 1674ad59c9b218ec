#include "archiving.h"
#include "players/screen_rig.h"
#include "testing.h"

#include "games/gallery/rules/targets/pose.h"
#include "games/gallery/view/view.h"

#define ONE_TARGET "'targets': [{'at': [0, 1.7, -3], 'radius': 0.3}]"
#define CENTRE vector(0.0F, 1.7F, -3.0F)

static Gallery gallery_in(const ScreenRig *rig) {
    return game_rig_gallery(rig->game);
}

static const LevelStats *stats_in(const ScreenRig *rig) {
    return gallery_stats(gallery_in(rig));
}

static void begin(ScreenRig *rig, Assists assists, const char *keys) {
    rig->game->settings.assists = assists;
    screen_rig_begin(rig, keys);
}

// So many degrees to the right of it.
static void look_beside(ScreenRig *rig, vec3s point, double degrees) {
    Turn turn = game_rig_turn_to(rig->game, point);
    turn.yaw += degrees;
    game_rig_move_mouse(rig->game, turn);
}

static void shoot_beside(ScreenRig *rig, vec3s point, double degrees) {
    look_beside(rig, point, degrees);
    game_rig_click(rig->game);
    screen_rig_play(rig, 1.0);
}

static void set_fire(ScreenRig *rig, bool down) {
    game_rig_send(rig->game, (Event){.kind = EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT, .down = down});
}

static void overtime_lets_a_stage_be_cleared_and_pays_no_time(void **state) {
    ScreenRig *rig = *state;
    begin(rig, (Assists){.has_no_time_limit = true},
          "'seconds': 2, 'targets': [{'at': [0, 1.7, -3], 'effect': {'seconds': 20}}]");
    screen_rig_play(rig, 1.0);
    assert_string_equal(screen_rig_read(rig, "NO LIMIT"), "1.0");
    screen_rig_play(rig, 60.0);
    assert_string_equal(screen_rig_read(rig, "OVERTIME"), "+59.0");
    shoot_beside(rig, CENTRE, 0.0);
    assert_string_equal(screen_rig_read(rig, "message"), "All down!");
    assert_int_equal(stats_in(rig)->ticks_left + stats_in(rig)->time_points, 0);
}

static void expect_end_at(ScreenRig *rig, const char *keys, double seconds) {
    begin(rig, (Assists){.has_no_time_limit = true}, keys);
    assert_false(game_rig_play(rig->game, 700.0));
    assert_near(seconds_in(gallery_in(rig).state->outro_tick), seconds, 0.1);
}

static void overtime_ends_when_it_has_no_more_to_give(void **state) {
    expect_end_at(
        *state,
        "'seconds': 2, 'goal': 'score', 'triggers': [{'after': 5, 'points': 1000}], " ONE_TARGET,
        5.0);
    expect_end_at(*state, "'seconds': 2, 'goal': 'score', 'targets': [{'stay': 4}]", 12.0);
    expect_end_at(*state, "'seconds': 2, 'triggers': [{'points': 1000}], " ONE_TARGET, 32.0);
    expect_end_at(*state, "'seconds': 2, " ONE_TARGET, MAX_STAGE_SECONDS);
}

static void overtime_is_saved_and_ends_when_it_is_turned_off(void **state) {
    ScreenRig *rig = *state;
    Run *run = &rig->game->session.save.run;
    begin(rig, (Assists){.has_no_time_limit = true, .target_percent = 150.0},
          "'seconds': 2, " ONE_TARGET);
    game_rig_play(rig->game, 3.0);
    const uint64_t hash = archiving_state_hash(run);
    archiving_copy(run, run);
    assert_int_equal(archiving_state_hash(run), hash);
    assert_true(gallery_is_in_overtime(gallery_in(rig)));
    assert_int_equal(run->assists, ASSIST_NO_TIME_LIMIT | ASSIST_LARGER_TARGETS);

    rig->game->settings.assists = (Assists){0};
    game_rig_play(rig->game, 0.1);
    assert_int_equal(gallery_in(rig).state->phase, LEVEL_EXPIRED);
}

static void the_tour_waits_for_its_targets_and_its_last_level_ends_at_the_bell(void **state) {
    GameRig *game = ((ScreenRig *)*state)->game;
    game->settings.assists.has_no_time_limit = true;
    game_rig_new_game(game, 1, 1);
    assert_true(game_rig_play(game, 120.0));
    game_rig_new_game(game, 1, TOUR_LEVELS - 1);
    assert_false(game_rig_play(game, 22.0));
    assert_int_equal(game_rig_gallery(game).state->phase, LEVEL_WON);
}

static void endless_has_overtime_until_gold(void **state) {
    GameRig *game = ((ScreenRig *)*state)->game;
    game->settings.assists.has_no_time_limit = true;
    game_rig_open_round(game, 1, 3);
    assert_true(game_rig_play(game, 40.0));
    game_rig_open_round(game, 1, game_rig_gallery(game).content->endless.gold_round);
    assert_false(game_rig_play(game, 40.0));
}

static void larger_targets_are_hit_from_further_off(void **state) {
    ScreenRig *rig = *state;
    for (int32_t is_larger = 0; is_larger < 2; is_larger++) {
        begin(rig, (Assists){.target_percent = 100.0 + 100.0 * is_larger}, ONE_TARGET);
        shoot_beside(rig, vector(0.55F, 1.7F, -3.0F), 0.0);
        assert_int_equal(stats_in(rig)->hits, is_larger);
    }
}

static void bombs_do_not_grow_and_neighbours_do_not_cover_each_other(void **state) {
    ScreenRig *rig = *state;
    begin(rig, (Assists){.target_percent = 200.0},
          "'targets': [{'at': [0, 4, -3], 'radius': 0.3},"
          "{'at': [2, 2, -3], 'radius': 0.3, 'effect': {'kind': 'penalty'}},"
          "{'at': [-2, 1, -3], 'radius': 0.3, 'count': 2, 'step': [0.8, 0, 0]}]");
    screen_rig_play(rig, 0.1);
    assert_near(target_disc(gallery_in(rig), 0, 0.0).radius, 0.6, 0.001);
    assert_near(target_disc(gallery_in(rig), 1, 0.0).radius, 0.3, 0.001);
    assert_near(target_disc(gallery_in(rig), 2, 0.0).radius, 0.44, 0.001);
}

static void aim_assist_reaches_its_angle_and_leaves_the_camera_alone(void **state) {
    ScreenRig *rig = *state;
    for (int32_t is_near = 0; is_near < 2; is_near++) {
        begin(rig, (Assists){.aim_degrees = 5.0}, ONE_TARGET);
        const double degrees = is_near ? 6.5 : 9.0;
        shoot_beside(rig, CENTRE, degrees);
        assert_int_equal(stats_in(rig)->hits, is_near);
        assert_near(angle_degrees(gallery_shooter(gallery_in(rig))->aim.yaw), degrees, 0.05);
    }
}

static void aim_assist_leads_a_moving_target(void **state) {
    ScreenRig *rig = *state;
    for (int32_t is_assisted = 0; is_assisted < 2; is_assisted++) {
        begin(rig, (Assists){.aim_degrees = is_assisted},
              "'targets': [{'at': [0, 2.5, -3], 'radius': 0.2, 'motion': {'kind': 'orbit', "
              "'radius': 1, 'seconds': 2}}]");
        shoot_beside(rig, target_centre(gallery_in(rig), 0, 0.0), 0.0);
        assert_int_equal(stats_in(rig)->hits, is_assisted);
    }
}

static void no_assist_shoots_what_must_not_be_hit(void **state) {
    ScreenRig *rig = *state;
    begin(rig, (Assists){.aim_degrees = 10.0, .fires_by_itself = true},
          "'targets': [{'at': [0, 1.7, -3], 'radius': 0.2},"
          "{'at': [0, 1.7, -1], 'radius': 0.5, 'effect': {'kind': 'penalty'}}]");
    look_beside(rig, CENTRE, 9.0);
    screen_rig_play(rig, 1.0);
    assert_int_equal(stats_in(rig)->shots, 0);
    shoot_beside(rig, CENTRE, 9.0);
    assert_true(target_is_standing(&gallery_in(rig).state->targets[1]));
}

static void aim_assist_turns_a_jet_that_is_held(void **state) {
    ScreenRig *rig = *state;
    begin(
        rig, (Assists){.aim_degrees = 5.0},
        "'gun': 'water', 'targets': [{'at': [0, 1.7, -3], 'radius': 0.3, 'effect': {'hits': 99}}]");
    look_beside(rig, CENTRE, 6.0);
    set_fire(rig, true);
    screen_rig_play(rig, 2.0);
    assert_true(stats_in(rig)->hits > 20);
}

static void automatic_fire_wastes_no_shot_and_never_overheats_any_gun(void **state) {
    ScreenRig *rig = *state;
    for (GunId gun = 0; gun < GUN_COUNT; gun++) {
        begin(rig, (Assists){.fires_by_itself = true},
              phrase("'gun': '%s', 'targets': [{'at': [0, 1.7, -3], 'effect': {'hits': 12}}]",
                     GUN_IDS[gun])
                  .text);
        look_beside(rig, CENTRE, 20.0);
        game_rig_play(rig->game, 1.0);
        assert_int_equal(stats_in(rig)->shots, 0);
        look_beside(rig, CENTRE, 0.0);
        while (game_rig_play(rig->game, 0.1)) {
            assert_false(gallery_shooter(gallery_in(rig))->is_overheated);
        }
        assert_int_equal(stats_in(rig)->hits, 12);
        assert_int_equal(stats_in(rig)->shots, 12);
    }
}

static void a_toggle_holds_a_jet_and_fires_any_other_gun_once(void **state) {
    ScreenRig *rig = *state;
    rig->game->settings.toggles_holds = true;
    begin(rig, (Assists){0}, "'gun': 'water', " ONE_TARGET);
    shoot_beside(rig, CENTRE, 20.0);
    assert_true(stats_in(rig)->shots > 10);
    game_rig_click(rig->game);
    game_rig_play(rig->game, 0.1);

    begin(rig, (Assists){0}, "'gun': 'cannon', 'ammo': 5, " ONE_TARGET);
    shoot_beside(rig, CENTRE, 20.0);
    assert_int_equal(stats_in(rig)->shots, 1);
}

static void the_first_seat_sets_the_rules_and_each_has_its_own_aim(void **state) {
    GameRig *game = ((ScreenRig *)*state)->game;
    Actions actions[MAX_PLAYERS] = {{.assists = {.target_percent = 150.0}},
                                    {.assists = {.target_percent = 200.0,
                                                 .aim_degrees = 10.0,
                                                 .has_no_time_limit = true,
                                                 .fires_by_itself = true}}};
    game_rig_new_mode(game, 123, MODE_VERSUS);
    game_rig_seat_party(&game->session.save.run);
    session_advance(&game->session, actions, 20 * SECOND, &(Feedback){0});

    const Gallery gallery = game_rig_gallery(game);
    assert_int_equal(gallery.state->assists.growth_percent, 50);
    assert_false(gallery.state->assists.allows_overtime);
    assert_int_equal(gallery_stats(gallery)->shares[0].shots, 0);
    assert_true(gallery_stats(gallery)->shares[1].hits > 0);
}

static void the_game_slows_and_is_marked(void **state) {
    ScreenRig *rig = *state;
    begin(rig, (Assists){.speed_percent = 50.0}, ONE_TARGET);
    screen_rig_play(rig, 2.0);
    assert_string_equal(screen_rig_read(rig, "TIME"), "29.0");
    assert_int_equal(rig->game->session.save.run.assists, ASSIST_SPEED);
}

static void a_jet_makes_nothing_flash_more_than_three_times_a_second(void **state) {
    ScreenRig *rig = *state;
    begin(rig, (Assists){0},
          "'gun': 'water', 'targets': [{'at': [0, 1.7, -3], 'effect': {'hits': 200}}]");
    const GalleryView *view = rig->game->session.view;
    const float *const levels[] = {&view->effects.targets[0].flash, &view->hud.flashes[FLASH_HIT],
                                   &view->hud.hit_flashes[0], &view->effects.smoke_seconds[0]};
    float before[COUNT_OF(levels)] = {0};
    int32_t flashes[COUNT_OF(levels)] = {0};
    look_beside(rig, CENTRE, 0.0);
    set_fire(rig, true);
    for (int32_t frame = 0; frame < 3 * 60; frame++) {
        screen_rig_play(rig, 1.0 / 60.0);
        for (size_t i = 0; i < COUNT_OF(levels); i++) {
            flashes[i] += *levels[i] > before[i];
            before[i] = *levels[i];
        }
    }
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        assert_between(flashes[i], 5, 9);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        screen_rig_test(overtime_lets_a_stage_be_cleared_and_pays_no_time),
        screen_rig_test(overtime_ends_when_it_has_no_more_to_give),
        screen_rig_test(overtime_is_saved_and_ends_when_it_is_turned_off),
        screen_rig_test(the_tour_waits_for_its_targets_and_its_last_level_ends_at_the_bell),
        screen_rig_test(endless_has_overtime_until_gold),
        screen_rig_test(larger_targets_are_hit_from_further_off),
        screen_rig_test(bombs_do_not_grow_and_neighbours_do_not_cover_each_other),
        screen_rig_test(aim_assist_reaches_its_angle_and_leaves_the_camera_alone),
        screen_rig_test(aim_assist_leads_a_moving_target),
        screen_rig_test(no_assist_shoots_what_must_not_be_hit),
        screen_rig_test(aim_assist_turns_a_jet_that_is_held),
        screen_rig_test(automatic_fire_wastes_no_shot_and_never_overheats_any_gun),
        screen_rig_test(a_toggle_holds_a_jet_and_fires_any_other_gun_once),
        screen_rig_test(the_first_seat_sets_the_rules_and_each_has_its_own_aim),
        screen_rig_test(the_game_slows_and_is_marked),
        screen_rig_test(a_jet_makes_nothing_flash_more_than_three_times_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
