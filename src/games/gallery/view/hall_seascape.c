#include "hall.h"

#include "boardwalk/core/memory.h"

// What the windows look out on. Bearings are in degrees, to the right of straight ahead.

#define HORIZON_DISTANCE 80.0F
#define SEA_LEVEL (-2.0F)
#define SUN_BEARING (-33.0F)
#define LIGHTHOUSE_BEARING 31.0F

enum {
    BEARINGS = 18,
    GLINTS = 46,
};

static float bearing_at(float u) {
    return glm_rad(SUN_BEARING) + 2.0F * GLM_PIf * u;
}

// `u` goes once around, starting from the sun.
static Color horizon_color(float u) {
    const float sunward = 0.5F + 0.5F * cosf(2.0F * GLM_PIf * u);
    return color_mix(color_mix(COLOR_DUSK_HIGH, COLOR_DUSK_LOW, 0.45F), COLOR_DUSK_LOW,
                     sunward * sunward * sunward);
}

static void sky_shape(const void *context, float u, float v, Vertex *vertex) {
    const float radius = *(const float *)context;
    const float climb = glm_rad(80.0F) * v * v;
    const float reach = radius * cosf(climb);
    vertex->position = vector(reach * sinf(bearing_at(u)), SEA_LEVEL + radius * sinf(climb),
                              -reach * cosf(bearing_at(u)));
    const Color low = color_mix(horizon_color(u), COLOR_DUSK_HIGH, glm_deg(climb) / 19.0F);
    vertex->paint.color = color_mix(low, COLOR_NIGHT, (glm_deg(climb) - 14.0F) / 34.0F);
}

static void sea_shape(const void *context, float u, float v, Vertex *vertex) {
    const float reach = glm_lerp(8.0F, *(const float *)context, v * v);
    vertex->position = vector(reach * sinf(bearing_at(u)), SEA_LEVEL, -reach * cosf(bearing_at(u)));
    vertex->paint.color = color_mix(color_mix(COLOR_NIGHT, COLOR_SEA, 0.35F + 0.5F * v),
                                    horizon_color(u), 0.22F * v * v);
}

// A pen that stands on the sea and faces the hall.
static Pen pen_out_at(Mesh *mesh, float bearing, float distance, Color color) {
    const Pen turned = pen_turned(pen_for(mesh), -bearing, GLMS_YUP);
    return pen_painted(pen_moved(turned, vector(0.0F, SEA_LEVEL, -distance)), paint_glow(color));
}

static void add_lighthouse(Mesh *mesh) {
    const Color cream = color_mix(COLOR_CANVAS, COLOR_DUSK_HIGH, 0.3F);
    const Color red = color_mix(COLOR_STRIPE, COLOR_DUSK_HIGH, 0.35F);
    const Pen pen =
        pen_out_at(mesh, LIGHTHOUSE_BEARING, 62.0F, color_mix(COLOR_NIGHT, COLOR_DUSK_HIGH, 0.35F));
    const vec2s rock[] = {{{6.0F, 0.0F}}, {{3.6F, 1.3F}}, {{1.8F, 2.0F}}, {{0.0F, 2.1F}}};
    const vec2s roof[] = {{{1.1F, 11.1F}}, {{0.0F, 12.3F}}};
    const vec2s gallery[] = {{{1.1F, 9.8F}}, {{1.1F, 10.1F}}};
    mesh_lathe(pen, rock, COUNT_OF(rock), 7);
    mesh_lathe(pen, roof, COUNT_OF(roof), 6);
    mesh_lathe(pen, gallery, COUNT_OF(gallery), 6);
    mesh_tube(pen_painted(pen, paint_glow(COLOR_BULB)), vector(0.0F, 10.0F, 0.0F),
              vector(0.0F, 11.1F, 0.0F), 0.65F, 6);
    for (int32_t i = 0; i < 5; i++) {
        const float band = (float)i;
        const vec2s tower[] = {{{1.4F - 0.13F * band, 2.0F + 1.6F * band}},
                               {{1.27F - 0.13F * band, 3.6F + 1.6F * band}}};
        mesh_lathe(pen_painted(pen, paint_glow(i % 2 == 0 ? cream : red)), tower, COUNT_OF(tower),
                   6);
    }
}

// Thin slivers on the water: a path of gold under the sun, and ripples elsewhere.
static void add_glints(Mesh *mesh) {
    Random random = {3};
    for (int32_t i = 0; i < GLINTS; i++) {
        const bool sunlit = i % 3 == 0;
        const float bearing = sunlit ? SUN_BEARING + random_between(&random, -2.0F, 2.0F)
                                     : random_between(&random, -110.0F, 110.0F);
        const float distance = random_between(&random, 24.0F, 72.0F);
        const float half = distance * random_between(&random, 0.015F, 0.035F);
        const Pen pen = pen_out_at(mesh, bearing, distance,
                                   sunlit ? COLOR_BULB : color_mix(COLOR_SEA, COLOR_CANVAS, 0.2F));
        mesh_triangle(pen, (vec2s){{-half, 0.02F}}, (vec2s){{half, 0.02F}},
                      (vec2s){{0.0F, 0.0045F * distance}});
    }
}

static void add_clouds(Mesh *mesh) {
    const vec3s clouds[] = {{{-38.0F, 15.0F, 9.0F}},  {{-27.0F, 19.0F, 7.0F}},
                            {{38.0F, 17.0F, 8.0F}},   {{24.0F, 13.0F, 5.0F}},
                            {{-75.0F, 16.0F, 12.0F}}, {{80.0F, 20.0F, 12.0F}},
                            {{175.0F, 15.0F, 10.0F}}};
    for (size_t i = 0; i < COUNT_OF(clouds); i++) {
        const Color color = color_mix(COLOR_DUSK_LOW, COLOR_DUSK_HIGH, 0.22F);
        Pen pen =
            pen_moved(pen_out_at(mesh, clouds[i].x, 70.0F, color), vector(0.0F, clouds[i].y, 0.0F));
        pen.transform.col[1] = glms_vec4_scale(pen.transform.col[1], 0.07F);
        mesh_disc(pen, clouds[i].z, 12);
    }
}

void hall_build_seascape(Mesh *mesh) {
    const float radius = HORIZON_DISTANCE;
    const Pen pen = pen_painted(pen_for(mesh), paint_glow(COLOR_WHITE));
    add_lighthouse(mesh);
    add_glints(mesh);
    add_clouds(mesh);
    const Pen sun =
        pen_out_at(mesh, SUN_BEARING, radius - 3.0F, color_mix(COLOR_BULB, COLOR_CANVAS, 0.55F));
    mesh_disc(pen_moved(sun, vector(0.0F, 2.4F, 0.0F)), 4.2F, 24);
    mesh_surface(pen, BEARINGS, 3, sea_shape, &radius);
    mesh_surface(pen, BEARINGS, 5, sky_shape, &radius);
}
