// A wall of the room. Where targets cross it, it has only tones of its own colour.

#include "room.h"

#define DADO 0.75F
#define PORTHOLE_RADIUS 0.8F
#define STRIPE_WIDTH 0.8F
#define VALANCE_DROP 0.75F
#define LAMP_DROP 1.9F
#define GARLAND_DROP 1.15F
#define GARLAND_SAG 0.45F
#define WAVE_LENGTH (BAY / 2.0F)

enum {
    BULBS_PER_BAY = 6,
};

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

// An eighth of a ring, anticlockwise from the x axis.
static void ring_shape(const void *context, float u, float v, Vertex *vertex) {
    (void)context;
    const float radius = PORTHOLE_RADIUS * (0.95F - 0.4F * v);
    vertex->position = vector(radius * cosf(GLM_PI_4f * u), radius * sinf(GLM_PI_4f * u), 0.0F);
    vertex->paint.color = color_shade(vertex->paint.color, 0.7F + 0.3F * sinf(GLM_PIf * v));
}

static void add_life_ring(MeshPen pen) {
    for (int32_t i = 0; i < 8; i++) {
        const Paint paint = paint_matte(i % 2 == 0 ? COLOR_CANVAS : color_shade(COLOR_SEA, 1.1F));
        mesh_surface(pen_painted(pen_turned(pen, 45.0F * (float)i + 22.5F, GLMS_ZUP), paint), 3, 2,
                     ring_shape, NULL);
    }
}

static void add_lamp(RangeRoom *room, MeshPen pen) {
    static const vec2s SHADE[] = {{{0.34F, 0.04F}}, {{0.2F, 0.24F}}, {{0.0F, 0.32F}}};
    const MeshPen hung = pen_moved(pen, vector(0.0F, 0.0F, 0.7F));
    room->lamps[room->lamp_count++] = glms_vec3(hung.transform.col[3]);
    mesh_tube(pen_painted(hung, paint_matte(COLOR_NIGHT)), vector(0.0F, 0.3F, 0.0F),
              vector(0.0F, LAMP_DROP, 0.0F), 0.025F, 3);
    mesh_sphere(pen_painted(hung, paint_glow(COLOR_CANVAS)), 0.13F, 6);
    mesh_lathe(pen_painted(hung, paint_matte(COLOR_BRASS)), SHADE, COUNT_OF(SHADE), 8);
}

static vec3s garland_point(float share) {
    return vector((share - 0.5F) * BAY, -4.0F * GARLAND_SAG * share * (1.0F - share), 0.05F);
}

// A string of bulbs across one bay, from post to post.
static void add_garland(MeshPen pen) {
    const Color glasses[] = {COLOR_BULB, COLOR_CANVAS, COLOR_BULB};
    for (int32_t i = 0; i < BULBS_PER_BAY; i++) {
        const vec3s from = garland_point((float)i / (float)BULBS_PER_BAY);
        const vec3s to = garland_point((float)(i + 1) / (float)BULBS_PER_BAY);
        const vec3s socket = vector_step(vector_between(from, to, 0.5F), GLMS_YUP, -0.08F);
        mesh_tube(pen_painted(pen, paint_matte(COLOR_NIGHT)), from, to, 0.018F, 3);
        mesh_disc(pen_painted(pen_moved(pen, socket), paint_glow(glasses[i % 3])), 0.07F, 8);
    }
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
    const Color stripes[] = {color_mix(COLOR_CANVAS, room->plan.wall, 0.45F),
                             color_mix(COLOR_NIGHT, room->plan.wall, 0.55F)};
    for (int32_t i = 0; i < (int32_t)lroundf(length / STRIPE_WIDTH); i++) {
        const MeshPen hung = pen_moved(
            pen, vector(((float)i + 0.5F) * STRIPE_WIDTH - length / 2.0F, room->plan.height, 0.0F));
        mesh_fill(pen_painted(hung, paint_matte(stripes[i % 2])), 6, scallop_outline, NULL);
    }
}

typedef struct Wave {
    float height;
    float phase;
} Wave;

// A painted band across one bay, from the dado up to a row of crests.
static void wave_shape(const void *context, float u, float v, Vertex *vertex) {
    const Wave *wave = context;
    const float swell = fabsf(sinf(GLM_PIf * (u * BAY / WAVE_LENGTH + wave->phase)));
    vertex->position = vector((u - 0.5F) * BAY, DADO + v * (wave->height - 0.28F * swell), 0.0F);
}

static void add_waves(const RangeRoom *room, MeshPen pen) {
    // They stay under a figure's head, even when it crouches.
    const float tallest = room->plan.figure_distance > 0.0F ? 0.55F : 1.5F;
    for (int32_t i = 0; i < 2; i++) {
        const Wave wave = {tallest * (1.0F - 0.42F * (float)i), 0.5F * (float)i};
        const Paint paint = paint_matte(color_shade(room->plan.wall, 0.92F - 0.08F * (float)i));
        mesh_flat_surface(pen_painted(pen, paint), 12, 1, wave_shape, &wave);
    }
}

static void add_post(const RangeRoom *room, MeshPen pen) {
    const RoomPlan *plan = &room->plan;
    const MeshPen brass = pen_painted(pen, paint_matte(color_mix(COLOR_BRASS, plan->wall, 0.35F)));
    mesh_board(pen_painted(pen, paint_matte(color_shade(plan->wall, 0.82F))),
               (Rect){-0.2F, 0.0F, 0.4F, plan->height}, 1, 4);
    mesh_board(pen_painted(pen, paint_matte(color_shade(plan->wall, 0.98F))),
               (Rect){-0.13F, 0.0F, 0.24F, plan->height}, 1, 4);
    mesh_board(brass, (Rect){-0.26F, DADO - 0.04F, 0.52F, 0.16F}, 1, 1);
    mesh_board(brass, (Rect){-0.26F, plan->height - GARLAND_DROP - 0.1F, 0.52F, 0.16F}, 1, 1);
}

static MeshPen pen_at(MeshPen pen, float x, float y) {
    return pen_moved(pen, vector(x, y, 0.0F));
}

void range_room_add_wall(RangeRoom *room, MeshPen pen, int32_t bays, int32_t first_window,
                         int32_t end_window) {
    const RoomPlan *plan = &room->plan;
    const float length = (float)bays * BAY;
    const float left = -length / 2.0F;
    mesh_board(pen_painted(pen, paint_matte(plan->wall)),
               (Rect){left, DADO, length, plan->height - DADO}, 2 * bays, 4);
    for (int32_t bay = 0; bay < bays; bay++) {
        add_waves(room, pen_at(pen, left + ((float)bay + 0.5F) * BAY, 0.0F));
    }
    mesh_board(pen_painted(pen, paint_planks(color_shade(plan->wall, 0.72F))),
               (Rect){left, 0.0F, length, DADO}, bays, 1);
    mesh_board(pen_painted(pen, paint_matte(color_mix(COLOR_BRASS, plan->wall, 0.35F))),
               (Rect){left, DADO, length, 0.08F}, bays, 1);
    for (int32_t post = 1; post < bays; post++) {
        add_post(room, pen_at(pen, left + (float)post * BAY, 0.0F));
    }
    add_valance(room, pen, length);
    for (int32_t bay = 0; bay < bays; bay++) {
        const float x = left + ((float)bay + 0.5F) * BAY;
        const MeshPen window = pen_at(pen, x, fminf(5.0F, plan->height - 3.5F));
        const bool is_ring = (bay < bays / 2 ? bay : bays - 1 - bay) % 3 == 1;
        if (bay >= first_window && bay < end_window) {
            (is_ring ? add_life_ring : add_porthole)(window);
        }
        add_garland(pen_at(pen, x, plan->height - GARLAND_DROP));
    }
    for (int32_t bay = 0; bay < bays; bay++) {
        add_lamp(room, pen_at(pen, left + ((float)bay + 0.5F) * BAY, plan->height - LAMP_DROP));
    }
}
