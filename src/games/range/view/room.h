// The room: plain walls in the player's own colour, with the light baked in.
//
// The eye never moves and no target leaves the room, so all of it is painted in order, from the
// back to the front, without a depth test.
#ifndef BOARDWALK_RANGE_VIEW_ROOM_H
#define BOARDWALK_RANGE_VIEW_ROOM_H

#include "boardwalk/scene/scene.h"

// The player stands on a raised deck, level with the middle of the targets' field.
#define RANGE_EYE vector(0.0F, 4.6F, 0.0F)
#define RANGE_TARGET_DISTANCE 9.0F

enum {
    RANGE_MAX_LAMPS = 24,
};

typedef struct RangeRoom {
    Mesh mesh;
    Color wall;
    vec3s lamps[RANGE_MAX_LAMPS];
    size_t lamp_count;
} RangeRoom;

// Replaces whatever `room` held, and keeps its mesh's extra cuts.
void range_room_build(RangeRoom *room, Color wall);

void range_room_draw(const RangeRoom *room, const Image *grain, Scene *scene);

#endif
