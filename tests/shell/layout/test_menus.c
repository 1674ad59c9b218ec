// The pier and every page that it leads to, in each language and size.
#include "headless/driver.h"
#include "headless/layout.h"
#include "shell/state.h"

static void check_page(const char *button, const char *screen) {
    choose(button);
    layout_check(screen);
}

static void check_tabs(const char *screen, int32_t count) {
    for (int32_t tab = 0; tab < count; tab++) {
        layout_check(phrase("%s, tab %d", screen, tab).text);
        press(KEY_PAGE_DOWN);
    }
}

// It is given its title and its advice as it opens.
static void check_entry(const char *button) {
    focus(button);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        language_set(language);
        press(KEY_ENTER);
        assert_true(shows(tr("Paste")));
        layout_check_in(language, button);
        press(KEY_ESCAPE);
        language_set(LANGUAGE_ENGLISH);
    }
    press(KEY_TAB);
}

// Its hints show one at a time.
static void check_each_hint(const char *screen) {
    Phrase hint = {0};
    for (int32_t presses = shell_page(headless.shell)->ui.item_count; presses > 0; presses--) {
        press(KEY_TAB);
        if (strcmp(hint.text, headless.widgets.hint.text) != 0) {
            layout_check(screen);
        }
        hint = headless.widgets.hint;
    }
}

static void the_pier_and_its_pages_fit(void **state) {
    start(*state, (ShellOptions){0});
    layout_check("pier");
    choose("How to play");
    check_tabs("help", 5);
    press(KEY_ESCAPE);
    choose("Records");
    check_tabs("records", 5);
    press(KEY_ESCAPE);
    check_page("About", "about");
    layout_allow(NULL);
    check_page("Boardwalk", "licence");
    layout_allow("");
    press(KEY_ESCAPE);
    press(KEY_ESCAPE);
    check_page("Daily", "calendar");
    press(KEY_ESCAPE);
    choose("Prize Shelf");
    check_each_hint("shelf");
    check_page("Teddy", "prize");
    press(KEY_ESCAPE);
    press(KEY_ESCAPE);
    click("Players");
    click("Back");
    click("Go to Snail Run");
    layout_check("pier, by mouse");
    quit();
    layout_assert_sound();
}

static void the_players_pages_fit(void **state) {
    start(*state, (ShellOptions){0});
    choose("Players");
    check_entry("New player");
    choose("New player");
    type("Zoë");
    check_page("Players", "players");
    check_page("Remove me", "removal");
    press(KEY_ESCAPE);
    check_page("Export or import", "data");
    quit();
    layout_assert_sound();
}

static void the_settings_fit(void **state) {
    start(*state, (ShellOptions){0});
    choose("Accessibility");
    check_each_hint("accessibility");
    press(KEY_ESCAPE);
    choose("Settings");
    for (int32_t tab = 0; tab < 6; tab++) {
        check_each_hint("settings");
        press(KEY_PAGE_DOWN);
    }
    press(KEY_PAGE_UP);
    check_page("Fire, binding 1", "binding");
    press(KEY_ESCAPE);
    press(KEY_PAGE_UP);
    check_entry("Server");
    press(KEY_PAGE_UP);
    check_entry("Sensitivity");
    choose("Crosshair and colours for the drills");
    check_tabs("crosshair", 3);
    press(KEY_ESCAPE);
    press(KEY_PAGE_UP);
    check_page("Display 0: None", "screen styles");
    check_page("Borderless fullscreen 1920x1080", "keep the display");
    quit();
    layout_assert_sound();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_pier_and_its_pages_fit),
        scratch_test(the_players_pages_fit),
        scratch_test(the_settings_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
