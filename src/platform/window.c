#include "boardwalk/platform/window.h"

#include "boardwalk/core/memory.h"
#include "system.h"
#include "window_handle.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

#define TITLE "Boardwalk"

enum {
    USUAL_WIDTH = 1280,
    USUAL_HEIGHT = 720,
    USUAL_REFRESH_RATE = 60,
};

static const char *const HINTS[][2] = {
    {SDL_HINT_APP_NAME, TITLE},
    {SDL_HINT_NO_SIGNAL_HANDLERS, "1"},
    // With this on, a pad that is merely plugged in makes every wait poll each millisecond.
    {SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0"},
    {SDL_HINT_TOUCH_MOUSE_EVENTS, "0"},
    {SDL_HINT_MOUSE_TOUCH_EVENTS, "0"},
    {SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1"},
    {SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0"},
    {SDL_HINT_WINDOWS_DPI_SCALING, "1"},
};

static bool start_sdl(Error *error) {
    for (size_t i = 0; i < COUNT_OF(HINTS); i++) {
        SDL_SetHint(HINTS[i][0], HINTS[i][1]);
    }
    system_catch_quit_requests();
    SDL_SetMainReady();
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return error_set(error, "no display to open a window on: %s", SDL_GetError());
    }
    // Left to itself, SDL falls back on a driver that shows nothing.
    const char *driver = SDL_GetCurrentVideoDriver();
    const bool blind = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    if (blind && SDL_getenv("SDL_VIDEODRIVER") == NULL) {
        return error_set(error, "no display to open a window on");
    }
    // Without it there are no pads, and everything else still works.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    // Otherwise an input method would swallow the keys that walk.
    SDL_StopTextInput();
    // SDL may have adopted the user's locale, and our files always use a decimal point.
    setlocale(LC_NUMERIC, "C");
    return true;
}

static SDL_Point choose_size(const WindowRequest *request) {
    if (request->width > 0) {
        return (SDL_Point){request->width, request->height};
    }
    SDL_Rect room = {0, 0, USUAL_WIDTH, USUAL_HEIGHT};
    SDL_GetDisplayUsableBounds(request->display, &room);
    return (SDL_Point){SDL_min(USUAL_WIDTH, room.w), SDL_min(USUAL_HEIGHT, room.h)};
}

static bool create(Window *window, const WindowRequest *request, Error *error) {
    const int displays = SDL_GetNumVideoDisplays();
    if (request->display >= displays) {
        return error_set(error, "there is no display %d: the last one is %d", request->display,
                         displays - 1);
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);

    const int centred = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((Uint32)request->display);
    const SDL_Point size = choose_size(request);
    const Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (request->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->handle = SDL_CreateWindow(TITLE, centred, centred, size.x, size.y, flags);
    window->context = window->handle == NULL ? NULL : SDL_GL_CreateContext(window->handle);
    if (window->context == NULL) {
        return error_set(
            error, "this game needs OpenGL 3.3, which the graphics driver does not offer (%s)",
            SDL_GetError());
    }
    SDL_GL_SetSwapInterval(request->vsync ? 1 : 0);
    return true;
}

Window *window_open(const WindowRequest *request, Error *error) {
    Window *window = memory_new(sizeof *window);
    if (!start_sdl(error) || !create(window, request, error)) {
        window_close(window);
        return NULL;
    }
    return window;
}

void window_close(Window *window) {
    if (window->context != NULL) {
        SDL_GL_DeleteContext(window->context);
    }
    if (window->handle != NULL) {
        SDL_DestroyWindow(window->handle);
    }
    SDL_Quit();
    free(window);
}

GlFunction window_find_gl_function(const char *name) {
    // ISO C has no cast from a data pointer to a function pointer.
    void *address = SDL_GL_GetProcAddress(name);
    GlFunction function = NULL;
    memcpy(&function, &address, sizeof function);
    return function;
}

Viewport window_viewport(const Window *window) {
    SDL_Point points;
    SDL_Point pixels;
    SDL_GetWindowSize(window->handle, &points.x, &points.y);
    SDL_GL_GetDrawableSize(window->handle, &pixels.x, &pixels.y);
    return viewport_make(pixels.x, pixels.y,
                         (float)SDL_max(pixels.x, 1) / (float)SDL_max(points.x, 1));
}

bool window_has_focus(const Window *window) {
    return (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_INPUT_FOCUS) != 0;
}

int32_t window_refresh_rate(const Window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE;
}

void window_present(Window *window) {
    SDL_GL_SwapWindow(window->handle);
}

void window_toggle_fullscreen(Window *window) {
    const bool fullscreen = (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window->handle, fullscreen ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void window_set_playing(bool playing) {
    SDL_SetRelativeMouseMode(playing ? SDL_TRUE : SDL_FALSE);
    // Windows keeps a faster, hungrier timer for as long as any program asks for one.
    SDL_SetHint(SDL_HINT_TIMER_RESOLUTION, playing ? "1" : "0");
    if (playing) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

void window_show_failure(const Error *error) {
    if (!system_has_listener()) {
        system_release_quit_requests();
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, TITLE, error->message, NULL);
    }
}
