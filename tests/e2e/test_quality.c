// A graphics driver that refuses something: the game asks for less, and says so on the screen.

#include "moves.h"

#include <string.h>

#define ON_NOTICE ((Place){0.5, 0.035})

static void without_surfaces_it_gives_up_high_quality_and_then_the_resolution(void **state) {
    Cabinet *cabinet = *state;
    cabinet->environment = "BOARDWALK_PUPPET_REFUSES=renderbuffers";
    write_data_file(cabinet, "settings.ini", "[display]\nquality = high\nresolution_scale = 200\n");
    start_playing(cabinet);
    fire_the_first_shot(cabinet);
    pause_playing(cabinet);
    assert_contains(cabinet_log().text, "at high quality, so it is now medium.");
    assert_contains(cabinet_log().text, "resolution of 200%, so it is now 100%.");
    assert_null(strstr(cabinet_log().text, "now low"));
    cabinet_close(cabinet);
    assert_true(settings_have("quality = high") && settings_have("resolution_scale = 200"));
}

static void a_shader_that_does_not_compile_costs_only_its_quality(void **state) {
    Cabinet *cabinet = *state;
    cabinet->environment = "BOARDWALK_PUPPET_REFUSES=shadows";
    cabinet->options = "--quality high";
    cabinet_launch(cabinet);
    assert_true(shows_a_notice(cabinet));
    assert_contains(cabinet_log().text, "quality: medium");
}

static void with_no_memory_at_any_quality_it_says_so_and_ends(void **state) {
    Cabinet *cabinet = *state;
    cabinet->environment = "BOARDWALK_PUPPET_REFUSES=memory";
    cabinet->options = "--quality medium";
    cabinet_start(cabinet);
    cabinet_expect_exit(cabinet, 1);
    assert_contains(cabinet_log().text, "out of memory, even at low quality");
}

static void a_warning_from_a_change_of_quality_is_seen(void **state) {
    Cabinet *cabinet = *state;
    cabinet_open(cabinet, "slide --size 640x480 --picture " ICON_PATH, "waiting");
    cabinet_close(cabinet);
    assert_int_equal(process_run("rm -r data/saves/files").exit_status, 0);
    cabinet_open(cabinet, "slide --size 640x480", "waiting");
    await(shows_a_notice(cabinet));
    click_at(cabinet, ON_NOTICE);
    xdotool("key Down Return Next Next Down Down Down Down");
    cabinet_expect_phase(cabinet, "menu");
    cabinet_expect_rest(cabinet);
    assert_false(shows_a_notice(cabinet));
    xdotool("key Right Right");
    await_setting("quality = medium");
    await(shows_a_notice(cabinet));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cabinet_test(without_surfaces_it_gives_up_high_quality_and_then_the_resolution),
        cabinet_test(a_shader_that_does_not_compile_costs_only_its_quality),
        cabinet_test(with_no_memory_at_any_quality_it_says_so_and_ends),
        cabinet_test(a_warning_from_a_change_of_quality_is_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
