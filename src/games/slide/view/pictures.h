// The pictures that can be cut into tiles: those that are built in, and the player's own.

#ifndef BOARDWALK_GAMES_SLIDE_VIEW_PICTURES_H
#define BOARDWALK_GAMES_SLIDE_VIEW_PICTURES_H

#include "../rules/state.h"

#include "boardwalk/base/source.h"
#include "boardwalk/scene/scaled_image.h"

// Zeroed is none.
typedef struct Pictures {
    ScaledImage built_in[SLIDE_PICTURE_COUNT];
    ScaledImage custom;
} Pictures;

void pictures_free(Pictures *pictures);

// Replaces the custom picture with the square of a photo, or with none if `custom` is NULL.
bool pictures_load_custom(Pictures *pictures, const Source *custom, Error *error);

// The custom picture if there is one, and otherwise the built-in one of that number, which is
// decoded when it is first chosen.
ScaledImage *pictures_choose(Pictures *pictures, int32_t number);

#endif
