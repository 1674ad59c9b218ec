// The side and rear walls, with their windows, posters and lamps.
#include "hall.h"

#include "boardwalk/base/memory.h"

#include <string.h>

#define WAINSCOT_HEIGHT 1.15F
#define WINDOW_HALF_WIDTH 1.0F
#define WINDOW_SPRING 3.5F // Where the arch begins.
#define WINDOW_TOP (WINDOW_SPRING + WINDOW_HALF_WIDTH)
#define FRAME_INSIDE (WINDOW_HALF_WIDTH - 0.13F)
#define FRAME_OUTSIDE (WINDOW_HALF_WIDTH + 0.05F)
#define RAIL_WIDTH 0.16F
#define TRIM_COLOR color_shade(COLOR_WOOD, 0.72F)
#define POST_WIDTH 0.4F
#define OVERLAP 0.01F // Of neighbouring boards, so that no crack can open.
#define VALANCE_DROP 1.0F
#define POSTER_HALF_WIDTH 0.62F
#define WALL_COLOR COLOR_RGB(0xB9794E)

enum {
    ARCH_SEGMENTS = 8,
};

typedef struct Wall {
    vec3s centre;
    float degrees;
    float length;
    // A letter for each: P for a poster, W for a window, w for a window left out at low detail.
    const char *bays;
} Wall;

static const Wall WALLS[] = {
    {{{-HALL_SIDE_X, 0.0F, (HALL_REAR_Z + HALL_BACK_Z) / 2}},
     90.0F,
     HALL_REAR_Z - HALL_BACK_Z,
     "PWWw"},
    {{{HALL_SIDE_X, 0.0F, (HALL_REAR_Z + HALL_BACK_Z) / 2}},
     -90.0F,
     HALL_REAR_Z - HALL_BACK_Z,
     "wWWP"},
    {{{0.0F, 0.0F, HALL_REAR_Z}}, 180.0F, 2.0F * HALL_SIDE_X, "PWP"},
};

// Every function here draws in the wall's own frame: x along it, and z into the room.

static vec3s on_arch(float share, float radius) {
    return vector(-radius * cosf(share * GLM_PIf), WINDOW_SPRING + radius * sinf(share * GLM_PIf),
                  0.0F);
}

// A painted frame. Along u it climbs one side of the window, crosses the arch and comes down.
static void frame_shape(const void *context, float u, float v, Vertex *vertex) {
    (void)context;
    const float step = u * (ARCH_SEGMENTS + 2) - 1.0F;
    const float below = fmaxf(fmaxf(-step, step - (float)ARCH_SEGMENTS), 0.0F);
    vertex->position = on_arch(glm_clamp_zo(step / (float)ARCH_SEGMENTS),
                               glm_lerp(FRAME_INSIDE, FRAME_OUTSIDE, v));
    vertex->position.y -= below * (WINDOW_SPRING - WAINSCOT_HEIGHT);
}

static void add_glazing_bar(MeshPen pen, vec3s from, vec3s to) {
    const vec3s side =
        glms_vec3_scale_as(glms_vec3_cross(glms_vec3_sub(to, from), GLMS_ZUP), 0.028F);
    const vec3s corners[] = {glms_vec3_sub(from, side), glms_vec3_add(from, side),
                             glms_vec3_add(to, side), glms_vec3_sub(to, side)};
    mesh_panel(pen, corners, 1, 1);
}

// `planks` draws in the frame of the whole wall, so that they line up with its own.
static void add_window(MeshPen planks, float x) {
    const float half = WINDOW_HALF_WIDTH;
    const MeshPen white =
        pen_painted(pen_moved(planks, vector(x, 0.0F, 0.0F)), paint_matte(COLOR_CANVAS));

    add_glazing_bar(white, on_arch(0.0F, half), on_arch(1.0F, half));
    add_glazing_bar(white, on_arch(0.33F, 0.0F), on_arch(0.33F, half));
    add_glazing_bar(white, on_arch(0.67F, 0.0F), on_arch(0.67F, half));
    // Two fans of planks close the corners above the arch.
    for (int32_t i = 0; i < ARCH_SEGMENTS; i++) {
        const vec3s from = on_arch((float)i / (float)ARCH_SEGMENTS, half);
        const vec3s to = on_arch((float)(i + 1) / (float)ARCH_SEGMENTS, half);
        const vec2s corner = {{2 * i < ARCH_SEGMENTS ? x - half : x + half, WINDOW_TOP}};
        mesh_triangle(planks, (vec2s){{x + from.x, from.y}}, (vec2s){{x + to.x, to.y}}, corner);
    }
    mesh_surface(white, ARCH_SEGMENTS + 2, 1, frame_shape, NULL);
}

static void add_poster(Hall *hall, MeshPen pen) {
    hall->posters[hall->poster_count++] = (WallPoster){
        glms_mat4_mulv3(pen.transform, vector(0.0F, 2.75F, 0.03F), 1.0F),
        glms_mat4_mulv3(pen.transform, vector(POSTER_HALF_WIDTH, 0.0F, 0.0F), 0.0F),
    };
}

static void add_sconce(Hall *hall, MeshPen pen) {
    const vec2s cup[] = {{{0.0F, -0.32F}}, {{0.11F, -0.08F}}};
    const MeshPen at_lamp = pen_moved(pen, vector(0.0F, 3.35F, 0.18F));
    mesh_lathe(pen_painted(at_lamp, paint_gloss(COLOR_BRASS)), cup, COUNT_OF(cup), 5);
    hall_add_bulb(hall, at_lamp, vector(0.0F, 0.02F, 0.04F), 0.24F);
    hall_add_lamp(hall, at_lamp, vector(0.0F, 0.0F, 0.5F), 1.3F);
}

static size_t bay_count(const Wall *wall) {
    return strlen(wall->bays);
}

// From the middle of the wall, to a place that is counted in bays from its left end.
static float wall_x(const Wall *wall, float bays) {
    return (bays / (float)bay_count(wall) - 0.5F) * wall->length;
}

static MeshPen wall_pen(Hall *hall, const Wall *wall) {
    return pen_turned(pen_moved(pen_for(&hall->shell), wall->centre), wall->degrees, GLMS_YUP);
}

static MeshPen moved_along(MeshPen pen, float x) {
    return pen_moved(pen, vector(x, 0.0F, 0.0F));
}

static bool has_window(MeshPen pen, const Wall *wall, size_t bay) {
    return wall->bays[bay] == 'W' || (wall->bays[bay] == 'w' && !hall_is_low_detail(pen));
}

// The planks between two windows, or between one and a corner.
static void add_wall_section(MeshPen planks, float left, float right) {
    const int32_t columns =
        (int32_t)ceilf((right - left) / (hall_is_low_detail(planks) ? 2.5F : 0.6F));
    mesh_board(planks,
               (Rect){left - OVERLAP, WAINSCOT_HEIGHT, right - left + 2.0F * OVERLAP,
                      WINDOW_TOP - WAINSCOT_HEIGHT + OVERLAP},
               columns, 2);
}

static int32_t wainscot_columns(MeshPen pen, const Wall *wall) {
    return hall_is_low_detail(pen) ? 2 : (int32_t)bay_count(wall);
}

// The valance hides the rest. At low detail it lies flat on the wall, so nothing shows behind it.
static float wall_top(MeshPen pen) {
    return hall_is_low_detail(pen) ? HALL_TOP - 0.65F : HALL_TOP;
}

static void add_planking(MeshPen pen, const Wall *wall) {
    const MeshPen planks = pen_painted(pen, paint_planks(WALL_COLOR));
    const float half = wall->length / 2 + OVERLAP;
    mesh_board(planks, (Rect){-half, WINDOW_TOP - OVERLAP, 2.0F * half, wall_top(pen) - WINDOW_TOP},
               (int32_t)bay_count(wall), 1);
    mesh_board(pen_painted(pen, paint_planks(COLOR_SEA)),
               (Rect){-half, 0.0F, 2.0F * half, WAINSCOT_HEIGHT}, wainscot_columns(pen, wall), 1);
    float left = -wall->length / 2;
    for (size_t i = 0; i < bay_count(wall); i++) {
        if (has_window(pen, wall, i)) {
            const float x = wall_x(wall, (float)i + 0.5F);
            add_wall_section(planks, left, x - WINDOW_HALF_WIDTH);
            left = x + WINDOW_HALF_WIDTH;
        }
    }
    add_wall_section(planks, left, wall->length / 2);
}

static void add_wall(Hall *hall, const Wall *wall) {
    const MeshPen pen = wall_pen(hall, wall);
    const MeshPen trim = pen_painted(pen, paint_wood(TRIM_COLOR));
    add_planking(pen, wall);
    for (size_t i = 0; i < bay_count(wall); i++) {
        const float x = wall_x(wall, (float)i + 0.5F);
        if (has_window(pen, wall, i)) {
            add_window(pen_painted(pen, paint_planks(WALL_COLOR)), x);
        } else if (wall->bays[i] == 'P') {
            add_poster(hall, moved_along(pen, x));
        }
    }
    hall_add_rail(pen_moved(trim, vector(0.0F, WAINSCOT_HEIGHT, 0.0F)),
                  wall->length + 2.0F * OVERLAP, RAIL_WIDTH, 0.06F, wainscot_columns(pen, wall));
    for (size_t i = 0; i <= bay_count(wall); i++) {
        const MeshPen post = moved_along(trim, wall_x(wall, (float)i));
        if (!hall_is_low_detail(post)) {
            mesh_moulding(post, wall_top(post), POST_WIDTH, 0.12F, 2);
        }
        if (i > 0 && i < bay_count(wall)) {
            add_sconce(hall, (MeshPen){&hall->fittings, post.transform, post.paint});
        }
    }
}

void hall_build_window_views(Hall *hall) {
    const float half = FRAME_INSIDE + OVERLAP;
    for (const Wall *wall = WALLS; wall < WALLS + COUNT_OF(WALLS); wall++) {
        const MeshPen pen = wall_pen(hall, wall);
        for (size_t i = 0; i < bay_count(wall); i++) {
            if (has_window(pen, wall, i)) {
                hall_add_window_view(moved_along(pen, wall_x(wall, (float)i + 0.5F)), -half, half,
                                     WAINSCOT_HEIGHT, WINDOW_SPRING + half);
            }
        }
    }
}

void hall_build_walls(Hall *hall) {
    for (size_t i = 0; i < COUNT_OF(WALLS); i++) {
        add_wall(hall, &WALLS[i]);
    }
    for (const Wall *wall = WALLS; wall < WALLS + COUNT_OF(WALLS); wall++) {
        const MeshPen pen = hall_drapery_pen(hall, wall_pen(hall, wall));
        const vec3s eaves = vector(0.0F, HALL_TOP - 0.1F, hall_is_low_detail(pen) ? 0.0F : 0.16F);
        hall_add_valance(pen_moved(pen, eaves), wall->length, VALANCE_DROP,
                         (int32_t)wall->length | 1, hall_is_low_detail(pen) ? 4 : 5);
    }
}
