#include "hall.h"

#include "boardwalk/core/memory.h"

#include <string.h>

#define WAINSCOT_HEIGHT 1.15F
#define WINDOW_HALF_WIDTH 1.0F
#define WINDOW_SPRING 3.5F // Where the arch begins.
#define WINDOW_TOP (WINDOW_SPRING + WINDOW_HALF_WIDTH)
#define FRAME_WIDTH 0.18F
#define TRIM_COLOR color_shade(COLOR_WOOD, 0.72F)
#define POST_WIDTH 0.4F
#define WALL_TOP (ROOM_HEIGHT + 0.1F) // The valance hides the rest.
#define POSTER_HALF_WIDTH 0.62F
#define WALL_COLOR COLOR_RGB(0xB9794E)

enum {
    ARCH_SEGMENTS = 8,
};

typedef struct Wall {
    vec3s centre;
    float degrees;
    float length;
    const char *bays; // A letter for each: W for a window, P for a poster.
} Wall;

static const Wall WALLS[] = {
    {{{-HALL_SIDE_X, 0.0F, (HALL_REAR_Z + HALL_BACK_Z) / 2}},
     90.0F,
     HALL_REAR_Z - HALL_BACK_Z,
     "PWWW"},
    {{{HALL_SIDE_X, 0.0F, (HALL_REAR_Z + HALL_BACK_Z) / 2}},
     -90.0F,
     HALL_REAR_Z - HALL_BACK_Z,
     "WWWP"},
    {{{0.0F, 0.0F, HALL_REAR_Z}}, 180.0F, 2.0F * HALL_SIDE_X, "PWP"},
};

// Every function here draws in the wall's own frame: x along it, and z into the room.

static vec3s on_arch(float share, float radius) {
    return vector(-radius * cosf(share * GLM_PIf), WINDOW_SPRING + radius * sinf(share * GLM_PIf),
                  0.0F);
}

// A painted frame that slopes into the opening. Along u it climbs one side of the window,
// crosses the arch and comes down.
static void frame_shape(const void *context, float u, float v, Vertex *vertex) {
    (void)context;
    const float step = u * (ARCH_SEGMENTS + 2) - 1.0F;
    const float below = fmaxf(fmaxf(-step, step - ARCH_SEGMENTS), 0.0F);
    vertex->position =
        on_arch(glm_clamp_zo(step / ARCH_SEGMENTS), WINDOW_HALF_WIDTH + FRAME_WIDTH * (v - 0.7F));
    vertex->position.y -= below * (WINDOW_SPRING - WAINSCOT_HEIGHT);
    vertex->position.z = 0.01F + 0.03F * v;
}

static void add_glazing_bar(Pen pen, vec3s from, vec3s to) {
    const vec3s side =
        glms_vec3_scale_as(glms_vec3_cross(glms_vec3_sub(to, from), GLMS_ZUP), 0.028F);
    const vec3s corners[] = {glms_vec3_sub(from, side), glms_vec3_add(from, side),
                             glms_vec3_add(to, side), glms_vec3_sub(to, side)};
    mesh_panel(pen, corners, 1, 1);
}

// The same pen, for what stands out from the wall.
static Pen for_fittings(Hall *hall, Pen pen) {
    pen.mesh = &hall->fittings;
    return pen;
}

static void add_window(Pen pen) {
    const float half = WINDOW_HALF_WIDTH;

    const Pen white = pen_painted(pen, paint_matte(COLOR_CANVAS));

    add_glazing_bar(white, on_arch(0.0F, half), on_arch(1.0F, half));
    add_glazing_bar(white, on_arch(0.33F, 0.0F), on_arch(0.33F, half));
    add_glazing_bar(white, on_arch(0.67F, 0.0F), on_arch(0.67F, half));
    // Two fans of planks close the corners above the arch.
    for (int32_t i = 0; i < ARCH_SEGMENTS; i++) {
        const vec3s from = on_arch((float)i / ARCH_SEGMENTS, half);
        const vec3s to = on_arch((float)(i + 1) / ARCH_SEGMENTS, half);
        const vec2s corner = {{2 * i < ARCH_SEGMENTS ? -half : half, WINDOW_TOP}};
        mesh_triangle(pen, (vec2s){{from.x, from.y}}, (vec2s){{to.x, to.y}}, corner);
    }
    mesh_surface(white, ARCH_SEGMENTS + 2, 1, frame_shape, NULL);
}

static void add_poster(Hall *hall, Pen pen) {
    hall->posters[hall->poster_count++] = (Poster){
        glms_mat4_mulv3(pen.transform, vector(0.0F, 2.75F, 0.03F), 1.0F),
        glms_mat4_mulv3(pen.transform, vector(POSTER_HALF_WIDTH, 0.0F, 0.0F), 0.0F),
    };
    hall_add_board(pen,
                   (Rect){-WINDOW_HALF_WIDTH, WAINSCOT_HEIGHT, 2.0F * WINDOW_HALF_WIDTH,
                          WINDOW_TOP - WAINSCOT_HEIGHT},
                   1, 3);
}

static void add_sconce(Hall *hall, Pen pen) {
    const vec2s cup[] = {{{0.0F, -0.32F}}, {{0.11F, -0.08F}}};
    const Pen at_lamp = pen_moved(pen, vector(0.0F, 3.35F, 0.18F));
    mesh_lathe(pen_painted(at_lamp, paint_gloss(COLOR_BRASS)), cup, COUNT_OF(cup), 5);

    hall_add_bulb(hall, at_lamp, vector(0.0F, 0.02F, 0.04F), 0.24F);
    hall_add_lamp(hall, at_lamp, vector(0.0F, 0.0F, 0.5F), 1.3F);
}

static void add_bay(Hall *hall, Pen pen, float width, bool has_window) {
    const Pen planks = pen_painted(pen, paint_planks(WALL_COLOR));
    // Just under the posts: far enough that no crack can open.
    const float reach = (width - POST_WIDTH) / 2 + 0.02F;
    const float beside = reach - WINDOW_HALF_WIDTH + 0.01F;
    const float height = WINDOW_TOP - WAINSCOT_HEIGHT + 0.01F;

    hall_add_board(planks, (Rect){-reach, WAINSCOT_HEIGHT, beside, height}, 1, 2);
    hall_add_board(planks, (Rect){reach - beside, WAINSCOT_HEIGHT, beside, height}, 1, 2);
    hall_add_board(planks, (Rect){-reach, WINDOW_TOP - 0.01F, 2.0F * reach, WALL_TOP - WINDOW_TOP},
                   1, 1);
    hall_add_board(pen_painted(pen, paint_planks(COLOR_SEA)),
                   (Rect){-reach, 0.0F, 2.0F * reach, WAINSCOT_HEIGHT}, 1, 1);
    if (has_window) {
        add_window(planks);
    } else {
        add_poster(hall, planks);
    }
}

static Pen wall_pen(Hall *hall, const Wall *wall, float along) {
    const Pen pen =
        pen_turned(pen_moved(pen_for(&hall->shell), wall->centre), wall->degrees, GLMS_YUP);
    return pen_moved(pen,
                     vector((along / (float)strlen(wall->bays) - 0.5F) * wall->length, 0.0F, 0.0F));
}

static void add_wall(Hall *hall, const Wall *wall) {
    const size_t bay_count = strlen(wall->bays);
    const Pen middle = wall_pen(hall, wall, (float)bay_count / 2);
    const Paint trim = paint_wood(TRIM_COLOR);
    for (size_t i = 0; i < bay_count; i++) {
        add_bay(hall, wall_pen(hall, wall, (float)i + 0.5F), wall->length / (float)bay_count,
                wall->bays[i] == 'W');
    }
    hall_add_rail(pen_painted(pen_moved(middle, vector(0.0F, WAINSCOT_HEIGHT, 0.0F)), trim),
                  wall->length, 0.16F, 0.06F, (int32_t)bay_count);
    for (size_t i = 0; i <= bay_count; i++) {
        const Pen post = wall_pen(hall, wall, (float)i);
        mesh_moulding(pen_painted(post, trim), WALL_TOP, POST_WIDTH, 0.12F, 2);
        if (i > 0 && i < bay_count) {
            add_sconce(hall, for_fittings(hall, post));
        }
    }
    const Pen eaves = pen_moved(for_fittings(hall, middle), vector(0.0F, HALL_TOP - 0.1F, 0.16F));
    hall_add_valance(eaves, wall->length, 1.0F, (int32_t)wall->length | 1, 5);
}

void hall_build_views(Hall *hall) {
    for (const Wall *wall = WALLS; wall < WALLS + COUNT_OF(WALLS); wall++) {
        for (size_t i = 0; wall->bays[i] != '\0'; i++) {
            if (wall->bays[i] == 'W') {
                hall_add_view(wall_pen(hall, wall, (float)i + 0.5F), -WINDOW_HALF_WIDTH,
                              WINDOW_HALF_WIDTH, WAINSCOT_HEIGHT, WINDOW_TOP);
            }
        }
    }
}

void hall_build_walls(Hall *hall) {
    for (size_t i = 0; i < COUNT_OF(WALLS); i++) {
        add_wall(hall, &WALLS[i]);
    }
}
