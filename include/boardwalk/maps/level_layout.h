// Where things are in a maze: what its author marked, and defaults for the rest (docs/maps.md). A
// cell is y * width + x, in the grid of the map's layers. The same map gives the same layout.

#ifndef BOARDWALK_MAPS_LEVEL_LAYOUT_H
#define BOARDWALK_MAPS_LEVEL_LAYOUT_H

#include "boardwalk/base/error.h"
#include "boardwalk/maps/tile_map.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    LEVEL_MAX_SQUIDS = 4,
    LEVEL_MAX_PEARLS = 4096,
    LEVEL_MAX_STARFISH = 64,
};

typedef enum WallOrigin {
    WALLS_MARKED,
    WALLS_FROM_COLLISIONS,
    WALLS_FROM_LAYER_NAMES,
    WALLS_GUESSED,
} WallOrigin;

// Everything in it stands on floor, and all floor can be reached from the start. There is at least
// one squid and one pearl. Squids may share a cell, and may stand on a pearl or a starfish; nothing
// else shares.
typedef struct LevelLayout {
    int32_t width;
    int32_t height;
    uint8_t *floor; // Cell n is bit n % 8 of byte n / 8.
    int32_t floor_count;
    int32_t start;
    int32_t squids[LEVEL_MAX_SQUIDS];
    int32_t squid_count;
    int32_t pearls[LEVEL_MAX_PEARLS]; // Ascending.
    int32_t pearl_count;
    int32_t starfish[LEVEL_MAX_STARFISH]; // Ascending.
    int32_t starfish_count;

    WallOrigin walls;
    bool marked[MARK_STARFISH + 1]; // By Mark: the author placed these, and no default did.
} LevelLayout;

// Fails, with nothing to free, if the map cannot be played; the reason does not name the file.
// `warnings`, which may be zeroed, is told of marks that were dropped.
bool level_layout_from_map(const TileMap *map, Warnings warnings, LevelLayout *level,
                           Error *reason);
void level_layout_free(LevelLayout *level);

// False outside the grid.
bool level_layout_is_floor(const LevelLayout *level, int32_t x, int32_t y);

#endif
