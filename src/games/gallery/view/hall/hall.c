#include "hall.h"

#include "boardwalk/base/error.h"
#include "boardwalk/base/memory.h"

#define LENGTH (HALL_REAR_Z - HALL_BACK_Z)
#define WIDTH (2.0F * HALL_SIDE_X)
// How far the floor runs under the walls and the counter, so that no crack can open.
#define FLOOR_MARGIN 0.05F

enum {
    CANOPY_SPANS = 4,
    CANOPY_STRIPES = 11,
    LOW_DETAIL_CANOPY_STRIPES = 7,
    COUNTER_SCALLOPS = 23,
    LOW_DETAIL_COUNTER_SCALLOPS = 17,
    BULBS_ON_A_STRING = 11,
    FLAGS_ON_A_STRING = 16,
};

bool hall_is_low_detail(MeshPen pen) {
    return pen.mesh->extra_cuts == 0;
}

MeshPen hall_drapery_pen(Hall *hall, MeshPen pen) {
    pen.mesh = hall_is_low_detail(pen) ? &hall->shell : &hall->fittings;
    return pen;
}

void hall_add_bulb(Hall *hall, MeshPen pen, vec3s place, float glow_radius) {
    if (hall->bulb_count == MAX_BULBS) {
        fatal("the hall has more than %d bulbs", MAX_BULBS);
    }
    hall->bulbs[hall->bulb_count++] =
        (Bulb){glms_mat4_mulv3(pen.transform, place, 1.0F), glow_radius};
}

void hall_add_lamp(Hall *hall, MeshPen pen, vec3s place, float power) {
    if (hall->lamp_count == MAX_LAMPS) {
        fatal("the hall has more than %d lamps", MAX_LAMPS);
    }
    hall->lamps[hall->lamp_count++] = (Lamp){glms_mat4_mulv3(pen.transform, place, 1.0F), power};
}

void hall_add_rail(MeshPen pen, float length, float width, float depth, int32_t pieces) {
    const MeshPen along =
        pen_turned(pen_moved(pen, vector(length / 2, 0.0F, 0.0F)), 90.0F, GLMS_ZUP);
    if (hall_is_low_detail(pen)) {
        mesh_board(along, (Rect){-width / 2, 0.0F, width, length}, 1, pieces);
    } else {
        mesh_moulding(along, length, width, depth, pieces);
    }
}

// Laid flat at `height`, a pen's y runs towards the stage, and is the hall's -z.
static MeshPen lying_flat(Mesh *mesh, float height, Paint paint) {
    return pen_painted(
        pen_turned(pen_moved(pen_for(mesh), vector(0.0F, height, 0.0F)), -90.0F, GLMS_XUP), paint);
}

float hall_floor_edge(vec3s eye) {
    return eye.z - (eye.z - COUNTER_FAR_Z) * eye.y / (eye.y - COUNTER_HEIGHT) + FLOOR_MARGIN;
}

static void add_floor(Hall *hall) {
    const MeshPen pen = lying_flat(&hall->shell, 0.0F, paint_planks(color_shade(COLOR_WOOD, 1.1F)));
    const float half = HALL_SIDE_X + FLOOR_MARGIN;
    const float rear = HALL_REAR_Z + FLOOR_MARGIN;
    mesh_board(pen, (Rect){-half, -rear, 2.0F * half, rear - COUNTER_NEAR_Z + 2.0F * FLOOR_MARGIN},
               4, 3);

    const float edge = hall_floor_edge(vector(0.0F, EYE_HEIGHT, COUNTER_NEAR_Z + RAIL_CLEARANCE));
    const int32_t columns = hall_is_low_detail(pen) ? 2 : 4;
    hall->floor_edge_first = hall->shell.vertex_count;
    hall->floor_edge_count = hall_is_low_detail(pen) ? (size_t)columns + 1 : 0;
    mesh_board(pen, (Rect){-half, -edge, 2.0F * half, edge - HALL_BACK_Z + FLOOR_MARGIN}, columns,
               hall_is_low_detail(pen) ? 1 : 2);
}

void hall_look_from(Hall *hall, vec3s eye) {
    for (size_t i = 0; i < hall->floor_edge_count; i++) {
        const size_t index = hall->floor_edge_first + i;
        const vec3s place = hall->shell.vertices[index].position;
        mesh_move_vertex(&hall->shell, index, vector(place.x, place.y, hall_floor_edge(eye)));
    }
}

typedef struct Stripe {
    float left;
    float width;
} Stripe;

// One stripe of canvas, which sags between the rafters.
static void canopy_shape(const void *context, float u, float v, Vertex *vertex) {
    const Stripe *stripe = context;
    const float sag = fabsf(sinf(v * GLM_PIf * (float)CANOPY_SPANS));
    vertex->position = vector(stripe->left + u * stripe->width, HALL_TOP - 0.1F - 0.34F * sag,
                              HALL_BACK_Z + v * LENGTH);
}

static void add_rafters(MeshPen pen) {
    for (int32_t span = 1; span < CANOPY_SPANS; span++) {
        const float z = HALL_BACK_Z + LENGTH * (float)span / (float)CANOPY_SPANS;
        const MeshPen overhead =
            pen_turned(pen_moved(pen, vector(0.0F, HALL_TOP, z)), 90.0F, GLMS_XUP);
        hall_add_rail(pen_painted(overhead, paint_wood(COLOR_WOOD)), WIDTH, 0.5F,
                      HALL_TOP - ROOM_HEIGHT, 2);
    }
}

static void add_ceiling(Hall *hall) {
    const MeshPen pen = pen_for(&hall->shell);
    if (!hall_is_low_detail(pen)) {
        add_rafters(pen_for(&hall->fittings));
    }
    // Cut only at the rafters' places, the canvas is taut.
    const int32_t rows = hall_is_low_detail(pen) ? CANOPY_SPANS / 2 : 2 * CANOPY_SPANS;
    const int32_t stripes = hall_is_low_detail(pen) ? LOW_DETAIL_CANOPY_STRIPES : CANOPY_STRIPES;
    const float width = WIDTH / (float)stripes;
    for (int32_t i = 0; i < stripes; i++) {
        const Paint canvas = paint_matte(i % 2 == 0 ? COLOR_STRIPE : COLOR_CANVAS);
        mesh_surface(pen_painted(pen, canvas), 1, rows, canopy_shape,
                     &(Stripe){(float)i * width - HALL_SIDE_X, width});
    }
}

// A point on a cord that is slung from wall to wall.
static vec3s slung(float share, float sag) {
    return vector((share - 0.5F) * WIDTH, ROOM_HEIGHT - 0.05F - sag * 4.0F * share * (1.0F - share),
                  0.0F);
}

static void add_bulb_string(Hall *hall, float z) {
    const float sag = 0.5F;
    const MeshPen pen = pen_painted(pen_moved(pen_for(&hall->fittings), vector(0.0F, 0.0F, z)),
                                    paint_matte(COLOR_NIGHT));
    for (int32_t i = 0; i <= BULBS_ON_A_STRING; i++) {
        const vec3s from = slung((float)i / (BULBS_ON_A_STRING + 1), sag);
        const vec3s to = slung((float)(i + 1) / (BULBS_ON_A_STRING + 1), sag);
        const vec3s cord[] = {from, to, vector_step(to, GLMS_YUP, 0.022F),
                              vector_step(from, GLMS_YUP, 0.022F)};
        mesh_panel(pen, cord, 1, 1);
        if (i > 0) {
            hall_add_bulb(hall, pen, vector(from.x, from.y - 0.07F, 0.0F), 0.15F);
        }
    }
    hall_add_lamp(hall, pen, vector(-1.8F, 5.0F, 0.0F), 2.3F);
    hall_add_lamp(hall, pen, vector(1.8F, 5.0F, 0.0F), 2.3F);
}

static void add_bunting(Hall *hall, float z) {
    const Color colors[] = {COLOR_SEA, COLOR_BULB, COLOR_SUCCESS, COLOR_CANVAS};
    const float sag = 0.45F;
    const MeshPen front = pen_moved(pen_for(&hall->fittings), vector(0.0F, 0.0F, z));
    for (int32_t i = 0; i < FLAGS_ON_A_STRING; i++) {
        const vec3s from = slung((float)i / (float)FLAGS_ON_A_STRING, sag);
        const vec3s to = slung((float)(i + 1) / (float)FLAGS_ON_A_STRING, sag);
        const float flutter = 0.05F * sinf(2.4F * (float)i);
        const vec2s tip = {{(from.x + to.x) / 2 + flutter, (from.y + to.y) / 2 - 0.42F}};
        const MeshPen pen = pen_painted(front, paint_matte(colors[(size_t)i % COUNT_OF(colors)]));
        mesh_triangle(pen, (vec2s){{to.x, to.y}}, (vec2s){{from.x, from.y}}, tip);
        mesh_triangle(pen, (vec2s){{from.x, from.y}}, (vec2s){{to.x, to.y}}, tip);
    }
}

static void add_counter(Hall *hall) {
    const MeshPen pen = pen_for(&hall->fittings);
    const float depth = COUNTER_NEAR_Z - COUNTER_FAR_Z;
    const float rail = 0.06F;
    const MeshPen front = pen_moved(pen, vector(0.0F, 0.0F, COUNTER_NEAR_Z - rail / 2));
    if (!hall_is_low_detail(pen)) {
        const MeshPen at_edge = pen_moved(front, vector(0.0F, COUNTER_HEIGHT - rail / 2, 0.0F));
        mesh_tube(pen_painted(at_edge, paint_gloss(COLOR_BRASS)), vector(-HALL_SIDE_X, 0.0F, 0.0F),
                  vector(HALL_SIDE_X, 0.0F, 0.0F), 0.65F * rail, 4);
    }
    // Turned, so that its planks run from wall to wall.
    const MeshPen top = pen_turned(
        lying_flat(&hall->fittings, COUNTER_HEIGHT, paint_planks(COLOR_WOOD)), 90.0F, GLMS_ZUP);
    mesh_board(top, (Rect){-COUNTER_NEAR_Z + rail / 2, -HALL_SIDE_X, depth - rail / 2, WIDTH}, 1,
               2);
    hall_add_valance(pen_moved(front, vector(0.0F, COUNTER_HEIGHT, 0.0F)), WIDTH, 0.35F,
                     hall_is_low_detail(pen) ? LOW_DETAIL_COUNTER_SCALLOPS : COUNTER_SCALLOPS, 8);
    mesh_board(pen_painted(pen_moved(front, vector(0.0F, 0.0F, -0.02F)), paint_planks(COLOR_SEA)),
               (Rect){-HALL_SIDE_X, 0.0F, WIDTH, COUNTER_HEIGHT - 0.15F}, 4, 1);
    hall_add_lamp(hall, pen, vector(0.0F, 2.6F, 3.4F), 2.2F);
}

void hall_build(Hall *hall, int32_t extra_cuts) {
    hall->shell.extra_cuts = extra_cuts;
    hall->fittings.extra_cuts = extra_cuts;
    hall_build_window_views(hall);
    hall_build_seascape(&hall->shell);
    add_ceiling(hall);
    hall_build_backdrop(hall);
    // Each mesh's wood is kept together, since all that lies between is drawn as slowly as wood.
    add_counter(hall);
    add_floor(hall);
    hall_build_walls(hall);
    hall_build_curtains(hall);
    add_bulb_string(hall, 3.6F);
    add_bunting(hall, 1.2F);
    add_bulb_string(hall, -0.9F);
    add_bunting(hall, -2.3F);
    add_bulb_string(hall, -3.6F);
    hall_bake(hall, &hall->shell);
    hall_bake(hall, &hall->fittings);
}

void hall_free(Hall *hall) {
    mesh_free(&hall->shell);
    mesh_free(&hall->fittings);
}
