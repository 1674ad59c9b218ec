// The start of a level: the clock wound, the player on the mark, and the targets dealt.
#ifndef BOARDWALK_GAMES_GALLERY_RULES_LEVEL_H
#define BOARDWALK_GAMES_GALLERY_RULES_LEVEL_H

#include "state.h"

// The one that `state` is at, with `bonus_ticks` carried over from the one before.
void level_set_up(const GalleryContent *content, GalleryState *state, int32_t bonus_ticks);

#endif
