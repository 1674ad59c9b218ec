// The Accessibility page, and speech and scanning in the menus.
#include "boardwalk/games/registry.h"
#include "headless/driver.h"
#include "shell/state.h"

#include <string.h>

// All that has been said since the previous call.
static LongText heard(void) {
    const LongText text =
        long_text("%s", headless.speech.size > 0 ? (const char *)headless.speech.data : "");
    bytes_free(&headless.speech);
    return text;
}

static void wait_for_focus(const char *label) {
    for (int32_t frames = 0; !widget(label)->focused; frames++) {
        assert_true(frames < 3000);
        run_for(FRAME_TIME);
    }
}

static void speech_is_off_until_f2_and_then_says_what_changes(void **state) {
    start(*state, (ShellOptions){0});
    assert_string_equal(heard().text, "");
    press(KEY_F2);
    assert_contains(heard().text, "Speech is on\nBoardwalk. The pier.");
    choose("Accessibility");
    assert_null(strstr(heard().text, "Hearing"));
    focus("High contrast");
    assert_contains(heard().text, "High contrast, switch, Off\nBright text");
    press(KEY_ENTER);
    assert_string_equal(heard().text, "On\n");
    assert_true(headless.canvas->has_high_contrast);
    press(KEY_F1);
    assert_contains(heard().text, "Accessibility\n");
    run_for(5 * SECOND);
    assert_string_equal(heard().text, "");
    quit();
}

static void one_switch_steps_a_slider_round_and_leaves_the_page(void **state) {
    scratch_put(*state, "settings.ini",
                "[accessibility]\none_switch = on\n[assists]\ngame_speed = 95\n");
    start(*state, (ShellOptions){0});
    wait_for_focus("Accessibility");
    press(KEY_SPACE);
    wait_for_focus("Game speed");
    press(KEY_SPACE);
    assert_string_equal(widget("Game speed")->value.text, "100%");
    press(KEY_SPACE);
    assert_string_equal(widget("Game speed")->value.text, "50%");
    wait_for_focus("Back");
    press(KEY_SPACE);
    assert_true(shows("Quit"));
    quit();
}

static void scanning_rests_when_nobody_is_there_and_the_switch_only_wakes_it(void **state) {
    scratch_put(*state, "settings.ini", "[accessibility]\none_switch = any\n");
    start(*state, (ShellOptions){0});
    run_for(200 * SECOND);
    const int32_t frames = headless.frames_presented;
    run_for(60 * SECOND);
    assert_int_equal(headless.frames_presented, frames);
    push_click((Rect){0});
    run_for(SECOND);
    assert_true(shows("Quit"));
    wait_for_focus("About");
    push_click((Rect){0});
    run_for(SECOND);
    assert_true(shows("Lato"));
    quit();
}

static void the_switch_cannot_turn_scanning_off_by_a_stray_press(void **state) {
    scratch_put(*state, "settings.ini", "[accessibility]\none_switch = any\n");
    start(*state, (ShellOptions){0});
    const Settings *settings = &headless.shell->preferences.settings;
    wait_for_focus("Accessibility");
    press(KEY_SPACE);
    for (int32_t stops = 0; stops < 2; stops++) {
        wait_for_focus("One-switch scanning");
        press(KEY_SPACE);
        wait_for_focus(stops ? "Stop scanning" : "Keep scanning");
        press(KEY_SPACE);
        assert_int_equal(settings->access.scanning, stops ? SWITCH_NONE : SWITCH_ANY);
    }
    quit();
}

static void scanning_passes_all_the_text_of_a_card_that_scrolls(void **state) {
    scratch_put(*state, "settings.ini",
                "[accessibility]\none_switch = on\n[display]\ninterface_scale = 200\n");
    start(*state, (ShellOptions){.game = registry_find("snail")});
    headless.viewport = viewport_make(640, 480, 1.0F);
    send((Event){.kind = EVENT_RESIZED});
    const Scroll *scroll = &shell_page(headless.shell)->ui.scroll;
    fprintf(stderr, "%f %f %f\n", scroll->max_offset, scroll->view.height,
            headless.canvas->viewport.height);
    assert_true(scroll->max_offset > scroll->view.height / 2);
    for (int32_t steps = 0; scroll->goal < scroll->max_offset; steps++) {
        const float before = scroll->goal;
        run_for(SECOND / 2);
        assert_true(steps < 100 && scroll->goal - before < scroll->view.height / 2);
    }
    quit();
}

static void holding_the_switch_pauses_a_game_against_a_clock(void **state) {
    scratch_put(*state, "settings.ini", "[accessibility]\none_switch = on\n");
    start(*state, (ShellOptions){.game = registry_find("gallery")});
    press(KEY_SPACE);
    run_for(3 * SECOND);
    press(KEY_SPACE);
    run_for(3 * SECOND);
    assert_true(headless.is_playing);
    send((Event){.kind = EVENT_KEY, .code = KEY_SPACE, .down = true});
    run_for(2 * SECOND);
    assert_true(shows("Continue"));
    quit();
}

static void a_switch_that_is_not_bound_to_fire_fires_all_the_same(void **state) {
    scratch_put(*state, "settings.ini",
                "[accessibility]\none_switch = on\n[game]\ncountdown = 0\n");
    start(*state, (ShellOptions){.game = registry_find("gallery")});
    press(KEY_ENTER);
    run_for(3 * SECOND);
    press(KEY_ENTER);
    run_for(SECOND);
    assert_int_equal(run_standing(&headless.shell->session->save.run, 0).shots, 1);
    quit();
}

static void at_half_speed_half_as_many_ticks_pass_and_the_run_stays_marked(void **state) {
    Scratch *scratch = *state;
    scratch_put(scratch, "settings.ini", "[assists]\ngame_speed = 50\n");
    start(scratch, (ShellOptions){.game = registry_find("gallery")});
    press(KEY_ENTER);
    run_for(3 * SECOND);
    const Run *run = &headless.shell->session->save.run;
    const int32_t ticks = run->played_ticks;
    run_for(10 * SECOND);
    assert_near(run->played_ticks - ticks, 5 * TICKS_PER_SECOND, 10);
    headless.shell->preferences.settings.assists.speed_percent = 100.0;
    run_for(SECOND);
    quit();
    SaveGame save = load_save(scratch, &scratch->folder, registry_find_rules("gallery"));
    assert_int_equal(save.run.assists, ASSIST_SPEED);
    save_game_destroy(&save);
}

static void a_caption_points_to_its_sound_and_goes(void **state) {
    scratch_put(*state, "settings.ini", "[accessibility]\ncaptions = on\n");
    start(*state, (ShellOptions){.game = registry_find("gallery")});
    press(KEY_ENTER);
    run_for(4 * SECOND);
    Feedback feedback = {0};
    const Sound fuse = {.caption = "Fuse"};
    feedback_play(&feedback, (Cue){.sound = &fuse, .pan = -0.8F});
    captions_hear(&headless.shell->captions, &feedback, headless.now);
    run_for(SECOND);
    assert_string_equal(widget("Caption")->value.text, "← Fuse");
    run_for(2 * SECOND);
    assert_false(shows("Caption"));
    quit();
}

static void at_200_percent_pages_are_twice_as_large_and_keys_reach_all_their_text(void **state) {
    scratch_put(*state, "settings.ini", "[display]\ninterface_scale = 200\n");
    start(*state, (ShellOptions){0});
    assert_near(headless.canvas->viewport.pixels_per_unit, 2 * headless.viewport.pixels_per_unit,
                0.001);
    choose("How to play");
    const Scroll *scroll = &shell_page(headless.shell)->ui.scroll;
    assert_true(scroll->max_offset > scroll->view.height);
    for (int32_t presses = 0; scroll->goal < scroll->max_offset; presses++) {
        const float before = scroll->goal;
        press(KEY_DOWN);
        assert_true(presses < 30 && scroll->goal - before < scroll->view.height);
    }
    quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(speech_is_off_until_f2_and_then_says_what_changes),
        scratch_test(one_switch_steps_a_slider_round_and_leaves_the_page),
        scratch_test(scanning_rests_when_nobody_is_there_and_the_switch_only_wakes_it),
        scratch_test(the_switch_cannot_turn_scanning_off_by_a_stray_press),
        scratch_test(scanning_passes_all_the_text_of_a_card_that_scrolls),
        scratch_test(holding_the_switch_pauses_a_game_against_a_clock),
        scratch_test(a_switch_that_is_not_bound_to_fire_fires_all_the_same),
        scratch_test(at_half_speed_half_as_many_ticks_pass_and_the_run_stays_marked),
        scratch_test(a_caption_points_to_its_sound_and_goes),
        scratch_test(at_200_percent_pages_are_twice_as_large_and_keys_reach_all_their_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
