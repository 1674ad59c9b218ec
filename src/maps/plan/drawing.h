// The box round all that the author drew, which may be only a corner of the map.

#ifndef BOARDWALK_MAPS_PLAN_DRAWING_H
#define BOARDWALK_MAPS_PLAN_DRAWING_H

#include "survey.h"

// Inclusive.
typedef struct Box {
    int32_t left;
    int32_t top;
    int32_t right;
    int32_t bottom;
} Box;

Box drawing_of(const Survey *survey);

// Positive inside the box, 0 on its edge and negative outside.
int32_t drawing_depth(const Survey *survey, Box box, int32_t cell);

// How many whole quarters of its edge are open.
int32_t drawing_open_quarters(const Survey *survey, Box box);

// A maze with a wall round it ends there, although the wall has doors.
void drawing_close_outside(Survey *survey, Box box);

#endif
