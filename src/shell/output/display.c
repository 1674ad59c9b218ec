#include "boardwalk/shell/display.h"

#include "boardwalk/canvas/text.h"
#include "boardwalk/platform/fonts.h"

bool display_open(Display *display, const WindowRequest *request, Error *error) {
    Window *window = window_open(request, error);
    if (window == NULL) {
        return false;
    }
    Renderer *renderer = renderer_create(error);
    if (renderer == NULL) {
        window_close(window);
        return false;
    }
    *display = (Display){.window = window,
                         .renderer = renderer,
                         .viewport = window_viewport(window),
                         .canvas = canvas_create(),
                         .batcher = quad_batcher_create()};
    text_use_fonts(&display->canvas, fonts_of_system());
    // The end-to-end tests read each frame's widgets from it.
    window_attach(window, "canvas", &display->canvas);
    display_begin(display);
    return true;
}

void display_close(Display *display) {
    if (display->window != NULL) {
        canvas_destroy(&display->canvas);
        fonts_release();
        quad_batcher_destroy(display->batcher);
        scene_free(&display->scene);
        renderer_destroy(display->renderer);
        window_close(display->window);
    }
    *display = (Display){0};
}

void display_begin(Display *display) {
    scene_clear(&display->scene);
    canvas_begin(&display->canvas, display->viewport);
}

bool display_draw(Display *display) {
    const Viewport viewport = display->viewport;
    const Triangles *flat = quad_batcher_merge(display->batcher, &display->canvas.triangles,
                                               point(viewport.width, viewport.height));
    return renderer_draw(display->renderer, viewport, &display->scene, flat);
}
