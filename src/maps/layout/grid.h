// The steps from a map to a level layout: what is on each cell, which cells are floor, and what
// goes where.

#ifndef BOARDWALK_MAPS_LAYOUT_GRID_H
#define BOARDWALK_MAPS_LAYOUT_GRID_H

#include "boardwalk/maps/level_layout.h"

// What a cell has on it, as bits. Those between are 1 << Mark.
enum {
    HAS_COLLISION = 1 << MARK_NONE,
    HAS_WALL = 1 << MARK_WALL,
    HAS_START = 1 << MARK_START,
    HAS_SQUID = 1 << MARK_SQUID,
    HAS_PEARL = 1 << MARK_PEARL,
    HAS_STARFISH = 1 << MARK_STARFISH,
    HAS_WALL_BY_NAME = HAS_STARFISH << 1,
    HAS_SCENERY = HAS_STARFISH << 2, // Any tile that is not a piece.
    HAS_PIECE = HAS_START | HAS_SQUID | HAS_PEARL | HAS_STARFISH,
};

enum {
    MIN_FLOOR_CELLS = 8,
    UNREACHED = -1,
};

// Each array has an entry for each cell.
typedef struct Grid {
    const TileMap *map;
    int32_t cell_count;
    uint8_t *features;
    uint8_t all_features;
    bool *open;
    int32_t *steps;   // From where the last flood began, or UNREACHED.
    int32_t *reached; // By the last flood, nearest first.
    int32_t reached_count;
} Grid;

// features.c. Fails if the objects would take too long.
bool features_find(Grid *grid, Error *reason);

// False for the tiles that only mark a piece.
bool features_is_scenery(const TileMap *map, const MapLayer *layer, MapCell cell);

// flood.c. Both go through open cells. The second floods the largest area, if there is any.
void flood_from(Grid *grid, int32_t cell);
void flood_largest(Grid *grid);

// bounds.c. The box round all that the author drew, which may be only a corner of the map.
// Inclusive.
typedef struct Box {
    int32_t left;
    int32_t top;
    int32_t right;
    int32_t bottom;
} Box;

Box bounds_of_tiles(const Grid *grid);

// Positive inside the box, 0 on its edge and negative outside.
int32_t bounds_depth(const Grid *grid, Box box, int32_t cell);

// How many whole quarters of its edge are open.
int32_t bounds_open_quarters(const Grid *grid, Box box);

// A maze with a wall round it ends there, although the wall has doors.
void bounds_close_outside(Grid *grid, Box box);

// floor.c and guess_floor.c. Each decides which cells are open, and leaves the largest area
// flooded.
WallOrigin floor_find(Grid *grid);
void floor_guess(Grid *grid);

// placement.c. From the largest area, flooded. Leaves the start's area flooded.
void pieces_place(Grid *grid, Warnings warnings, LevelLayout *level);

#endif
