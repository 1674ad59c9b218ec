// SDL's video, as the platform's own files share it.

#ifndef BOARDWALK_PLATFORM_WINDOW_VIDEO_H
#define BOARDWALK_PLATFORM_WINDOW_VIDEO_H

#include "../devices/sensor_events.h"

#include "boardwalk/platform/displays.h"

#include <SDL.h>

struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
    Placement placement;
    char *dropped_path;
    SensorPair sensors;
};

// Fails if there is no display. SDL_Quit() must follow either way.
bool video_start(Error *error);

// The display's mode for a fullscreen style, in the best pixel format that it has of that depth.
bool video_find_mode(int display, ScreenStyle style, SDL_DisplayMode *mode);

#endif
