// What a good player thinks a shot at a target is worth.
#ifndef BOARDWALK_GAMES_GALLERY_VIEW_BOTS_WORTH_H
#define BOARDWALK_GAMES_GALLERY_VIEW_BOTS_WORTH_H

#include "sight.h"

// About 1 for a plain target that is in no hurry. Zero if it is better left, for now.
float worth_of(const Sight *sight, Gallery gallery, int32_t target);

// How many standing bodies rest on this one.
int32_t worth_load(const Sight *sight, Gallery gallery, int32_t target);

#endif
