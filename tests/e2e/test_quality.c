// A graphics driver that refuses something: the game asks for less, and says so on the screen.

#include "harness/widgets.h"

#include <string.h>

static void without_surfaces_it_gives_up_high_quality_and_then_the_resolution(void **state) {
    App *app = *state;
    app->environment = "PRELOAD_REFUSES=renderbuffers";
    write_data_file(app, "settings.ini", "[display]\nquality = high\nresolution_scale = 200\n");
    start_playing(app);
    fire_the_first_shot(app);
    pause_playing(app);
    assert_contains(app_log().text, "at high quality, so it is now medium.");
    assert_contains(app_log().text, "resolution of 200%, so it is now 100%.");
    assert_null(strstr(app_log().text, "now low"));
    app_close(app);
    assert_true(settings_have("quality = high") && settings_have("resolution_scale = 200"));
}

static void a_shader_that_does_not_compile_costs_only_its_quality(void **state) {
    App *app = *state;
    app->environment = "PRELOAD_REFUSES=shadows";
    app->options = "--quality high";
    app_launch(app);
    assert_true(shows_a_notice(app));
    assert_contains(app_log().text, "quality: medium");
}

static void with_no_memory_at_any_quality_it_says_so_and_ends(void **state) {
    App *app = *state;
    app->environment = "PRELOAD_REFUSES=memory";
    app->options = "--quality medium";
    app_start(app);
    app_expect_exit(app, 1);
    assert_contains(app_log().text, "out of memory, even at low quality");
}

static void a_warning_from_a_change_of_quality_is_seen(void **state) {
    App *app = *state;
    app_open(app, "slide --size 640x480 --picture " ICON_PATH, "waiting");
    app_close(app);
    assert_int_equal(process_run("rm -r data/saves/files").exit_status, 0);
    app_open(app, "slide --size 640x480", "waiting");
    await(shows_a_notice(app));
    click_widget(app, "Notice");
    choose_widget(app, "Settings");
    open_tab(app, "Display");
    focus_widget(app, "Quality");
    app_expect_phase(app, "menu");
    app_expect_rest(app);
    assert_false(shows_a_notice(app));
    xdotool("key Right Right");
    await_setting("quality = medium");
    await(shows_a_notice(app));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        e2e_test(without_surfaces_it_gives_up_high_quality_and_then_the_resolution),
        e2e_test(a_shader_that_does_not_compile_costs_only_its_quality),
        e2e_test(with_no_memory_at_any_quality_it_says_so_and_ends),
        e2e_test(a_warning_from_a_change_of_quality_is_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
