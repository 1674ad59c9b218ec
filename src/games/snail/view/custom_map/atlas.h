// The pictures of the tiles that a map uses, packed into one image of bounded size.
//
// Each is enlarged with hard edges, so that pixel art stays crisp, or reduced by averaging. It is
// ringed with a copy of its own edge, so that no neighbour bleeds into it.

#ifndef BOARDWALK_SNAIL_VIEW_CUSTOM_MAP_ATLAS_H
#define BOARDWALK_SNAIL_VIEW_CUSTOM_MAP_ATLAS_H

#include "boardwalk/maps/tile_map.h"
#include "boardwalk/scene/image.h"

enum {
    ATLAS_WIDTH = 2048,
    ATLAS_MAX_HEIGHT = 4096,
};

// Zeroed is empty.
typedef struct Atlas {
    Image image;
    struct AtlasTile *tiles;
} Atlas;

// On failure there is nothing to free, and the error does not name the map. A map that shows no
// picture at all gives an empty atlas.
bool atlas_build(Atlas *atlas, const TileMap *map, Error *error);
void atlas_free(Atlas *atlas);

// These are for tiles that a visible layer or a prop shows, themselves or as a frame.
Sprite atlas_sprite(const Atlas *atlas, uint32_t tile, int32_t picture);
bool atlas_is_opaque(const Atlas *atlas, uint32_t tile, int32_t picture);

#endif
