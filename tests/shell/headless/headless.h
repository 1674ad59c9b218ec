// Runs the whole shell with no display, GPU, sound or threads, on a clock that the test moves.
//
// The files beside this one define every function of the window, the event queue, the clock, the
// devices and the renderer that the shell calls, so the linker takes them in place of the real
// ones.
#ifndef BOARDWALK_TESTS_SHELL_HEADLESS_HEADLESS_H
#define BOARDWALK_TESTS_SHELL_HEADLESS_HEADLESS_H

#include "boardwalk/canvas/canvas.h"
#include "boardwalk/platform/event.h"
#include "boardwalk/platform/pads.h"
#include "boardwalk/shell/shell.h"

enum {
    HEADLESS_MAX_EVENTS = 256,
};

typedef struct Headless {
    Shell *shell;
    NextFrame next;
    Nanoseconds now;
    bool is_clock_still; // Within a frame, so that two runs can get the very same commands.
    Event events[HEADLESS_MAX_EVENTS];
    size_t event_count;
    Viewport viewport;
    PadList pads;

    Canvas *canvas;
    WidgetList widgets; // Of the latest frame that was presented.
    int32_t frames_presented;
    bool is_playing; // As the window was last told.
    Bytes speech;    // A line for each thing that has been said aloud.
    Quality quality; // As the renderer was.
} Headless;

extern Headless headless;

// What the system asks for. It outlasts a shell.
extern const char *headless_locale;

void headless_push(Event event);

#endif
