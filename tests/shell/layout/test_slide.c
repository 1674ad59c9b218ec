// Every screen of Picture Slide, in each language and size.
#include "result_pages.h"

static void show_me_to_the_end(void) {
    press(LETTER_KEY('G'));
    for (int32_t seconds = 0; !widget("Show me")->disabled; seconds++) {
        assert_true(seconds < 120);
        run_for(SECOND);
    }
}

static void the_board_and_its_advice_fit(void **state) {
    scratch_put(*state, "settings.ini", "[accessibility]\ncaptions = on\n");
    start(*state, (ShellOptions){.game = registry_find("slide")});
    check_with_each_device("start");
    choose("Start");
    check_with_each_device("whole picture");
    press(KEY_ENTER);
    run_for(SECOND);
    check_with_each_device("scattered");
    press(KEY_LEFT);
    assert_string_equal(widget("Caption")->value.text, "Blocked");
    layout_check("blocked");
    run_for(2 * SECOND);
    assert_false(shows("Caption"));
    press(KEY_RIGHT);
    press(LETTER_KEY('H'));
    layout_check("hint");
    press(LETTER_KEY('C'));
    layout_check("peek");
    press(LETTER_KEY('G'));
    layout_check("show me");
    press(KEY_ESCAPE);
    layout_check("pause");
    check_page_behind("New game");
    check_set_up((const char *const[]){"Mode", "Picture", "Size", NULL}, 4);
    press(KEY_RIGHT);
    choose("New game");
    layout_check("replace");
    choose("New game");
    run_for(SECOND);
    press(KEY_ENTER);
    layout_check("a board with no par");
    quit();
    layout_assert_sound();
}

static void scanning_fits(void **state) {
    scratch_put(*state, "settings.ini", "[accessibility]\none_switch = on\n");
    start(*state, (ShellOptions){.game = registry_find("slide")});
    choose("Start");
    layout_check("whole picture, scanned");
    press(KEY_SPACE);
    layout_check("scanned");
    for (int32_t steps = 0; !shows("Tools"); steps++) {
        assert_true(steps < 40);
        run_for(SECOND / 4);
    }
    headless.shell->preferences.settings.access.speech = SPEECH_ON;
    press(KEY_SPACE);
    assert_true(shows("Read the board"));
    layout_check("among the tools");
    quit();
    layout_assert_sound();
}

static void a_result_and_its_pages_fit(void **state) {
    start(*state, daily_options("slide"));
    layout_check("daily");
    choose("Start");
    press(KEY_ENTER);
    show_me_to_the_end();
    layout_check("solved");
    run_for(4 * SECOND);
    check_daily_result("Picture Slide");
    check_result_and_race();
    choose("Start");
    layout_check("race");
    quit();
    layout_assert_sound();
}

static void the_pages_of_a_photo_fit(void **state) {
    start(*state,
          (ShellOptions){.game = registry_find("slide"), .file = FIXTURES "/photos/lossy.webp"});
    layout_check("a photo's card");
    choose("Crop");
    run_for(SECOND);
    check_with_each_device("crop");
    for (int32_t button = 0; button < 6; button++) {
        press(KEY_TAB);
        layout_check("crop, on a button");
    }
    press(KEY_ESCAPE);
    choose("Size and mode");
    layout_check("set-up with a photo");
    check_page_behind("Choose a picture");
    quit();
    layout_assert_sound();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_board_and_its_advice_fit),
        scratch_test(scanning_fits),
        scratch_test(a_result_and_its_pages_fit),
        scratch_test(the_pages_of_a_photo_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
