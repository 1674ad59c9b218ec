// The box round all that the author drew, which may be only a corner of the map.

#ifndef BOARDWALK_MAPS_LAYOUT_BOUNDS_H
#define BOARDWALK_MAPS_LAYOUT_BOUNDS_H

#include "grid.h"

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

#endif
