// What the window asks of a desktop: its kind of OpenGL, the display's rate, and the pointer.

#include "boardwalk/platform/window.h"

#include "../devices/mac_mouse.h"
#include "../devices/x11_mouse.h"
#include "../os/system.h"
#include "../window/video.h"
#include "boardwalk/platform/console.h"

enum {
    DEFAULT_REFRESH_RATE = 60,
};

const float VIDEO_POINT_SIZE = 1.0F;

const char *video_choose_opengl(void) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    return "OpenGL 3.3";
}

int32_t window_refresh_rate(const Window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : DEFAULT_REFRESH_RATE;
}

void window_attach(Window *window, const char *name, void *data) {
    SDL_SetWindowData(window->handle, name, data);
}

void window_set_vsync(bool vsync) {
    SDL_GL_SetSwapInterval(vsync ? 1 : 0);
}

void window_ask_for_focus(Window *window) {
    SDL_RaiseWindow(window->handle);
}

void window_confine_pointer(Window *window, bool confined) {
    SDL_SetWindowMouseGrab(window->handle, confined ? SDL_TRUE : SDL_FALSE);
}

void window_set_playing(Window *window, bool playing, PointerHold hold) {
    const bool captured = playing && hold == POINTER_CAPTURED;
    SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
    x11_mouse_recover_counts(captured);
    mac_mouse_capture(captured);
    window_confine_pointer(window, playing && (hold == POINTER_CONFINED || hold == POINTER_HIDDEN));
    SDL_ShowCursor(playing && hold == POINTER_HIDDEN ? SDL_DISABLE : SDL_ENABLE);
    if (playing) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

const char *window_mouse_caveat(void) {
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "cocoa") == 0) {
        return tr("The game asks macOS for raw counts. A device that gives none is accelerated, so "
                  "check your cm/360 with a ruler.");
    }
    if (x11_mouse_is_lossy()) {
        return tr("This system’s SDL drops counts from a fast mouse. The game puts them back, but "
                  "SDL 2.28 or later is safer above 1000 Hz.");
    }
    return NULL;
}

void window_show_failure(const Error *error) {
    if (!console_has_listener()) {
        system_release_quit_requests();
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, VIDEO_TITLE, error_shown(error), NULL);
    }
}
