// A fade that a player turns on and off, over much of the picture. However fast that is done, it
// comes on less than three times a second, and so never flashes.
#ifndef BOARDWALK_SCENE_SLOW_FADE_H
#define BOARDWALK_SCENE_SLOW_FADE_H

#include "boardwalk/scene/ease.h"

#define SLOW_FADE_PERIOD_SECONDS 0.4F

// Zeroed is off.
typedef struct SlowFade {
    float level; // From 0 to 1.
    bool is_on;
    float wait_seconds; // Before it may come on again.
} SlowFade;

// `duration` is that of a fade from 0 to 1. Returns whether it needs further frames.
static inline bool slow_fade_advance(SlowFade *fade, bool is_wanted, float duration,
                                     float seconds) {
    const bool is_waiting = ease_toward(&fade->wait_seconds, 0.0F, seconds);
    const bool comes_on = is_wanted && !fade->is_on && fade->wait_seconds == 0.0F;
    fade->is_on = is_wanted && (fade->is_on || comes_on);
    fade->wait_seconds = comes_on ? SLOW_FADE_PERIOD_SECONDS : fade->wait_seconds;
    return ease_toward(&fade->level, fade->is_on ? 1.0F : 0.0F, seconds / duration) || is_waiting;
}

#endif
