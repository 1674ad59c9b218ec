// Where things are in a maze: what its author marked, and defaults for the rest (docs/maps.md).
// A cell is y * width + x, in the grid of the map's layers. The same map gives the same plan.

#ifndef BOARDWALK_MAPS_PLAN_H
#define BOARDWALK_MAPS_PLAN_H

#include "boardwalk/base/error.h"
#include "boardwalk/maps/tile_map.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    PLAN_MAX_SQUIDS = 4,
    PLAN_MAX_PEARLS = 4096,
    PLAN_MAX_STARFISH = 64,
};

typedef enum WallOrigin {
    WALLS_MARKED,
    WALLS_FROM_COLLISIONS,
    WALLS_FROM_LAYER_NAMES,
    WALLS_FROM_COMMONEST_TILE,
} WallOrigin;

// Everything in it stands on floor, and all floor can be reached from the start. There is at least
// one squid and one pearl. Squids may share a cell, and may stand on a pearl or a starfish; nothing
// else shares.
typedef struct Plan {
    int32_t width;
    int32_t height;
    uint8_t *floor; // Cell n is bit n % 8 of byte n / 8.
    int32_t floor_count;
    int32_t start;
    int32_t squids[PLAN_MAX_SQUIDS];
    int32_t squid_count;
    int32_t pearls[PLAN_MAX_PEARLS]; // Ascending.
    int32_t pearl_count;
    int32_t starfish[PLAN_MAX_STARFISH]; // Ascending.
    int32_t starfish_count;

    WallOrigin walls;
    bool marked[MARK_STARFISH + 1]; // By Mark: the author placed these, and no default did.
} Plan;

// Fails, with nothing to free, if the map cannot be played; the reason does not name the file.
// `warnings`, which may be zeroed, hears of marks that were dropped.
bool plan_make(const TileMap *map, Warnings warnings, Plan *plan, Error *reason);
void plan_free(Plan *plan);

// False outside the grid.
bool plan_is_floor(const Plan *plan, int32_t x, int32_t y);

#endif
