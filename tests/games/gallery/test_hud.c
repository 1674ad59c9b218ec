#include "canvas_rig.h"
#include "players/screen_rig.h"
#include "testing.h"

#include "games/gallery/rules/levels/level.h"
#include "games/gallery/rules/targets/pose.h"
#include "games/gallery/view/view.h"

#include "boardwalk/base/integer.h"

#define ONE_TARGET "'targets': [{'at': [0, 2, -2], 'radius': 0.6}]"
#define SKY vector(3.0F, 5.0F, 0.0F)

static void look_at(ScreenRig *rig, vec3s point) {
    game_rig_move_mouse(rig->game, game_rig_turn_to(rig->game, point));
}

static void shoot_at(ScreenRig *rig, vec3s point, double seconds) {
    look_at(rig, point);
    game_rig_click(rig->game);
    game_rig_play(rig->game, seconds);
    screen_rig_play(rig, TICK_SECONDS);
}

static void hit(ScreenRig *rig, int32_t target) {
    shoot_at(rig, target_centre(game_rig_gallery(rig->game), target, 0.0), 0.5);
}

static void the_gauges_show_only_what_the_stage_limits(void **state) {
    ScreenRig *rig = *state;
    screen_rig_begin(rig, "'goal': 'score', " ONE_TARGET);
    screen_rig_play(rig, 1.0);
    assert_string_equal(screen_rig_read(rig, "TIME"), "29.0");
    assert_int_equal(screen_rig_count(rig, "AMMO") + screen_rig_count(rig, "lives") +
                         screen_rig_count(rig, "LEFT"),
                     0);

    screen_rig_begin(
        rig, "'ammo': 5, 'lives': 3, 'penalty': {'lives': 1}, 'targets': ["
             "{'at': [-1, 2, -2], 'count': 2, 'step': [1, 0, 0], 'effect': {'points': 900}},"
             "{'at': [2, 2, -2], 'effect': {'kind': 'penalty'}}]");
    hit(rig, 0);
    assert_string_equal(screen_rig_read(rig, "medal"), "Bronze");
    hit(rig, 2);
    assert_string_equal(screen_rig_read(rig, "AMMO"), "3");
    assert_string_equal(screen_rig_read(rig, "LEFT"), "1");
    assert_string_equal(screen_rig_read(rig, "lives"), "2 of 3");

    screen_rig_begin(rig, "'targets': [{'count': 4, 'effect': {'kind': 'pick', 'rounds': 2}}]");
    screen_rig_play(rig, 1.0);
    assert_int_equal(screen_rig_count(rig, "LEFT"), 0);
}

static void the_crosshair_says_why_the_gun_has_stopped(void **state) {
    ScreenRig *rig = *state;
    screen_rig_begin(rig, ONE_TARGET);
    for (int32_t shots = 0; !game_rig_gallery(rig->game).state->shooters[0].is_overheated;
         shots++) {
        assert_true(shots < 30);
        assert_int_equal(screen_rig_count(rig, "gun"), 0);
        shoot_at(rig, SKY, 0.1);
    }
    assert_string_equal(screen_rig_read(rig, "gun"), "TOO HOT");
    screen_rig_begin(rig, "'ammo': 1, " ONE_TARGET);
    shoot_at(rig, SKY, 0.1);
    assert_string_equal(screen_rig_read(rig, "gun"), "EMPTY");
}

static void expect_ending(ScreenRig *rig, const char *keys, vec3s aim, const char *banner) {
    screen_rig_begin(rig, keys);
    shoot_at(rig, aim, 0.1);
    while (game_rig_gallery(rig->game).state->phase == LEVEL_PLAYING) {
        screen_rig_play(rig, 0.25);
    }
    assert_string_equal(screen_rig_read(rig, "message"), banner);
}

static void the_closing_banner_gives_the_cause(void **state) {
    const vec3s target = vector(0.0F, 2.0F, -2.0F);
    expect_ending(*state, "'ammo': 1, " ONE_TARGET, target, "All down!");
    expect_ending(*state, "'seconds': 5, " ONE_TARGET, SKY, "Time!");
    expect_ending(*state, "'ammo': 1, " ONE_TARGET, SKY, "Out of ammo!");
    expect_ending(*state, "'targets': [{'at': [0, 2, -2], 'stay': 1}]", SKY, "That’s the lot!");
    expect_ending(*state,
                  "'lives': 1, 'targets': [{'at': [0, 2, -2], 'stay': 1, 'escape': {'lives': 1}}]",
                  SKY, "Out of lives!");
}

static void the_clock_does_not_warn_of_a_bell_that_is_the_normal_end(void **state) {
    ScreenRig *rig = *state;
    screen_rig_begin(rig, "'seconds': 6, 'goal': 'score', " ONE_TARGET);
    screen_rig_play(rig, 3.0);
    assert_false(level_time_is_short(game_rig_gallery(rig->game)));
    screen_rig_begin(rig, "'seconds': 6, " ONE_TARGET);
    screen_rig_play(rig, 3.0);
    assert_true(level_time_is_short(game_rig_gallery(rig->game)));
}

static void a_sum_a_tune_and_a_boss_show_how_far_they_have_got(void **state) {
    ScreenRig *rig = *state;
    screen_rig_begin(rig, "'targets': [{'at': [-2, 2, -2], 'count': 5, 'step': [1, 0, 0], "
                          "'effect': {'kind': 'sum'}}]");
    screen_rig_play(rig, 0.1);
    const int32_t total = game_rig_gallery(rig->game).state->sets[0].goal;
    assert_int_equal(screen_rig_count(rig, phrase("Make %d", total).text), 1);

    screen_rig_begin(rig, "'targets': [{'at': [-2, 2, -2], 'count': 3, 'step': [1, 0, 0], "
                          "'effect': {'kind': 'echo'}}]");
    screen_rig_play(rig, 1.0);
    assert_string_equal(screen_rig_read(rig, "Watch…"), "2 notes");
    screen_rig_play(rig, 1.0);
    assert_string_equal(screen_rig_read(rig, "Your turn"), "0 of 2");

    screen_rig_begin(rig, "'targets': [{'at': [0, 2, -2], 'effect': {'hits': 12}}]");
    hit(rig, 0);
    assert_string_equal(screen_rig_read(rig, "HITS TO GO"), "11 of 12");
}

static void expect_lesson(ScreenRig *rig, Device device, const char *words) {
    rig->device = device;
    screen_rig_play(rig, 0.1);
    assert_string_equal(screen_rig_read(rig, "lesson"), words);
}

static void a_lesson_names_the_players_own_button_until_the_stage_ends_it(void **state) {
    ScreenRig *rig = *state;
    Settings *settings = &rig->game->settings;
    screen_rig_begin(rig, ONE_TARGET
                     ", 'triggers': [{'teach': 'fire'}, {'after': 2, 'teach': 'nothing'}]");
    expect_lesson(rig, DEVICE_MOUSE, "Left click to fire");
    expect_lesson(rig, DEVICE_TOUCH, "Tap FIRE to shoot");
    settings->bindings[DEVICE_PAD][ACTION_FIRE] = (Binding){{PAD_X}};
    expect_lesson(rig, DEVICE_PAD, "X Fire");
    settings->bindings[DEVICE_KEYBOARD][ACTION_FIRE] = (Binding){0};
    settings->bindings[DEVICE_MOUSE][ACTION_FIRE] = (Binding){{MOUSE_RIGHT}};
    expect_lesson(rig, DEVICE_KEYBOARD, "Right click to fire");
    screen_rig_play(rig, 2.0);
    assert_int_equal(screen_rig_count(rig, "lesson"), 0);
}

static void arrows_lead_to_required_targets_and_not_to_optional_ones(void **state) {
    ScreenRig *rig = *state;
    screen_rig_begin(rig, "'targets': [{'at': [0, 2, -2]}, {'at': [3.5, 2, 5], 'optional': true}]");
    screen_rig_play(rig, 1.0);
    assert_int_equal(screen_rig_count(rig, "arrow"), 0);
    look_at(rig, vector(3.5F, 2.0F, 5.0F));
    screen_rig_play(rig, 1.0);
    assert_int_equal(screen_rig_count(rig, "arrow"), 1);
    assert_true(find_widget(&rig->canvas.widgets, "arrow")->rect.x < rig->viewport.width / 4);

    screen_rig_begin(
        rig, "'walks': true, 'start': [0, 1.7, 5], 'targets': [{'at': [0, 1.7, -2], 'within': 2}]");
    screen_rig_play(rig, 0.1);
    assert_string_equal(screen_rig_read(rig, "nearest"), "7 m");
}

static void a_jet_of_water_adds_up_in_one_pop_up(void **state) {
    ScreenRig *rig = *state;
    screen_rig_begin(rig,
                     "'gun': 'water', 'targets': [{'at': [0, 2, -2], 'effect': {'hits': 100}}]");
    look_at(rig, vector(0.0F, 2.0F, -2.0F));
    game_rig_send(rig->game, (Event){.kind = EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT, .down = true});
    for (int32_t frame = 0; frame < 30; frame++) {
        screen_rig_play(rig, 0.05);
    }
    const LevelStats *stats = gallery_stats(game_rig_gallery(rig->game));
    assert_true(stats->hits > 10);
    assert_int_equal(screen_rig_count(rig, "pop-up"), 1);
    assert_string_equal(screen_rig_read(rig, "pop-up"),
                        phrase("+%s", phrase_grouped(stats->points).text).text);
}

static bool overlap(Rect a, Rect b) {
    return fminf(a.x + a.width, b.x + b.width) - fmaxf(a.x, b.x) > 0.01F &&
           fminf(a.y + a.height, b.y + b.height) - fmaxf(a.y, b.y) > 0.01F;
}

static void expect_no_overlap(const ScreenRig *rig) {
    const WidgetList *list = &rig->canvas.widgets;
    for (const Widget *first = list->widgets; first < list->widgets + list->count; first++) {
        for (const Widget *second = list->widgets; second < first; second++) {
            if (overlap(first->rect, second->rect)) {
                fail_msg("%s covers %s", first->label.text, second->label.text);
            }
        }
    }
}

static void nothing_overlaps_in_any_window_while_a_pyramid_falls(void **state) {
    ScreenRig *rig = *state;
    const Viewport viewports[] = {viewport_make(1280, 800, 1.0F), viewport_make(640, 480, 1.0F),
                                  viewport_make(2560, 1080, 1.0F), viewport_make(720, 1280, 1.0F)};
    int32_t most_popups = 0;
    screen_rig_begin(
        rig, "'gun': 'cannon', 'ammo': 9, 'lives': 3, 'targets': ["
             "{'shape': 'cylinder', 'size': [0.3, 0.4, 0.3], 'at': [0, 1, -2], 'pyramid': 10},"
             "{'at': [3, 4, -4], 'effect': {'hits': 20}}],"
             "'props': [{'kind': 'table', 'low': [-2, 0, -2.2], 'high': [2, 1, -1.8]}],"
             "'triggers': [{'teach': 'aim', 'say': 'Knock the whole pyramid down'}, {'after': 1, "
             "'points': 50}]");
    shoot_at(rig, vector(0.0F, 1.3F, -2.0F), 0.1);
    for (size_t frame = 0; frame < 48; frame++) {
        rig->viewport = viewports[frame % COUNT_OF(viewports)];
        rig->device = frame % 3 == 0 ? DEVICE_TOUCH : DEVICE_KEYBOARD;
        screen_rig_play(rig, 0.05);
        expect_no_overlap(rig);
        most_popups = int_max(most_popups, screen_rig_count(rig, "pop-up"));
    }
    assert_between(most_popups, 2, MAX_POPUPS);
}

static void a_caption_gets_out_of_the_way_of_a_target(void **state) {
    ScreenRig *rig = *state;
    screen_rig_begin(rig, ONE_TARGET ", 'triggers': [{'say': 'Here they come'}]");
    screen_rig_play(rig, 0.3);
    const Rect first = find_widget(&rig->canvas.widgets, "message")->rect;
    vec2s target = {0};
    while (target.y < first.y) {
        game_rig_move_mouse(rig->game, (Turn){0.0, 2.0});
        screen_rig_play(rig, 0.02);
        assert_true(
            camera_project(&rig->scene.camera, rig->viewport, vector(0.0F, 2.0F, -2.0F), &target));
        assert_string_equal(screen_rig_read(rig, "message"), "Here they come");
    }
    assert_true(find_widget(&rig->canvas.widgets, "message")->rect.y < rig->viewport.height / 2);
}

static void darkness_falls_gradually(void **state) {
    ScreenRig *rig = *state;
    screen_rig_begin(rig, ONE_TARGET ", 'triggers': [{'dark': 1}]");
    const GalleryView *view = rig->game->session.view;
    screen_rig_play(rig, 0.1);
    assert_near(view->hud.dark, 0.2, 0.15);
    screen_rig_play(rig, 1.0);
    assert_near(view->hud.dark, 1.0, 0.0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        screen_rig_test(the_gauges_show_only_what_the_stage_limits),
        screen_rig_test(the_crosshair_says_why_the_gun_has_stopped),
        screen_rig_test(the_closing_banner_gives_the_cause),
        screen_rig_test(the_clock_does_not_warn_of_a_bell_that_is_the_normal_end),
        screen_rig_test(a_sum_a_tune_and_a_boss_show_how_far_they_have_got),
        screen_rig_test(a_lesson_names_the_players_own_button_until_the_stage_ends_it),
        screen_rig_test(arrows_lead_to_required_targets_and_not_to_optional_ones),
        screen_rig_test(a_jet_of_water_adds_up_in_one_pop_up),
        screen_rig_test(nothing_overlaps_in_any_window_while_a_pyramid_falls),
        screen_rig_test(a_caption_gets_out_of_the_way_of_a_target),
        screen_rig_test(darkness_falls_gradually),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
