// Reads the mouse before macOS accelerates it, which SDL2 does not. Elsewhere it does nothing.
#ifndef BOARDWALK_PLATFORM_DEVICES_MAC_MOUSE_H
#define BOARDWALK_PLATFORM_DEVICES_MAC_MOUSE_H

#include <SDL.h>

#include <stdbool.h>

enum {
    // Goes through SDL's queue, to stay in order with the clicks. Its counts to the right and
    // down are in `user.data1` and `user.data2`.
    MAC_MOUSE_MOTION = SDL_LASTEVENT - 1,
};

void mac_mouse_capture(bool captured);

// Whether those events have taken the place of SDL's, as they do from the first raw count on.
bool mac_mouse_is_reading(void);

#endif
