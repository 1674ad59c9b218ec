// The window, its renderer, and the lists that a frame is drawn from.
#ifndef BOARDWALK_SHELL_DISPLAY_H
#define BOARDWALK_SHELL_DISPLAY_H

#include "boardwalk/canvas/canvas.h"
#include "boardwalk/platform/window.h"
#include "boardwalk/render/renderer.h"
#include "boardwalk/scene/quad_batcher.h"

// Zeroed is closed.
typedef struct Display {
    Window *window;
    Renderer *renderer;
    Viewport viewport;
    Scene scene;
    Canvas canvas;
    QuadBatcher *batcher;
} Display;

// The caller then chooses a quality.
bool display_open(Display *display, const WindowRequest *request, Error *error);
void display_close(Display *display);

// Empties the lists.
void display_begin(Display *display);

// Draws the lists, for window_present() to show. False if the driver has no room to.
bool display_draw(Display *display);

#endif
