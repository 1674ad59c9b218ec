// Starts the headless shell, lets time pass, and finds and presses its widgets by their labels.
#ifndef BOARDWALK_TESTS_SHELL_HEADLESS_DRIVER_H
#define BOARDWALK_TESTS_SHELL_HEADLESS_DRIVER_H

#include "canvas_rig.h"
#include "headless.h"
#include "scratch.h"
#include "testing.h"

#include "boardwalk/save/save_game.h"

#include <string.h>

#define FRAME_TIME (SECOND / 30)
#define LETTER_KEY(capital) ((Key)(KEY_A + (capital) - 'A'))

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

static inline void push_button(PadButton button) {
    headless_push((Event){.kind = EVENT_PAD_BUTTON, .code = button, .down = true});
    send((Event){.kind = EVENT_PAD_BUTTON, .code = button});
}

static inline void swipe(Rect from, float across) {
    const float scale = headless.viewport.pixels_per_unit;
    Event event = {
        .kind = EVENT_TOUCH_DOWN, .x = middle_of(from).x * scale, .y = middle_of(from).y * scale};
    headless_push(event);
    event.x += across * scale;
    event.kind = EVENT_TOUCH_UP;
    send(event);
    run_for(SECOND / 2);
}

static inline void tap(const char *label) {
    assert_false(widget(label)->offscreen);
    swipe(widget(label)->rect, 0.0F);
}

// The present run of that game, as it is on disk. The caller destroys it.
static inline SaveGame load_save(Scratch *scratch, const Path *folder, const Rules *rules) {
    SaveGame save = save_game_create(rules);
    assert_int_equal(save_game_load(&save, folder, SAVE_READ_ONLY, scratch_warnings(scratch)),
                     SAVE_LOADED);
    return save;
}

// Whether any of the card's notes has this in it.
static inline bool notes(const char *part) {
    for (int32_t i = 0; i < headless.widgets.count; i++) {
        const Widget *note = &headless.widgets.widgets[i];
        if (strcmp(note->label.text, "Note") == 0 && strstr(note->value.text, part) != NULL) {
            return true;
        }
    }
    return false;
}

// Leaves the game to itself until a card comes up and takes input.
static inline void sit_out(void) {
    run_for(2 * SECOND);
    while (headless.is_playing) {
        run_for(SECOND);
    }
    run_for(3 * SECOND);
}

static inline void type(const char *text) {
    Event event = {.kind = EVENT_TEXT};
    text_format(event.text, sizeof event.text, "%s", text);
    send(event);
    press(KEY_ENTER);
    run_for(SECOND);
}

#endif
