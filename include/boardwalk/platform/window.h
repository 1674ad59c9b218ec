// The program's one window and its OpenGL 3.3 core context.
#ifndef BOARDWALK_PLATFORM_WINDOW_H
#define BOARDWALK_PLATFORM_WINDOW_H

#include "boardwalk/core/error.h"
#include "boardwalk/core/viewport.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Window Window;

typedef struct WindowRequest {
    int32_t width; // In points. Zero picks a size that suits the display.
    int32_t height;
    int32_t display;
    bool fullscreen;
    bool vsync;
} WindowRequest;

// Starts the platform too, so it must come before any thread is started. NULL if there is no
// display or no OpenGL 3.3.
Window *window_open(const WindowRequest *request, Error *error);
void window_close(Window *window);

typedef void (*GlFunction)(void);
GlFunction window_find_gl_function(const char *name);

Viewport window_viewport(const Window *window);
bool window_has_focus(const Window *window);

// In hertz; a guess where the display does not say.
int32_t window_refresh_rate(const Window *window);

void window_present(Window *window);

// Between a window and borderless fullscreen.
void window_toggle_fullscreen(Window *window);

// In play the pointer is hidden and reports raw movement, and the screen saver stays away.
void window_set_playing(bool playing);

// Shows why the program cannot go on in a message box, unless someone is reading stderr. Needs no
// window.
void window_show_failure(const Error *error);

#endif
