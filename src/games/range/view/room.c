#include "room.h"

#include "boardwalk/scene/bake.h"

#define BAY 4.0F
#define HALF_WIDTH (BAY * (float)END_BAYS / 2.0F)
#define HEIGHT 11.0F
#define FRONT_Z (-13.0F)
#define REAR_Z (FRONT_Z + BAY * (float)SIDE_BAYS)
#define DADO 0.75F
#define LAMP_Y 9.1F
#define PORTHOLE_Y 5.0F
#define PORTHOLE_RADIUS 0.8F
#define STRIPE_WIDTH 0.8F
#define VALANCE_DROP 0.75F
#define CORNER_REACH 2.2F
#define CORNER_SHADE 0.4F
#define LAMP_POWER 3.5F
#define LAMP_LIGHT vector(0.4F, 0.33F, 0.2F)
#define ROOM_LIGHT vector(0.7F, 0.72F, 0.78F)
#define LAMP_GLOW COLOR_RGB(0xFFE0A0)

enum {
    END_BAYS = 4,
    SIDE_BAYS = 5,
    // A wall has portholes only where the built-in drills' targets do not cross it.
    PLAIN_SIDE_BAYS = 2,
};

static Color timber(const RangeRoom *room) {
    return color_shade(color_mix(room->wall, COLOR_WOOD, 0.72F), 0.8F);
}

// The upper half of a porthole's glass, from the horizon up; or the lower, from it down.
static void glass_shape(const void *context, float u, float v, Vertex *vertex) {
    const float side = *(const float *)context;
    const float rise = sinf(GLM_PI_2f * v);
    const float across = (2.0F * u - 1.0F) * cosf(GLM_PI_2f * v);
    vertex->position = glms_vec3_scale(vector(side * across, side * rise, 0.0F), PORTHOLE_RADIUS);
    vertex->paint.color = side > 0.0F ? color_mix(COLOR_DUSK_LOW, COLOR_DUSK_HIGH, 0.25F + rise)
                                      : color_mix(COLOR_SEA, COLOR_NIGHT, rise);
}

static void add_porthole(MeshPen pen) {
    mesh_disc(pen_painted(pen, paint_matte(color_shade(COLOR_BRASS, 0.8F))),
              1.18F * PORTHOLE_RADIUS, 28);
    mesh_disc(pen_painted(pen, paint_matte(color_shade(COLOR_BRASS, 0.4F))),
              1.05F * PORTHOLE_RADIUS, 28);
    for (int32_t side = -1; side <= 1; side += 2) {
        mesh_surface(pen_painted(pen, paint_glow(COLOR_SEA)), 1, 7, glass_shape,
                     &(float){(float)side});
    }
}

static void add_lamp(RangeRoom *room, MeshPen pen) {
    static const vec2s SHADE[] = {{{0.34F, 0.04F}}, {{0.2F, 0.24F}}, {{0.0F, 0.32F}}};
    const MeshPen hung = pen_moved(pen, vector(0.0F, 0.0F, 0.7F));
    room->lamps[room->lamp_count++] = glms_vec3(hung.transform.col[3]);
    mesh_tube(pen_painted(hung, paint_matte(COLOR_NIGHT)), vector(0.0F, 0.3F, 0.0F),
              vector(0.0F, HEIGHT - LAMP_Y, 0.0F), 0.025F, 3);
    mesh_sphere(pen_painted(hung, paint_glow(COLOR_CANVAS)), 0.13F, 6);
    mesh_lathe(pen_painted(hung, paint_matte(COLOR_BRASS)), SHADE, COUNT_OF(SHADE), 8);
}

// One stripe of canvas, hanging from y = 0 to a round hem.
static void scallop_outline(const void *context, float u, float v, Vertex *vertex) {
    (void)context;
    (void)v;
    const float turn = GLM_PIf * glm_clamp_zo(1.5F * u - 0.25F);
    const bool is_top = u < 0.01F || u > 0.99F;
    vertex->position = vector(-STRIPE_WIDTH / 2.0F * cosf(turn),
                              is_top ? 0.0F : -VALANCE_DROP - 0.3F * sinf(turn), 0.0F);
}

// The gallery's canvas, faded, and high above any target.
static void add_valance(const RangeRoom *room, MeshPen pen, float length) {
    const Color stripes[] = {color_mix(COLOR_CANVAS, room->wall, 0.45F),
                             color_mix(COLOR_NIGHT, room->wall, 0.55F)};
    for (int32_t i = 0; i < (int32_t)lroundf(length / STRIPE_WIDTH); i++) {
        const MeshPen hung =
            pen_moved(pen, vector(((float)i + 0.5F) * STRIPE_WIDTH - length / 2.0F, HEIGHT, 0.0F));
        mesh_fill(pen_painted(hung, paint_matte(stripes[i % 2])), 6, scallop_outline, NULL);
    }
}

// In the pen's plane z = 0, centred on x = 0.
static void add_wall(RangeRoom *room, MeshPen pen, int32_t bays, int32_t first_porthole,
                     int32_t portholes) {
    const float length = (float)bays * BAY;
    const float left = -length / 2.0F;
    mesh_board(pen_painted(pen, paint_matte(room->wall)), (Rect){left, DADO, length, HEIGHT - DADO},
               2 * bays, 4);
    mesh_board(pen_painted(pen, paint_planks(color_shade(room->wall, 0.72F))),
               (Rect){left, 0.0F, length, DADO}, bays, 1);
    for (int32_t post = 1; post < bays; post++) {
        mesh_board(pen_painted(pen, paint_matte(color_shade(room->wall, 0.88F))),
                   (Rect){left + (float)post * BAY - 0.07F, DADO, 0.14F, HEIGHT - DADO}, 1, 4);
    }
    mesh_board(pen_painted(pen, paint_matte(color_mix(COLOR_BRASS, room->wall, 0.35F))),
               (Rect){left, DADO, length, 0.08F}, bays, 1);
    add_valance(room, pen, length);
    for (int32_t bay = first_porthole; bay < first_porthole + portholes; bay++) {
        add_porthole(pen_moved(pen, vector(left + ((float)bay + 0.5F) * BAY, PORTHOLE_Y, 0.0F)));
    }
    for (int32_t bay = 0; bay < bays; bay++) {
        add_lamp(room, pen_moved(pen, vector(left + ((float)bay + 0.5F) * BAY, LAMP_Y, 0.0F)));
    }
}

static void add_floor_and_ceiling(const RangeRoom *room, MeshPen pen) {
    const float depth = REAR_Z - FRONT_Z;
    const MeshPen floor = pen_turned(pen, -90.0F, GLMS_XUP);
    const MeshPen ceiling = pen_turned(pen_moved(pen, vector(0.0F, HEIGHT, 0.0F)), 90.0F, GLMS_XUP);
    mesh_board(pen_painted(floor, paint_planks(timber(room))),
               (Rect){-HALF_WIDTH, -REAR_Z, 2.0F * HALF_WIDTH, depth}, END_BAYS, SIDE_BAYS);
    mesh_board(pen_painted(ceiling, paint_planks(color_shade(room->wall, 0.55F))),
               (Rect){-HALF_WIDTH, FRONT_Z, 2.0F * HALF_WIDTH, depth}, END_BAYS, SIDE_BAYS);
}

// The deck under the player's feet, which is out of sight until they look down.
static void add_deck(const RangeRoom *room, MeshPen pen) {
    const MeshPen deck =
        pen_turned(pen_moved(pen, vector(0.0F, RANGE_EYE.y - 1.7F, 0.0F)), -90.0F, GLMS_XUP);
    mesh_disc(pen_painted(deck, paint_matte(color_shade(COLOR_BRASS, 0.8F))), 1.1F, 48);
    mesh_disc(pen_painted(deck, paint_matte(room->wall)), 1.04F, 48);
}

static float openness(const Vertex *vertex) {
    const vec3s at = vertex->position;
    const vec3s gaps = vector(HALF_WIDTH - fabsf(at.x), fminf(at.y, HEIGHT - at.y),
                              fminf(at.z - FRONT_Z, REAR_Z - at.z));
    const float open = bake_openness(vertex->normal, gaps, CORNER_REACH, CORNER_SHADE);
    // The side walls are dimmer, which draws the corners and leads the eye to the front.
    return open * (1.0F - 0.3F * fabsf(vertex->normal.x));
}

// It levels off at 1, so that a pale wall does not burn out.
static float lamplight(const RangeRoom *room, vec3s place) {
    float sum = 0.0F;
    for (size_t i = 0; i < room->lamp_count; i++) {
        sum += LAMP_POWER / (1.0F + glms_vec3_distance2(room->lamps[i], place));
    }
    return 1.0F - expf(-sum);
}

static Exposure exposure_of(const void *room, const Vertex *vertex) {
    return (Exposure){vector_step(ROOM_LIGHT, LAMP_LIGHT, lamplight(room, vertex->position)),
                      openness(vertex)};
}

static MeshPen wall_pen(MeshPen pen, float x, float z, float degrees) {
    return pen_turned(pen_moved(pen, vector(x, 0.0F, z)), degrees, GLMS_YUP);
}

void range_room_build(RangeRoom *room, Color wall) {
    const int32_t extra_cuts = room->mesh.extra_cuts;
    mesh_free(&room->mesh);
    *room = (RangeRoom){.mesh.extra_cuts = extra_cuts, .wall = wall};
    const MeshPen pen = pen_for(&room->mesh);
    const float middle_z = (FRONT_Z + REAR_Z) / 2.0F;
    const int32_t portholes = SIDE_BAYS - PLAIN_SIDE_BAYS;
    add_floor_and_ceiling(room, pen);
    add_wall(room, wall_pen(pen, -HALF_WIDTH, middle_z, 90.0F), SIDE_BAYS, 0, portholes);
    add_wall(room, wall_pen(pen, HALF_WIDTH, middle_z, -90.0F), SIDE_BAYS, PLAIN_SIDE_BAYS,
             portholes);
    add_wall(room, wall_pen(pen, 0.0F, REAR_Z, 180.0F), END_BAYS, 0, END_BAYS);
    add_wall(room, wall_pen(pen, 0.0F, FRONT_Z, 0.0F), END_BAYS, 0, 0);
    add_deck(room, pen);
    bake_light(&room->mesh, exposure_of, room);
}

void range_room_draw(const RangeRoom *room, const Image *grain, Scene *scene) {
    scene->background = room->wall;
    scene->surround = (Model){&room->mesh, MATERIAL_BAKED, grain, false};
    for (size_t i = 0; i < room->lamp_count; i++) {
        scene_add_billboard(scene, SPRITE_SOFT_SPOT, BLEND_ADD, room->lamps[i], 0.45F,
                            color_fade(LAMP_GLOW, 0.6F));
    }
}
