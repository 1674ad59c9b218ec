// What the window asks of a browser. The page decides its size and its place.

#include "boardwalk/platform/window.h"

#include "../window/video.h"
#include "page.h"

enum {
    // The browser paces the frames, and no display is faster than this.
    FASTEST_REFRESH_RATE = 1000,
};

// On its side, a phone may leave the page well under 320 CSS pixels, and is held close.
const float VIDEO_POINT_SIZE = 0.75F;

const char *video_choose_opengl(void) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    return "WebGL 2";
}

int32_t window_refresh_rate(const Window *window) {
    (void)window;
    return FASTEST_REFRESH_RATE;
}

void window_attach(Window *window, const char *name, void *data) {
    (void)window;
    page_attach(name, data);
}

void window_set_vsync(bool vsync) {
    (void)vsync;
}

Placement window_placement(Window *window) {
    (void)window;
    return (Placement){.style.mode = page_is_fullscreen() ? WINDOW_BORDERLESS : WINDOW_WINDOWED};
}

bool window_place(Window *window, Placement placement, Error *error) {
    (void)window;
    (void)placement;
    (void)error;
    return true;
}

void window_toggle_fullscreen(Window *window) {
    (void)window;
    page_toggle_fullscreen();
}

void window_ask_for_focus(Window *window) {
    (void)window;
    events_post(EVENT_FOCUS_GAINED);
}

// A page can lock the pointer, but cannot confine one that shows.
void window_confine_pointer(Window *window, bool confined) {
    (void)window;
    (void)confined;
}

void window_set_playing(Window *window, bool playing, PointerHold hold) {
    (void)window;
    SDL_ShowCursor(playing && hold == POINTER_HIDDEN ? SDL_DISABLE : SDL_ENABLE);
    page_set_playing(playing, playing && hold == POINTER_CAPTURED);
}

const char *window_mouse_caveat(void) {
    return "The game asks the browser for raw counts. Some give accelerated ones, so check your "
           "cm/360 with a ruler.";
}

void window_show_failure(const Error *error) {
    page_end(error_shown(error));
}
