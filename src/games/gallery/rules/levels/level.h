// Starts a level: sets the clock, places the player and spawns the targets.
#ifndef BOARDWALK_GALLERY_RULES_LEVELS_LEVEL_H
#define BOARDWALK_GALLERY_RULES_LEVELS_LEVEL_H

#include "../state.h"

// Sets up `state->level`, with `bonus_ticks` carried over from the level before.
void level_set_up(const GalleryContent *content, GalleryState *state, int32_t bonus_ticks);

#endif
