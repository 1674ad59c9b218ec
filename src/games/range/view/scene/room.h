// The room: plain walls in the player's own colour, with the light baked in.
//
// It is convex, and neither the eye nor a target leaves it, so all of it is painted in order, from
// the back to the front, without a depth test.
#ifndef BOARDWALK_RANGE_VIEW_SCENE_ROOM_H
#define BOARDWALK_RANGE_VIEW_SCENE_ROOM_H

#include "../../rules/drill/drill.h"

#include "boardwalk/scene/scene.h"

#define BALL_DISTANCE 9.0F
#define BAY 4.0F

enum {
    RANGE_MAX_LAMPS = 64,
};

// Balls float in a tall hall, with the player on a deck that is level with the middle of their
// field. Figures stand on the player's own floor, in a hall that is built around their distance.
typedef struct RoomPlan {
    Color wall;
    float eye_height;
    float height;
    float front_z;
    int32_t end_bays;
    int32_t side_bays;
    float figure_distance;
    vec3s pen; // The player's reach, if they walk.
} RoomPlan;

typedef struct RangeRoom {
    Mesh mesh;
    RoomPlan plan;
    vec3s lamps[RANGE_MAX_LAMPS];
    size_t lamp_count;
} RangeRoom;

// Where the rules' origin is in the room.
vec3s range_room_origin(const Drill *drill);

// Builds it, unless it is already the room for this drill and colour.
void range_room_update(RangeRoom *room, const Drill *drill, Color wall);

void range_room_draw(const RangeRoom *room, const Image *grain, Scene *scene);

// One wall and all that hangs on it, in the pen's plane z = 0 and centred on x = 0. It has a
// porthole or a life ring in each bay from `first_window` up to `end_window`.
void range_room_add_wall(RangeRoom *room, MeshPen pen, int32_t bays, int32_t first_window,
                         int32_t end_window);

#endif
