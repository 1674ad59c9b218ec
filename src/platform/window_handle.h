// The window as the platform's own files see it.
#ifndef BOARDWALK_PLATFORM_WINDOW_HANDLE_H
#define BOARDWALK_PLATFORM_WINDOW_HANDLE_H

#include <SDL.h>

struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
};

#endif
