// The fairground hall: everything that never moves, with its light baked in.
//
// Whatever is solid here stands outside the room that the balls fly in, or is in the rules too.
// Only cloth and cord hang inside it.
//
// A software rasteriser pays for every edge by its length on the screen, and for every pixel that
// is covered twice. So planks are shaded rather than modelled, and little stands behind anything.
// At low detail (no extra cuts) the hall also has no posts or rafters, and its cloth is flat.
#ifndef BOARDWALK_GALLERY_VIEW_HALL_HALL_H
#define BOARDWALK_GALLERY_VIEW_HALL_HALL_H

#include "../../rules/room.h"
#include "../../rules/state.h"

#include "boardwalk/scene/scene.h"

// Where the walls' own surfaces are. Posts, trim and curtains fill the gap up to the room.
#define HALL_SIDE_X (ROOM_HALF_WIDTH + 0.14F)
#define HALL_BACK_Z (-ROOM_HALF_LENGTH - 0.45F)
#define HALL_REAR_Z (ROOM_HALF_LENGTH + 0.14F)
#define HALL_TOP (ROOM_HEIGHT + 0.5F)

// At low detail the top of the sky and some of the backdrop's rays are not drawn, and this shows.
#define HALL_BACKGROUND COLOR_RGB(0x4C3A6C)

#define SIGN_CENTRE vector(0.0F, 4.9F, -ROOM_HALF_LENGTH - 0.08F)
#define SIGN_HALF_WIDTH 2.0F
#define SIGN_HALF_HEIGHT 0.5F

enum {
    MAX_BULBS = 160,
    MAX_LAMPS = 24,
    MAX_POSTERS = 4,
};

typedef struct Bulb {
    vec3s position;
    float glow_radius;
} Bulb;

// A source of baked light.
typedef struct Lamp {
    vec3s position;
    float power;
} Lamp;

typedef struct WallPoster {
    vec3s centre;
    vec3s right; // Half its width.
} WallPoster;

typedef struct Hall {
    Mesh shell;    // Floor, walls, ceiling and the view outside, in the order they are painted.
    Mesh fittings; // What stands out from the shell.
    // The shell's vertices along the edge at which the floor comes out from behind the counter.
    size_t floor_edge_first;
    size_t floor_edge_count;
    Bulb bulbs[MAX_BULBS];
    size_t bulb_count;
    Lamp lamps[MAX_LAMPS];
    size_t lamp_count;
    WallPoster posters[MAX_POSTERS];
    size_t poster_count;
} Hall;

// `hall` arrives zeroed.
void hall_build(Hall *hall, int32_t extra_cuts);
void hall_free(Hall *hall);

// The z at which the floor comes out from behind the counter.
float hall_floor_edge(vec3s eye);

// At low detail, trims away the part of the floor that the counter hides from `eye`.
void hall_look_from(Hall *hall, vec3s eye);

// The static parts of a level's mounts: posts, overhead tracks, the wheel's stand. Replaces `mesh`.
void hall_build_mounts(const Hall *hall, Gallery gallery, Mesh *mesh);

// The rest is shared by the files that build the hall.

void hall_build_window_views(Hall *hall);
void hall_build_seascape(Mesh *mesh);
void hall_build_backdrop(Hall *hall);
void hall_build_walls(Hall *hall);
void hall_build_curtains(Hall *hall);

bool hall_is_low_detail(MeshPen pen);

// The same pen, for cloth that hangs just off a wall. At low detail it is part of the shell.
MeshPen hall_drapery_pen(Hall *hall, MeshPen pen);

// Multiplies every vertex's paint by the light that reaches it.
void hall_bake(const Hall *hall, Mesh *mesh);

// `place` is in the pen's own frame.
void hall_add_bulb(Hall *hall, MeshPen pen, vec3s place, float glow_radius);
void hall_add_lamp(Hall *hall, MeshPen pen, vec3s place, float power);

// The sky and the sea, from `left` to `right` and up to `top`, to be seen through a window.
void hall_add_window_view(MeshPen pen, float left, float right, float bottom, float top);

// These stand in the pen's plane z = 0 and face +z. The valance hangs from y = 0, centred on
// x = 0; the waves rise from it.
void hall_add_valance(MeshPen pen, float width, float drop, int32_t stripes, int32_t hem_segments);
void hall_add_waves(MeshPen pen, float width, float height, int32_t crests);

// A moulding along x, centred on x = 0. At low detail it is flat.
void hall_add_rail(MeshPen pen, float length, float width, float depth, int32_t pieces);

#endif
