// The backdrop and the curtains behind the targets.
#include "hall.h"

#define WIDTH (2.0F * HALL_SIDE_X)
#define SUN_HEIGHT 0.9F
#define SUN_RADIUS 0.85F
#define CURTAIN_COLOR COLOR_RGB(0xB8322A)
#define CURTAIN_WIDTH 1.5F
#define CURTAIN_HEIGHT (HALL_TOP - 0.1F)
#define CURTAIN_TIE_HEIGHT 0.4F // As a share of its drop.

enum {
    SUN_RAYS = 9,
    CURTAIN_FOLDS = 3,
    CURTAIN_PLEATS = 5,
    SIGN_BULBS_ACROSS = 10,
};

// Half an ellipse, which hangs down from the y of a Rect.
static void hem_outline(const void *context, float u, float v, Vertex *vertex) {
    (void)v;
    const Rect *scallop = context;
    const float angle = u * GLM_PIf;
    vertex->position = vector(scallop->x + scallop->width * (1.0F - cosf(angle)) / 2,
                              scallop->y - scallop->height * sinf(angle), 0.0F);
}

void hall_add_valance(MeshPen pen, float width, float drop, int32_t stripes, int32_t hem_segments) {
    const float each = width / (float)stripes;
    const float straight = drop - 0.4F * each;
    for (int32_t i = 0; i < stripes; i++) {
        const MeshPen stripe =
            pen_painted(pen, paint_matte(i % 2 == 0 ? COLOR_STRIPE : COLOR_CANVAS));
        const float left = each * (float)i - width / 2;
        mesh_board(stripe, (Rect){left, -straight, each, straight}, 1, 1);
        mesh_fill(stripe, hem_segments, hem_outline,
                  &(Rect){left, 0.002F - straight, each, drop - straight});
    }
}

typedef struct Waves {
    float width;
    float height;
    float crests;
    float body; // The height of the plain board below the crests.
} Waves;

// The crests pale towards their tips, like foam.
static void wave_shape(const void *context, float u, float v, Vertex *vertex) {
    const Waves *waves = context;
    const float peak = 1.0F - 0.85F * fabsf(sinf(u * waves->crests * GLM_PIf));
    vertex->position = vector((u - 0.5F) * waves->width,
                              glm_lerp(waves->body - 0.002F, waves->height, peak * v), 0.0F);
    vertex->paint.color = color_mix(vertex->paint.color, COLOR_CANVAS, v * (0.2F + 0.5F * peak));
}

void hall_add_waves(MeshPen pen, float width, float height, int32_t crests) {
    const float body = height - 0.35F * width / (float)crests;
    mesh_surface(pen, 4 * crests, 1, wave_shape, &(Waves){width, height, (float)crests, body});
    mesh_board(pen, (Rect){-width / 2, 0.0F, width, body}, 3, 1);
}

// How far a point is from the wall at `side` (-1 or 1), as a share of the curtain's width.
static float share_from_wall(float side, float u) {
    return side < 0.0F ? u : 1.0F - u;
}

// Hangs from its wall, and is tied back low down. Where it is planked, each plank is a pleat.
static void flat_curtain_shape(const void *context, float u, float v, Vertex *vertex) {
    const float side = *(const float *)context;
    const float from_wall = share_from_wall(side, u);
    const float above_tie = fmaxf(v - CURTAIN_TIE_HEIGHT, 0.0F) / (1.0F - CURTAIN_TIE_HEIGHT);
    const float below_tie = fmaxf(CURTAIN_TIE_HEIGHT - v, 0.0F) / CURTAIN_TIE_HEIGHT;
    const float width =
        CURTAIN_WIDTH * (0.36F + 0.64F * sinf(above_tie * GLM_PI_2f) + 0.16F * sqrtf(below_tie));
    vertex->position = vector(side * (HALL_SIDE_X - from_wall * width), v * CURTAIN_HEIGHT, 0.0F);
    vertex->uv.x = from_wall * (float)CURTAIN_PLEATS;
}

static void folded_curtain_shape(const void *context, float u, float v, Vertex *vertex) {
    const float from_wall = share_from_wall(*(const float *)context, u);
    const float fold = cosf(from_wall * (float)CURTAIN_FOLDS * 2.0F * GLM_PIf);
    flat_curtain_shape(context, u, v, vertex);
    vertex->position.z = 0.04F * fold;
    vertex->paint.color = color_shade(vertex->paint.color, 0.8F + 0.2F * fold);
}

static void add_curtains(MeshPen pen) {
    for (int32_t i = -1; i <= 1; i += 2) {
        const float side = (float)i;
        const float y = CURTAIN_TIE_HEIGHT * CURTAIN_HEIGHT;
        if (hall_is_low_detail(pen)) {
            mesh_surface(pen_painted(pen, paint_planks(color_shade(CURTAIN_COLOR, 0.9F))), 1, 5,
                         flat_curtain_shape, &side);
        } else {
            mesh_surface(pen_painted(pen, paint_matte(CURTAIN_COLOR)), 2 * CURTAIN_FOLDS, 5,
                         folded_curtain_shape, &side);
        }
        mesh_tube(pen_painted(pen, paint_gloss(COLOR_BULB)),
                  vector(side * HALL_SIDE_X, y + 0.1F, 0.05F),
                  vector(side * (HALL_SIDE_X - 0.39F * CURTAIN_WIDTH), y - 0.04F, 0.05F), 0.05F, 4);
    }
}

typedef struct Ray {
    float number;
    float warmth; // The share of the sun's colour that it starts with.
} Ray;

// One painted ray, from the sun at the foot of the backdrop out to the backdrop's edge.
static void ray_shape(const void *context, float u, float v, Vertex *vertex) {
    const Ray *ray = context;
    const float angle = GLM_PIf * (ray->number + u) / (float)SUN_RAYS;
    const vec2s heading = {{-cosf(angle), sinf(angle)}};
    const float to_edge = fminf((HALL_SIDE_X - 0.2F) / fabsf(heading.x),
                                (ROOM_HEIGHT + 0.05F - SUN_HEIGHT) / fmaxf(heading.y, 0.01F));
    const float distance = v * to_edge;
    vertex->position = vector(distance * heading.x, SUN_HEIGHT + distance * heading.y, 0.0F);
    const Color near =
        color_mix(vertex->paint.color, COLOR_DUSK_LOW, ray->warmth - distance / 4.5F);
    vertex->paint.color = color_mix(near, COLOR_NIGHT, distance / 6.5F);
}

// The waves hide the rest of it.
static void setting_sun_outline(const void *context, float u, float v, Vertex *vertex) {
    (void)context;
    (void)v;
    const float angle = glm_lerp(-0.1F, 1.1F, u) * GLM_PIf;
    vertex->position =
        vector(SUN_RADIUS * cosf(angle), SUN_HEIGHT + SUN_RADIUS * sinf(angle), 0.0F);
}

static void add_sunburst(MeshPen pen) {
    // Uncut, a ray carries its warmth all the way out, and so needs less.
    const bool low_detail = hall_is_low_detail(pen);
    for (int32_t i = 0; i < SUN_RAYS; i++) {
        const Ray ray = {(float)i, low_detail ? 0.25F : 0.55F};
        const Color color = color_shade(COLOR_DUSK_HIGH, i % 2 == 0 ? 0.78F : 1.05F);
        // The outer rays have the sun and the lighthouse to hide.
        const bool left_to_background = low_detail && i % 2 == 0 && i > 0 && i < SUN_RAYS - 1;
        if (!left_to_background) {
            mesh_surface(pen_painted(pen, paint_matte(color)), 1, low_detail ? 1 : 2, ray_shape,
                         &ray);
        }
    }
    mesh_fill(pen_painted(pen, paint_matte(COLOR_DUSK_LOW)), 12, setting_sun_outline, NULL);
}

static void add_sign_bulbs(Hall *hall) {
    const MeshPen pen = pen_moved(pen_for(&hall->fittings), SIGN_CENTRE);
    for (int32_t i = 0; i < SIGN_BULBS_ACROSS; i++) {
        const float x =
            (SIGN_HALF_WIDTH - 0.28F) * (2.0F * (float)i / (SIGN_BULBS_ACROSS - 1) - 1.0F);
        hall_add_bulb(hall, pen, vector(x, 0.88F * SIGN_HALF_HEIGHT, 0.08F), 0.09F);
        hall_add_bulb(hall, pen, vector(x, -0.88F * SIGN_HALF_HEIGHT, 0.08F), 0.09F);
    }
}

void hall_build_backdrop(Hall *hall) {
    const MeshPen back = pen_moved(pen_for(&hall->shell), vector(0.0F, 0.0F, HALL_BACK_Z));
    add_sunburst(back);
    hall_add_waves(pen_painted(pen_moved(back, vector(0.0F, 0.4F, 0.0F)),
                               paint_matte(color_shade(COLOR_SEA, 0.85F))),
                   WIDTH, 0.8F, 9);
    hall_add_waves(pen_painted(back, paint_matte(color_shade(COLOR_SEA, 1.2F))), WIDTH, 0.7F, 10);

    for (int32_t i = -1; i <= 1; i++) {
        hall_add_lamp(hall, back, vector(2.3F * (float)i, 1.3F, 1.9F), 1.7F);
    }
    hall_add_lamp(hall, back, vector(0.0F, 2.4F, 6.0F), 2.2F);
}

void hall_build_curtains(Hall *hall) {
    const MeshPen pen = hall_drapery_pen(
        hall, pen_moved(pen_for(&hall->shell), vector(0.0F, 0.0F, HALL_BACK_Z + 0.3F)));
    add_curtains(pen);
    hall_add_valance(pen_moved(pen, vector(0.0F, HALL_TOP - 0.1F, 0.14F)), WIDTH, 0.85F, 13, 4);
    add_sign_bulbs(hall);
}
