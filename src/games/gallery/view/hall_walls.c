#include "hall.h"

#include "boardwalk/core/memory.h"

#define WAINSCOT_HEIGHT 1.15F
#define WINDOW_HALF_WIDTH 1.0F
#define WINDOW_SPRING 3.5F // Where the arch begins.
#define FRAME_WIDTH 0.13F
#define POSTER_HALF_WIDTH 0.62F
#define WALL_COLOR COLOR_RGB(0xB9794E)

enum {
    PLANKS_OVER_WINDOW = 8,
    PLANKS_BESIDE_WINDOW = 2,
};

// Every function here draws in the wall's own frame: x along it, and z into the room.

static float arch_height(float x) {
    return WINDOW_SPRING + sqrtf(fmaxf(WINDOW_HALF_WIDTH * WINDOW_HALF_WIDTH - x * x, 0.0F));
}

static void add_planks(Hall *hall, Pen pen, float left, float right, int32_t count,
                       bool over_window) {
    for (int32_t i = 0; i < count; i++) {
        const float from = glm_lerp(left, right, (float)i / (float)count);
        const float to = glm_lerp(left, right, (float)(i + 1) / (float)count);
        const vec3s corners[] = {
            vector(from, over_window ? arch_height(from) : WAINSCOT_HEIGHT, 0.0F),
            vector(to, over_window ? arch_height(to) : WAINSCOT_HEIGHT, 0.0F),
            vector(to, HALL_TOP, 0.0F),
            vector(from, HALL_TOP, 0.0F),
        };
        mesh_panel(pen_painted(pen, hall_weathered(hall, WALL_COLOR)), corners, 1,
                   over_window ? 2 : 6);
        hall_add_board(pen_painted(pen, hall_weathered(hall, COLOR_SEA)), from, to, 0.0F,
                       WAINSCOT_HEIGHT, 1);
    }
}

// A rounded moulding. Along u it climbs one side of the window, crosses the arch and comes down.
static void frame_shape(const void *context, float u, float v, Vertex *vertex) {
    const float straight = 1.0F / (float)*(const int32_t *)context;
    const float angle = GLM_PIf * glm_clamp_zo((u - straight) / (1.0F - 2.0F * straight));
    const float below = fmaxf(fmaxf(straight - u, u - 1.0F + straight), 0.0F) / straight;
    const float radius = WINDOW_HALF_WIDTH + FRAME_WIDTH * (2.0F * v - 1.0F) * 0.7F;
    vertex->position =
        vector(-radius * cosf(angle),
               WINDOW_SPRING + radius * sinf(angle) - below * (WINDOW_SPRING - WAINSCOT_HEIGHT),
               0.09F * sinf(v * GLM_PIf));
}

static void add_window(Hall *hall, Pen pen) {
    const int32_t segments = 14;
    const Pen white = pen_painted(pen, paint_matte(COLOR_CANVAS));
    mesh_surface(white, segments, 2, frame_shape, &segments);
    const float bar = 0.022F;
    mesh_tube(white, vector(-WINDOW_HALF_WIDTH, WINDOW_SPRING, 0.0F),
              vector(WINDOW_HALF_WIDTH, WINDOW_SPRING, 0.0F), bar, 4);
    mesh_tube(white, vector(0.0F, WAINSCOT_HEIGHT, 0.0F), vector(0.0F, arch_height(0.0F), 0.0F),
              bar, 4);
    for (int32_t side = -1; side <= 1; side += 2) {
        const float x = 0.7F * WINDOW_HALF_WIDTH * (float)side;
        mesh_tube(white, vector(0.0F, WINDOW_SPRING, 0.0F), vector(x, arch_height(x), 0.0F), bar,
                  4);
    }
    add_planks(hall, pen, -WINDOW_HALF_WIDTH, WINDOW_HALF_WIDTH, PLANKS_OVER_WINDOW, true);
}

static void add_poster(Hall *hall, Pen pen) {
    hall->posters[hall->poster_count++] = (Poster){
        glms_mat4_mulv3(pen.transform, vector(0.0F, 2.75F, 0.03F), 1.0F),
        glms_mat4_mulv3(pen.transform, vector(POSTER_HALF_WIDTH, 0.0F, 0.0F), 0.0F),
    };
    add_planks(hall, pen, -WINDOW_HALF_WIDTH, WINDOW_HALF_WIDTH, PLANKS_OVER_WINDOW, false);
}

static void add_post(Hall *hall, Pen pen) {
    const vec2s lantern[] = {
        {{0.0F, -0.26F}}, {{0.04F, -0.2F}}, {{0.03F, -0.14F}}, {{0.09F, -0.08F}}};
    const Pen at_lamp = pen_moved(pen, vector(0.0F, 3.3F, 0.14F));
    mesh_lathe(pen_painted(at_lamp, paint_gloss(COLOR_BRASS)), lantern, COUNT_OF(lantern), 6);
    hall_add_bulb(hall, at_lamp, vector(0.0F, 0.0F, 0.3F), 0.46F, COLOR_BULB);
    hall_add_lamp(hall, at_lamp, vector(0.0F, 0.0F, 0.5F), 1.3F);
    mesh_beam(pen_painted(pen, paint_wood(color_shade(COLOR_WOOD, 0.72F))),
              vector(-0.15F, 0.0F, -0.1F), vector(0.15F, HALL_TOP, 0.14F), 0.04F, 6);
}

// `bays` has a letter for each: W for a window, P for a poster.
static void add_wall(Hall *hall, Pen pen, float length, const char *bays, int32_t bay_count) {
    const float width = length / (float)bay_count;
    const Pen trim = pen_painted(pen, paint_wood(color_shade(COLOR_WOOD, 0.72F)));
    hall_add_valance(pen_moved(pen, vector(0.0F, HALL_TOP - 0.1F, 0.16F)), length, 1.0F,
                     (int32_t)(length * 1.7F) | 1);
    mesh_beam(trim, vector(-length / 2, WAINSCOT_HEIGHT - 0.07F, -0.1F),
              vector(length / 2, WAINSCOT_HEIGHT + 0.05F, 0.11F), 0.025F, bay_count);
    mesh_beam(trim, vector(-length / 2, -0.1F, -0.1F), vector(length / 2, 0.16F, 0.06F), 0.025F,
              bay_count);
    for (int32_t i = 0; i < bay_count; i++) {
        const Pen bay = pen_moved(pen, vector(((float)i + 0.5F) * width - length / 2, 0.0F, 0.0F));
        if (i > 0) {
            add_post(hall, pen_moved(bay, vector(-width / 2, 0.0F, 0.0F)));
        }
        if (bays[i] == 'W') {
            add_window(hall, bay);
        } else {
            add_poster(hall, bay);
        }
        add_planks(hall, bay, -width / 2, -WINDOW_HALF_WIDTH, PLANKS_BESIDE_WINDOW, false);
        add_planks(hall, bay, WINDOW_HALF_WIDTH, width / 2, PLANKS_BESIDE_WINDOW, false);
    }
}

void hall_build_walls(Hall *hall) {
    const Pen pen = pen_for(&hall->mesh);
    const float length = HALL_REAR_Z - HALL_BACK_Z;
    const float middle = (HALL_REAR_Z + HALL_BACK_Z) / 2;
    add_wall(hall, pen_turned(pen_moved(pen, vector(-HALL_SIDE_X, 0.0F, middle)), 90.0F, GLMS_YUP),
             length, "PWWW", 4);
    add_wall(hall, pen_turned(pen_moved(pen, vector(HALL_SIDE_X, 0.0F, middle)), -90.0F, GLMS_YUP),
             length, "WWWP", 4);
    add_wall(hall, pen_turned(pen_moved(pen, vector(0.0F, 0.0F, HALL_REAR_Z)), 180.0F, GLMS_YUP),
             2.0F * HALL_SIDE_X, "PWP", 3);
}
