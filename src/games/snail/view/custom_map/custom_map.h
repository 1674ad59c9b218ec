// A player's map, made ready to be drawn with its own tiles.

#ifndef BOARDWALK_SNAIL_VIEW_CUSTOM_MAP_CUSTOM_MAP_H
#define BOARDWALK_SNAIL_VIEW_CUSTOM_MAP_CUSTOM_MAP_H

#include "../../rules/maze/maze.h"
#include "atlas.h"

#include <cglm/struct/vec2.h>

// Zeroed is none.
typedef struct CustomMap {
    TileMap map;
    Atlas atlas;
    vec2s square_size; // In the world.
    int32_t overhang;  // How many squares a picture may reach beyond its own.
    // For each cell, the number from 1 of a layer that hides all below it there, or 0.
    uint8_t *cover;
} CustomMap;

// Leaves none on failure, and also if the map lacks pictures, which is no failure.
bool custom_map_load(CustomMap *custom, Source source, Error *error);
void custom_map_free(CustomMap *custom);

// Whether there is one, and it is that maze's size.
bool custom_map_fits(const CustomMap *custom, Maze maze);

// Whether a layer's tile in a cell would be drawn only to be covered.
bool custom_map_hides(const CustomMap *custom, size_t layer, int32_t cell);

#endif
