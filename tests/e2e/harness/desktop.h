// An X server with a window manager and one other program on it, apart from the user's own.
#ifndef BOARDWALK_TESTS_E2E_HARNESS_DESKTOP_H
#define BOARDWALK_TESTS_E2E_HARNESS_DESKTOP_H

#include "process.h"

enum {
    DESKTOP_WIDTH = 1024,
    DESKTOP_HEIGHT = 768,
};

typedef struct Desktop {
    pid_t server;
    pid_t manager;
    pid_t neighbour;
    long neighbour_window;
} Desktop;

typedef struct Size {
    int width;
    int height;
} Size;

typedef struct Position {
    int x;
    int y;
} Position;

// Sets DISPLAY, so that every process started afterwards uses this desktop. With `two_displays` it
// is a real X server, with modes to switch between, and an 800x600 display right of the usual one.
void desktop_open(Desktop *desktop, bool two_displays);
void desktop_close(const Desktop *desktop);

// Runs xdotool, which must succeed.
PRINTF_LIKE(1) void xdotool(const char *format, ...);

// 0 if there is none.
long desktop_active_window(void);
void desktop_activate(long window);
Size desktop_window_size(long window);
Position desktop_window_position(long window);

#endif
