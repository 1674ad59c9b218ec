// Keeps whatever flashes at each shot or hit to fewer than three flashes a second.
#ifndef BOARDWALK_GAMES_GALLERY_VIEW_FLASH_H
#define BOARDWALK_GAMES_GALLERY_VIEW_FLASH_H

#include <stdbool.h>

#define FLASH_GAP_SECONDS 0.34F

// Whether a flash may begin now. `wait_seconds` is its own, and its owner counts that down.
static inline bool flash_begins(float *wait_seconds) {
    const bool begins = *wait_seconds <= 0.0F;
    *wait_seconds = begins ? FLASH_GAP_SECONDS : *wait_seconds;
    return begins;
}

#endif
