#include "annex.h"

#define HALF_WIDTH 10.0F
#define HEIGHT 8.6F
#define FRONT_Z (-10.0F)
#define REAR_Z 6.0F
#define BAY 4.0F
#define DADO 1.0F
#define FRIEZE 7.7F
#define LAMP_Y 7.2F
#define PORTHOLE_Y 4.6F
#define PORTHOLE_RADIUS 0.8F
#define CORNER_REACH 2.2F
#define LAMP_LIGHT vector(1.0F, 0.8F, 0.55F)
#define ROOM_LIGHT vector(0.72F, 0.74F, 0.8F)
#define LAMP_GLOW COLOR_RGB(0xFFE0A0)

static bool is_lean(const Annex *annex) {
    return annex->mesh.extra_cuts == 0;
}

// The area's y is its lower edge.
static void add_board(Pen pen, Paint paint, Rect area, int32_t columns, int32_t rows) {
    const float right = area.x + area.width;
    const float top = area.y + area.height;
    const vec3s corners[] = {vector(area.x, area.y, 0.0F), vector(right, area.y, 0.0F),
                             vector(right, top, 0.0F), vector(area.x, top, 0.0F)};
    mesh_panel(pen_painted(pen, paint), corners, columns, rows);
}

static Paint timber(const Annex *annex, float shade) {
    return paint_wood(color_shade(color_mix(annex->wall, COLOR_WOOD, 0.4F), shade));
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

static void add_porthole(Pen pen) {
    mesh_disc(pen_painted(pen, paint_matte(color_shade(COLOR_BRASS, 0.8F))),
              1.18F * PORTHOLE_RADIUS, 20);
    mesh_disc(pen_painted(pen, paint_matte(color_shade(COLOR_BRASS, 0.4F))),
              1.05F * PORTHOLE_RADIUS, 20);
    for (int32_t side = -1; side <= 1; side += 2) {
        mesh_surface(pen_painted(pen, paint_glow(COLOR_SEA)), 1, 5, glass_shape,
                     &(float){(float)side});
    }
}

static void add_lamp(Annex *annex, Pen pen) {
    annex->lamps[annex->lamp_count++] =
        glms_mat4_mulv3(pen.transform, vector(0.0F, 0.0F, 0.7F), 1.0F);
    const Pen out = pen_moved(pen, vector(0.0F, 0.0F, 0.7F));
    const vec3s shade[] = {vector(-0.32F, 0.04F, 0.0F), vector(0.32F, 0.04F, 0.0F),
                           vector(0.07F, 0.3F, 0.0F), vector(-0.07F, 0.3F, 0.0F)};
    add_board(out, paint_matte(COLOR_NIGHT), (Rect){-0.02F, 0.3F, 0.04F, HEIGHT - LAMP_Y - 0.3F}, 1,
              1);
    mesh_disc(pen_painted(out, paint_glow(COLOR_CANVAS)), 0.11F, 8);
    mesh_panel(pen_painted(out, paint_glow(color_shade(COLOR_BRASS, 0.7F))), shade, 1, 1);
}

// A strip of the gallery's canvas, faded, and high above any target.
static void add_frieze(const Annex *annex, Pen pen, float half_length) {
    const Color stripes[] = {color_mix(COLOR_CANVAS, annex->wall, 0.5F),
                             color_shade(annex->wall, 0.75F)};
    const float width = BAY / 4.0F;
    for (int32_t i = 0; (float)i * width < 2.0F * half_length; i++) {
        add_board(pen, paint_matte(stripes[i % 2]),
                  (Rect){(float)i * width - half_length, FRIEZE, width, HEIGHT - FRIEZE}, 1, 1);
    }
    add_board(pen, timber(annex, 0.7F),
              (Rect){-half_length, FRIEZE - 0.1F, 2.0F * half_length, 0.1F}, 2, 1);
}

// In the pen's plane z = 0, centred on x = 0. Only a wall that no target crosses has portholes.
static void add_wall(Annex *annex, Pen pen, int32_t bays, int32_t first_porthole,
                     int32_t portholes) {
    const float length = (float)bays * BAY;
    const float left = -length / 2.0F;
    add_board(pen, paint_matte(annex->wall), (Rect){left, DADO, length, FRIEZE - DADO}, 2 * bays,
              4);
    add_board(pen, paint_planks(color_shade(annex->wall, 0.72F)), (Rect){left, 0.0F, length, DADO},
              bays, 1);
    for (int32_t post = 1; post < bays; post++) {
        add_board(pen, paint_matte(color_shade(annex->wall, 0.86F)),
                  (Rect){left + (float)post * BAY - 0.07F, DADO, 0.14F, FRIEZE - DADO}, 1, 4);
    }
    add_board(pen, paint_matte(color_mix(COLOR_BRASS, annex->wall, 0.5F)),
              (Rect){left, DADO, length, 0.06F}, bays, 1);
    add_frieze(annex, pen, length / 2.0F);
    for (int32_t bay = 0; bay < bays; bay++) {
        const float middle = left + ((float)bay + 0.5F) * BAY;
        if (bay >= first_porthole && bay < first_porthole + portholes) {
            add_porthole(pen_moved(pen, vector(middle, PORTHOLE_Y, 0.0F)));
        }
        add_lamp(annex, pen_moved(pen, vector(middle, LAMP_Y, 0.0F)));
    }
}

static void add_floor_and_ceiling(const Annex *annex, Pen pen) {
    const float depth = REAR_Z - FRONT_Z;
    const Pen floor = pen_turned(pen, -90.0F, GLMS_XUP);
    const Pen ceiling = pen_turned(pen_moved(pen, vector(0.0F, HEIGHT, 0.0F)), 90.0F, GLMS_XUP);
    add_board(floor, paint_planks(timber(annex, 0.8F).color),
              (Rect){-HALF_WIDTH, -REAR_Z, 2.0F * HALF_WIDTH, depth}, 5, 6);
    add_board(ceiling, paint_planks(color_shade(annex->wall, 0.55F)),
              (Rect){-HALF_WIDTH, FRONT_Z, 2.0F * HALF_WIDTH, depth}, 5, 4);
}

// The deck under the player's feet, which is out of sight until they look down.
static void add_deck(const Annex *annex, Pen pen) {
    const Pen deck =
        pen_turned(pen_moved(pen, vector(0.0F, ANNEX_EYE.y - 1.7F, 0.0F)), -90.0F, GLMS_XUP);
    const int32_t segments = is_lean(annex) ? 24 : 16;
    mesh_disc(pen_painted(deck, paint_matte(color_shade(COLOR_BRASS, 0.8F))), 1.1F, segments);
    mesh_disc(pen_painted(deck, timber(annex, 1.0F)), 1.04F, segments);
}

// How much of the room a surface can see: less where it runs into another.
static float openness(const Vertex *vertex) {
    const vec3s at = vertex->position;
    const vec3s gaps = vector(HALF_WIDTH - fabsf(at.x), fminf(at.y, HEIGHT - at.y),
                              fminf(at.z - FRONT_Z, REAR_Z - at.z));
    float open = 1.0F;
    for (size_t axis = 0; axis < 3; axis++) {
        const float closeness = 1.0F - glm_smoothstep(0.0F, CORNER_REACH, gaps.raw[axis]);
        open *= 1.0F - 0.4F * closeness * (1.0F - fabsf(vertex->normal.raw[axis]));
    }
    // The side walls are dimmer, which draws the corners and leads the eye to the front.
    return open * (1.0F - 0.3F * fabsf(vertex->normal.x));
}

static void bake(Annex *annex) {
    const Mesh *mesh = &annex->mesh;
    for (Vertex *vertex = mesh->vertices; vertex < mesh->vertices + mesh->vertex_count; vertex++) {
        float lamplight = 0.0F;
        for (size_t i = 0; i < annex->lamp_count; i++) {
            lamplight += 1.5F / (1.5F + glms_vec3_distance2(annex->lamps[i], vertex->position));
        }
        if (vertex->paint.finish.glow == 0) {
            const vec3s light =
                glms_vec3_scale(vector_step(ROOM_LIGHT, LAMP_LIGHT, lamplight), openness(vertex));
            vertex->paint.color =
                color_from_linear(glms_vec3_mul(color_to_linear(vertex->paint.color), light));
        }
    }
}

static Pen wall_pen(Pen pen, float x, float z, float degrees) {
    return pen_turned(pen_moved(pen, vector(x, 0.0F, z)), degrees, GLMS_YUP);
}

void annex_build(Annex *annex, Color wall) {
    const int32_t extra_cuts = annex->mesh.extra_cuts;
    mesh_free(&annex->mesh);
    *annex = (Annex){.mesh.extra_cuts = extra_cuts, .wall = wall};
    const Pen pen = pen_for(&annex->mesh);
    const float middle_z = (FRONT_Z + REAR_Z) / 2.0F;
    add_floor_and_ceiling(annex, pen);
    add_wall(annex, wall_pen(pen, -HALF_WIDTH, middle_z, 90.0F), 4, 0, 3);
    add_wall(annex, wall_pen(pen, HALF_WIDTH, middle_z, -90.0F), 4, 1, 3);
    add_wall(annex, wall_pen(pen, 0.0F, REAR_Z, 180.0F), 5, 0, 5);
    add_wall(annex, wall_pen(pen, 0.0F, FRONT_Z, 0.0F), 5, 0, 0);
    add_deck(annex, pen);
    bake(annex);
}

void annex_draw(const Annex *annex, const Image *grain, Scene *scene) {
    scene->background = annex->wall;
    scene->surround = (Model){&annex->mesh, MATERIAL_BAKED, grain, false};
    for (size_t i = 0; i < annex->lamp_count; i++) {
        scene_add_billboard(scene, SPRITE_SOFT_SPOT, BLEND_ADD, annex->lamps[i], 0.45F,
                            color_fade(LAMP_GLOW, 0.6F));
    }
}
