// A player's map, made ready to be drawn with its own tiles.

#ifndef BOARDWALK_GAMES_SNAIL_VIEW_OWN_MAP_H
#define BOARDWALK_GAMES_SNAIL_VIEW_OWN_MAP_H

#include "../rules/maze.h"
#include "atlas.h"

#include <cglm/struct/vec2.h>

// Zeroed is none.
typedef struct OwnMap {
    TileMap map;
    Atlas atlas;
    vec2s square_size; // In the world.
    int32_t overhang;  // How many squares a picture may reach beyond its own.
    // For each cell, the number from 1 of a layer that hides all below it there, or 0.
    uint8_t *cover;
} OwnMap;

// Leaves none on failure, and also if the map lacks pictures, which is no failure.
bool own_map_load(OwnMap *own, Source source, Error *error);
void own_map_free(OwnMap *own);

// Whether there is one, and it is that maze's size.
bool own_map_fits(const OwnMap *own, Maze maze);

// Whether a layer's tile in a cell would be drawn only to be covered.
bool own_map_hides(const OwnMap *own, size_t layer, int32_t cell);

#endif
