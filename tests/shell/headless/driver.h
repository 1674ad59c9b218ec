// Starts the headless shell, lets time pass, and finds and presses its widgets by their labels.
#ifndef BOARDWALK_TESTS_SHELL_HEADLESS_DRIVER_H
#define BOARDWALK_TESTS_SHELL_HEADLESS_DRIVER_H

#include "canvas_rig.h"
#include "headless.h"
#include "scratch.h"
#include "testing.h"

#define FRAME_TIME (SECOND / 30)

// Calls each frame that falls due in that time.
static inline void run_for(Nanoseconds time) {
    const Nanoseconds end = headless.now + time;
    while (headless.now < end && !headless.next.quits) {
        if (headless.next.due <= headless.now ||
            (headless.next.wakes_on_event && headless.event_count > 0)) {
            headless.next = shell_frame(headless.shell);
        }
        headless.now += FRAME_TIME;
    }
}

static inline void start(const Scratch *scratch, ShellOptions options) {
    Error error = {0};
    options.data_folder = scratch->folder.text;
    options.window.vsync = true;
    headless.shell = shell_open(&options, &error);
    assert_string_equal(error.message, "");
    headless.next = (NextFrame){0};
    run_for(SECOND);
}

static inline void quit(void) {
    Error error = {0};
    headless_push((Event){.kind = EVENT_QUIT});
    run_for(SECOND);
    assert_true(headless.next.quits);
    shell_close(headless.shell, &error);
    assert_string_equal(error.message, "");
}

// The process would otherwise keep the folder's lock until it ended.
static inline void quit_for_now(const Scratch *scratch) {
    const Path lock = path_join(&scratch->folder, "lock");
    quit();
    assert_true(file_remove(&lock, &(Error){0}));
}

static inline void send(Event event) {
    headless_push(event);
    run_for(SECOND / 2);
}

static inline void push_key(Key key) {
    headless_push((Event){.kind = EVENT_KEY, .code = key, .down = true});
    headless_push((Event){.kind = EVENT_KEY, .code = key});
}

static inline void press(Key key) {
    push_key(key);
    run_for(SECOND / 2);
}

static inline void push_click(Rect rect) {
    Event event = {.kind = EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT, .down = true};
    event.x = middle_of(rect).x * headless.viewport.pixels_per_unit;
    event.y = middle_of(rect).y * headless.viewport.pixels_per_unit;
    headless_push(event);
    event.down = false;
    headless_push(event);
}

static inline bool shows(const char *label) {
    return find_widget(&headless.widgets, label) != NULL;
}

static inline const Widget *widget(const char *label) {
    if (!shows(label)) {
        fail_msg("there is no widget called \"%s\"", label);
    }
    return find_widget(&headless.widgets, label);
}

// The focus scrolls it into view.
static inline void focus(const char *label) {
    for (int32_t presses = 0; !widget(label)->focused; presses++) {
        assert_true(presses < headless.widgets.count);
        press(KEY_TAB);
    }
}

static inline void choose(const char *label) {
    focus(label);
    press(KEY_ENTER);
}

static inline void click(const char *label) {
    push_click(widget(label)->rect);
    run_for(SECOND / 2);
}

#endif
