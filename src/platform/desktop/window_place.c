// Where the window is, and moving it: between displays, and in and out of fullscreen.

#include "boardwalk/platform/window.h"

#include "../window/video.h"

Placement window_placement(Window *window) {
    Placement *placement = &window->placement;
    const int display = SDL_GetWindowDisplayIndex(window->handle);
    if (display < 0 || (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED) != 0) {
        return *placement;
    }
    const char *name = SDL_GetDisplayName(display);
    placement->display = display;
    placement->display_name = phrase("%s", name != NULL ? name : "");
    if (placement->style.mode != WINDOW_WINDOWED) {
        return *placement;
    }
    placement->maximised = (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MAXIMIZED) != 0;
    if (!placement->maximised) {
        SDL_GetWindowPosition(window->handle, &placement->window.x, &placement->window.y);
        SDL_GetWindowSize(window->handle, &placement->window.width, &placement->window.height);
    }
    return *placement;
}

static bool fill_display(SDL_Window *handle, const Placement *placement) {
    if (placement->style.mode == WINDOW_BORDERLESS) {
        return SDL_SetWindowFullscreen(handle, SDL_WINDOW_FULLSCREEN_DESKTOP) == 0;
    }
    SDL_DisplayMode mode;
    return video_find_mode(placement->display, placement->style, &mode) &&
           SDL_SetWindowDisplayMode(handle, &mode) == 0 &&
           SDL_SetWindowFullscreen(handle, SDL_WINDOW_FULLSCREEN) == 0;
}

bool window_place(Window *window, Placement placement, Error *error) {
    // Only a plain window can be moved to another display.
    SDL_SetWindowFullscreen(window->handle, 0);
    SDL_RestoreWindow(window->handle);
    // On X11, SDL learns how thick the frame is from an event, and must know that to place it.
    SDL_PumpEvents();
    SDL_SetWindowSize(window->handle, placement.window.width, placement.window.height);
    SDL_SetWindowPosition(window->handle, placement.window.x, placement.window.y);
    if (placement.maximised && placement.style.mode == WINDOW_WINDOWED) {
        SDL_MaximizeWindow(window->handle);
    }
    window->placement = placement;
    if (placement.style.mode == WINDOW_WINDOWED || fill_display(window->handle, &placement)) {
        return true;
    }
    window->placement.style.mode = WINDOW_WINDOWED;
    return error_tr_format(error, "The display refused to go fullscreen: {cause}",
                           arg_text(SDL_GetError()));
}

void window_toggle_fullscreen(Window *window) {
    const bool was_windowed = window_placement(window).style.mode == WINDOW_WINDOWED;
    if (SDL_SetWindowFullscreen(window->handle, was_windowed ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) ==
        0) {
        window->placement.style.mode = was_windowed ? WINDOW_BORDERLESS : WINDOW_WINDOWED;
    }
}
