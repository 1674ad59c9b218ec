#include "hall.h"

#include "boardwalk/core/memory.h"

#include <assert.h>

#define LENGTH (HALL_REAR_Z - HALL_BACK_Z)
#define WIDTH (2.0F * HALL_SIDE_X)

enum {
    FLOOR_PLANKS = 22,
    CANOPY_STRIPES = 13,
    CANOPY_SPANS = 4,
    BULBS_ON_A_STRING = 13,
    FLAGS_ON_A_STRING = 16,
    COUNTER_PANELS = 15,
};

void hall_add_bulb(Hall *hall, Pen pen, vec3s place, float glow_radius, Color color) {
    assert(hall->bulb_count < MAX_BULBS);
    hall->bulbs[hall->bulb_count++] =
        (Bulb){glms_mat4_mulv3(pen.transform, place, 1.0F), glow_radius, color};
}

void hall_add_lamp(Hall *hall, Pen pen, vec3s place, float power) {
    assert(hall->lamp_count < MAX_LAMPS);
    hall->lamps[hall->lamp_count++] = (Lamp){glms_mat4_mulv3(pen.transform, place, 1.0F), power};
}

Paint hall_weathered(Hall *hall, Color color) {
    return paint_wood(color_shade(color, random_between(&hall->random, 0.9F, 1.08F)));
}

void hall_add_board(Pen pen, float left, float right, float bottom, float top, int32_t rows) {
    const vec3s corners[] = {vector(left, bottom, 0.0F), vector(right, bottom, 0.0F),
                             vector(right, top, 0.0F), vector(left, top, 0.0F)};
    mesh_panel(pen, corners, 1, rows);
}

// A plank darkens towards one edge, which reads as the gap beside it at any distance.
static void shade_edge(Mesh *mesh, size_t first_vertex) {
    for (size_t i = first_vertex; i < mesh->vertex_count; i += 2) {
        mesh->vertices[i].paint.color = color_shade(mesh->vertices[i].paint.color, 0.84F);
    }
}

static void add_floor(Hall *hall) {
    // Laid flat, the pen's y runs from the rear wall to the stage.
    const Pen flat = pen_turned(pen_moved(pen_for(&hall->mesh), vector(0.0F, 0.0F, HALL_REAR_Z)),
                                -90.0F, GLMS_XUP);
    const float width = WIDTH / FLOOR_PLANKS;
    for (int32_t plank = 0; plank < FLOOR_PLANKS; plank++) {
        const float left = (float)plank * width - HALL_SIDE_X;
        float start = 0.0F;
        while (start < LENGTH) {
            const float end = fminf(start + random_between(&hall->random, 2.2F, 3.8F), LENGTH);
            const size_t first = hall->mesh.vertex_count;
            hall_add_board(pen_painted(flat, hall_weathered(hall, color_shade(COLOR_WOOD, 1.15F))),
                           left, left + width, start, end, 3);
            shade_edge(&hall->mesh, first);
            start = end;
        }
    }
}

// One stripe of canvas, which sags between the rafters.
static void canopy_shape(const void *context, float u, float v, Vertex *vertex) {
    const float left = *(const float *)context;
    const float sag = fabsf(sinf(v * GLM_PIf * CANOPY_SPANS));
    vertex->position = vector(left + u * WIDTH / CANOPY_STRIPES, HALL_TOP - 0.1F - 0.34F * sag,
                              HALL_BACK_Z + v * LENGTH);
}

static void add_ceiling(Hall *hall) {
    const Pen pen = pen_for(&hall->mesh);
    for (int32_t span = 1; span < CANOPY_SPANS; span++) {
        const float z = HALL_BACK_Z + LENGTH * (float)span / CANOPY_SPANS;
        mesh_beam(pen_painted(pen, paint_wood(COLOR_WOOD)),
                  vector(-HALL_SIDE_X, ROOM_HEIGHT, z - 0.11F),
                  vector(HALL_SIDE_X, HALL_TOP, z + 0.11F), 0.03F, 4);
    }
    for (int32_t stripe = 0; stripe < CANOPY_STRIPES; stripe++) {
        const float left = (float)stripe * WIDTH / CANOPY_STRIPES - HALL_SIDE_X;
        const Paint canvas = paint_matte(stripe % 2 == 0 ? COLOR_STRIPE : COLOR_CANVAS);
        mesh_surface(pen_painted(pen, canvas), 1, 4 * CANOPY_SPANS, canopy_shape, &left);
    }
}

// A point on a cord that is slung from wall to wall.
static vec3s slung(float share, float sag) {
    return vector((share - 0.5F) * WIDTH, ROOM_HEIGHT - 0.05F - sag * 4.0F * share * (1.0F - share),
                  0.0F);
}

static void add_bulb_string(Hall *hall, float z) {
    const float sag = 0.5F;
    const Pen pen = pen_painted(pen_moved(pen_for(&hall->mesh), vector(0.0F, 0.0F, z)),
                                paint_matte(COLOR_NIGHT));
    for (int32_t i = 0; i <= BULBS_ON_A_STRING; i++) {
        const vec3s from = slung((float)i / (BULBS_ON_A_STRING + 1), sag);
        const vec3s to = slung((float)(i + 1) / (BULBS_ON_A_STRING + 1), sag);
        mesh_tube(pen, from, to, 0.012F, 3);
        if (i > 0) {
            hall_add_bulb(hall, pen, vector(from.x, from.y - 0.07F, 0.0F), 0.24F, COLOR_BULB);
        }
    }
    hall_add_lamp(hall, pen, vector(-1.8F, 5.0F, 0.0F), 2.3F);
    hall_add_lamp(hall, pen, vector(1.8F, 5.0F, 0.0F), 2.3F);
}

static void add_bunting(Hall *hall, float z) {
    const Color colors[] = {COLOR_SEA, COLOR_BULB, COLOR_SUCCESS, COLOR_CANVAS};
    const float sag = 0.45F;
    const Pen front = pen_moved(pen_for(&hall->mesh), vector(0.0F, 0.0F, z));
    for (int32_t i = 0; i < FLAGS_ON_A_STRING; i++) {
        const vec3s from = slung((float)i / FLAGS_ON_A_STRING, sag);
        const vec3s to = slung((float)(i + 1) / FLAGS_ON_A_STRING, sag);
        const float flutter = random_between(&hall->random, -0.05F, 0.05F);
        const vec2s tip = {{(from.x + to.x) / 2 + flutter, (from.y + to.y) / 2 - 0.42F}};
        const Pen pen = pen_painted(front, paint_matte(colors[(size_t)i % COUNT_OF(colors)]));
        mesh_triangle(pen, (vec2s){{to.x, to.y}}, (vec2s){{from.x, from.y}}, tip);
        mesh_triangle(pen, (vec2s){{from.x, from.y}}, (vec2s){{to.x, to.y}}, tip);
    }
}

static void add_counter(Hall *hall) {
    const Pen pen = pen_for(&hall->mesh);
    const Pen brass = pen_painted(pen, paint_gloss(COLOR_BRASS));
    const float top = COUNTER_HEIGHT - 0.05F;
    const float rail_z = COUNTER_NEAR_Z - 0.04F;
    mesh_tube(brass, vector(-HALL_SIDE_X, top + 0.02F, rail_z),
              vector(HALL_SIDE_X, top + 0.02F, rail_z), 0.04F, 8);
    for (int32_t plank = 0; plank < 2; plank++) {
        const float depth = (rail_z - COUNTER_FAR_Z) / 2;
        const float far = COUNTER_FAR_Z + (float)plank * depth;
        mesh_beam(pen_painted(pen, hall_weathered(hall, color_shade(COLOR_WOOD, 0.95F))),
                  vector(-HALL_SIDE_X, top - 0.04F, far),
                  vector(HALL_SIDE_X, COUNTER_HEIGHT, far + depth), 0.015F, 6);
    }
    const Pen front = pen_moved(pen, vector(0.0F, 0.0F, rail_z - 0.02F));
    hall_add_valance(pen_moved(front, vector(0.0F, top, 0.03F)), WIDTH, 0.3F,
                     2 * COUNTER_PANELS - 1);
    for (int32_t i = 0; i < COUNTER_PANELS; i++) {
        const float left = (float)i * WIDTH / COUNTER_PANELS - HALL_SIDE_X;
        const size_t first = hall->mesh.vertex_count;
        hall_add_board(pen_painted(front, hall_weathered(hall, COLOR_SEA)), left,
                       left + WIDTH / COUNTER_PANELS, 0.0F, top, 2);
        shade_edge(&hall->mesh, first);
    }
    hall_add_lamp(hall, pen, vector(0.0F, 2.6F, 3.4F), 2.2F);
}

void hall_build(Hall *hall) {
    // Near things come first, so that the pixels behind them are rejected before being shaded.
    add_counter(hall);
    add_bulb_string(hall, 3.6F);
    add_bunting(hall, 1.2F);
    add_bulb_string(hall, -0.9F);
    add_bunting(hall, -2.3F);
    add_bulb_string(hall, -3.6F);
    hall_build_stage(hall);
    hall_build_walls(hall);
    add_floor(hall);
    add_ceiling(hall);
    hall_build_seascape(&hall->mesh);
    hall_bake(hall, &hall->mesh);
}
