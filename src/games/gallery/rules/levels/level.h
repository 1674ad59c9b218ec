// One level, from its set-up to its end.
#ifndef BOARDWALK_GALLERY_RULES_LEVELS_LEVEL_H
#define BOARDWALK_GALLERY_RULES_LEVELS_LEVEL_H

#include "../state.h"

// Sets up `state->level`, with `bonus_ticks` carried over from the level before. It makes no
// events.
void level_set_up(World world, int32_t bonus_ticks);

void level_tick(World world, const GalleryCommand *command, RigidScratch *scratch);

// In some levels the clock does not start until the first hit, and it stops between rounds.
bool level_clock_is_running(Gallery gallery);

// The last few seconds, which the player is warned of, unless a stage is meant to last until the
// bell, or overtime will follow.
bool level_time_is_short(Gallery gallery);

#endif
