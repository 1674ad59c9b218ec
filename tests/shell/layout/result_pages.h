// Checks that the puzzles and the maze share: of the pages that a card leads to.
#ifndef BOARDWALK_TESTS_SHELL_LAYOUT_RESULT_PAGES_H
#define BOARDWALK_TESTS_SHELL_LAYOUT_RESULT_PAGES_H

#include "headless/driver.h"
#include "headless/layout.h"
#include "shell/state.h"

// It then goes back.
static inline void check_page_behind(const char *button) {
    choose(button);
    run_for(SECOND);
    layout_check(button);
    press(KEY_ESCAPE);
    run_for(SECOND);
}

// Advice and controls are worded for the device that was used last.
static inline void check_with_each_device(const char *screen) {
    static const Event PRESSES[DEVICE_COUNT] = {
        [DEVICE_KEYBOARD] = {.kind = EVENT_KEY, .code = KEY_F1, .down = true},
        // Long after the touch, or it would be taken for an echo of that.
        [DEVICE_MOUSE] = {.kind = EVENT_MOUSE_MOTION, .counts_x = 400, .time_ms = 60000},
        [DEVICE_PAD] = {.kind = EVENT_PAD_BUTTON, .code = PAD_RIGHT_STICK, .down = true},
        [DEVICE_TOUCH] = {.kind = EVENT_TOUCH_DOWN},
    };
    // The screen never gets them, and the keyboard comes last.
    for (int32_t device = DEVICE_COUNT - 1; device >= 0; device--) {
        input_handle(headless.shell->input, &PRESSES[device]);
        input_drop(headless.shell->input);
        assert_int_equal(input_last_device(headless.shell->input), device);
        layout_check(phrase("%s, device %d", screen, device).text);
    }
}

// Of Size and Mode, with every value of each of its choices.
static inline void check_set_up(const char *const *choices, int32_t most_values) {
    choose("Size and mode");
    for (const char *const *choice = choices; *choice != NULL; choice++) {
        focus(*choice);
        const Phrase first = widget(*choice)->value;
        int32_t values = 0;
        do {
            assert_true(values++ < most_values);
            layout_check(*choice);
            press(KEY_RIGHT);
        } while (strcmp(widget(*choice)->value.text, first.text) != 0);
    }
}

// From the card of a run that is over, to the start of a race against it.
static inline void check_result_and_race(void) {
    layout_check("result");
    check_page_behind("Records");
    check_page_behind("Watch");
    choose("Race");
    run_for(3 * SECOND);
    assert_true(notes("Racing"));
    layout_check("before a race");
}

// From the card of a daily challenge that is over.
static inline void check_daily_result(const char *game_title) {
    layout_check("daily result");
    choose("Calendar");

    check_page_behind(game_title);
    press(KEY_ESCAPE);
}

static inline ShellOptions daily_options(const char *game) {
    return (ShellOptions){.game = registry_find(game), .start.daily = clock_today()};
}

#endif
