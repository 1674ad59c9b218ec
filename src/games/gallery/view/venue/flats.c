// Shapes that are cut from a sheet. Most stand in the plane z = 0, and face +z.
#include "build.h"

#include "boardwalk/base/integer.h"

#include <string.h>

static int32_t cuts_along(const Node *node, size_t axis) {
    return int_max((int32_t)node_pair(node, "cuts", point(1.0F, 1.0F)).raw[axis], 1);
}

static void add_stripes(const Node *node, MeshPen pen, Rect area) {
    const int32_t stripes = node_count(node, "stripes", 1);
    const float width = area.width / (float)stripes;
    for (int32_t i = 0; i < stripes; i++) {
        mesh_board(pen_painted(pen, node_paint(node, i)),
                   (Rect){area.x + width * (float)i, area.y, width, area.height},
                   cuts_along(node, 0), cuts_along(node, 1));
    }
}

void shape_board(const Node *node) {
    const vec2s size = node_pair(node, "board", point(1.0F, 1.0F));
    add_stripes(node, node_pen(node, 0), (Rect){-size.x / 2, 0.0F, size.x, size.y});
}

void shape_floor(const Node *node) {
    const vec2s size = node_pair(node, "floor", point(1.0F, 1.0F));
    add_stripes(node, pen_turned(node_pen(node, 0), -90.0F, GLMS_XUP),
                rect_around(0.0F, 0.0F, size.x, size.y));
}

void shape_quad(const Node *node) {
    const Points corners = node_points(node, "quad", 4);
    mesh_panel(node_pen(node, 0), corners.list, cuts_along(node, 0), cuts_along(node, 1));
}

typedef struct Sector {
    float hole;
    float radius;
    float from_degrees; // Clockwise from the top.
    float to_degrees;
} Sector;

static void sector_shape(const void *context, float u, float v, Vertex *vertex) {
    const Sector *sector = context;
    const float angle = glm_rad(glm_lerp(sector->from_degrees, sector->to_degrees, u));
    const float radius = glm_lerp(sector->hole, sector->radius, v);
    vertex->position = vector(radius * sinf(angle), radius * cosf(angle), 0.0F);
}

static void rim_outline(const void *context, float u, float v, Vertex *vertex) {
    (void)v;
    sector_shape(context, 1.0F - u, 1.0F, vertex);
}

void shape_disc(const Node *node) {
    const vec2s arc = node_pair(node, "arc", point(0.0F, 360.0F));
    const int32_t stripes = node_count(node, "stripes", 1);
    const int32_t sides = int_max(node_count(node, "sides", 12) / stripes, 1);
    const float each = (arc.y - arc.x) / (float)stripes;
    for (int32_t i = 0; i < stripes; i++) {
        const Sector sector = {node_number(node, "hole", 0.0F), node_number(node, "disc", 1.0F),
                               arc.x + each * (float)i, arc.x + each * (float)(i + 1)};
        // A plain one has no need of long edges to its middle.
        if (stripes == 1 && node_field(node, "hole") == NULL) {
            mesh_fill(node_pen(node, i), sides, rim_outline, &sector);
        } else {
            mesh_surface(node_pen(node, i), sides, 1, sector_shape, &sector);
        }
    }
}

// Positive where the way from `first` through `second` to `third` turns left.
static float turning(vec3s first, vec3s second, vec3s third) {
    return glms_vec3_cross(glms_vec3_sub(second, first), glms_vec3_sub(third, first)).z;
}

static vec3s corner_at(const Points *points, int32_t index) {
    return points->list[(index + points->count) % points->count];
}

static Points anticlockwise(const Points *points) {
    Points reversed = {.count = points->count};
    float area = 0.0F;
    for (int32_t i = 0; i < points->count; i++) {
        area += turning(GLMS_VEC3_ZERO, corner_at(points, i), corner_at(points, i + 1));
        reversed.list[i] = corner_at(points, -i);
    }
    return area < 0.0F ? reversed : *points;
}

// Whether a corner can be cut off without taking another with it.
static bool is_ear(const Points *points, int32_t index) {
    const vec3s before = corner_at(points, index - 1);
    const vec3s tip = corner_at(points, index);
    const vec3s after = corner_at(points, index + 1);
    bool clear = turning(before, tip, after) >= 0.0F;
    for (int32_t i = 2; clear && i < points->count - 1; i++) {
        const vec3s other = corner_at(points, index + i);
        clear = turning(before, tip, other) <= 0.0F || turning(tip, after, other) <= 0.0F ||
                turning(after, before, other) < 0.0F;
    }
    return clear;
}

// The ear with the shortest cut goes first, since a rasteriser pays for edges. Or -1.
static int32_t best_ear(const Points *points) {
    int32_t best = -1;
    float shortest = INFINITY;
    for (int32_t i = 0; i < points->count; i++) {
        const float cut = glms_vec3_distance(corner_at(points, i - 1), corner_at(points, i + 1));
        if (cut < shortest && is_ear(points, i)) {
            shortest = cut;
            best = i;
        }
    }
    return best;
}

static void fill_outline(const Node *node, Points points, float depth) {
    const MeshPen front = pen_moved(node_pen(node, 0), vector(0.0F, 0.0F, depth / 2));
    const MeshPen back = pen_moved(node_pen(node, 0), vector(0.0F, 0.0F, -depth / 2));
    while (points.count >= 3) {
        const int32_t ear = best_ear(&points);
        if (ear < 0) {
            node_require(node, points.count == 3, "outline", "crosses itself");
            return;
        }
        const vec2s before = glms_vec2(corner_at(&points, ear - 1));
        const vec2s tip = glms_vec2(corner_at(&points, ear));
        const vec2s after = glms_vec2(corner_at(&points, ear + 1));
        mesh_triangle(front, before, tip, after);
        if (depth > 0.0F) {
            mesh_triangle(back, after, tip, before);
        }
        points.count--;
        memmove(&points.list[ear], &points.list[ear + 1],
                (size_t)(points.count - ear) * sizeof(vec3s));
    }
}

void shape_outline(const Node *node) {
    const Points given = node_points(node, "outline", 3);
    const Points points = anticlockwise(&given);
    const float depth = node_number(node, "depth", 0.0F);
    fill_outline(node, points, depth);
    for (int32_t i = 0; depth > 0.0F && i < points.count; i++) {
        const vec3s from = corner_at(&points, i);
        const vec3s to = corner_at(&points, i + 1);
        const vec3s corners[] = {vector(from.x, from.y, depth / 2),
                                 vector(from.x, from.y, -depth / 2), vector(to.x, to.y, -depth / 2),
                                 vector(to.x, to.y, depth / 2)};
        mesh_panel(node_pen(node, 1), corners, 1, 1);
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

void venue_add_waves(MeshPen pen, float width, float height, int32_t crests) {
    const float body = height - 0.35F * width / (float)crests;
    mesh_surface(pen, 4 * crests, 1, wave_shape, &(Waves){width, height, (float)crests, body});
    mesh_board(pen, (Rect){-width / 2, 0.0F, width, body}, 3, 1);
}

void shape_waves(const Node *node) {
    const vec2s size = node_pair(node, "waves", point(1.0F, 1.0F));
    venue_add_waves(node_pen(node, 0), size.x, size.y, node_count(node, "crests", 8));
}
