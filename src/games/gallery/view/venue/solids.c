// Shapes with a thickness, and the sky.
#include "build.h"

#include "boardwalk/base/integer.h"

#include <cJSON.h>

#include <string.h>

static const char *const SIDE_NAMES[] = {"front", "right", "back", "left"};

// One level of a box: its corners, from the front left and on round to the right.
static vec3s box_corner(vec3s size, float inset, float y, size_t index) {
    const float x = size.x / 2 - inset;
    const float z = size.z / 2 - inset;
    return vector(index % 4 == 1 || index % 4 == 2 ? x : -x, y, index % 4 < 2 ? z : -z);
}

// The top takes the second paint. Its edges are bevelled.
void shape_box(const Node *node) {
    const vec3s size = node_vector(node, "box", GLMS_VEC3_ONE);
    const vec3s cuts = glms_vec3_maxv(node_vector(node, "cuts", GLMS_VEC3_ONE), GLMS_VEC3_ONE);
    const float bevel = node_number(node, "bevel", 0.0F);
    const char *omit = node_text(node, "omit", "");
    vec3s top[4];
    vec3s bottom[4];
    for (size_t i = 0; i < 4; i++) {
        top[i] = box_corner(size, bevel, size.y, i);
        bottom[3 - i] = box_corner(size, 0.0F, 0.0F, i);
        const vec3s left = box_corner(size, 0.0F, size.y - bevel, i);
        const vec3s right = box_corner(size, 0.0F, size.y - bevel, i + 1);
        const vec3s side[] = {bottom[3 - i], box_corner(size, 0.0F, 0.0F, i + 1), right, left};
        const vec3s edge[] = {left, right, box_corner(size, bevel, size.y, i + 1), top[i]};
        const int32_t columns = (int32_t)(i % 2 == 0 ? cuts.x : cuts.z);
        if (strstr(omit, SIDE_NAMES[i]) == NULL) {
            mesh_panel(node_pen(node, 0), side, columns, (int32_t)cuts.y);
        }
        if (bevel > 0.0F) {
            mesh_panel(node_pen(node, 1), edge, columns, 1);
        }
    }
    if (strstr(omit, "top") == NULL) {
        mesh_board(
            pen_turned(pen_moved(node_pen(node, 1), vector(0.0F, size.y, 0.0F)), -90.0F, GLMS_XUP),
            rect_around(0.0F, 0.0F, 2.0F * top[1].x, 2.0F * top[1].z), (int32_t)cuts.x,
            (int32_t)cuts.z);
    }
    if (strstr(omit, "bottom") == NULL) {
        mesh_panel(node_pen(node, 0), bottom, (int32_t)cuts.x, (int32_t)cuts.z);
    }
}

// At low quality it is flat.
void shape_moulding(const Node *node) {
    const vec3s size = node_vector(node, "moulding", GLMS_VEC3_ONE);
    const int32_t cuts = node_count(node, "cuts", 1);
    if (node->builder->venue->quality == QUALITY_LOW) {
        mesh_board(node_pen(node, 0), (Rect){-size.x / 2, 0.0F, size.x, size.y}, 1, cuts);
    } else {
        mesh_moulding(node_pen(node, 0), size.y, size.x, size.z, cuts);
    }
}

// Part of a cone about the y axis. Its ends are (radius, height).
typedef struct Band {
    vec2s bottom;
    vec2s top;
    vec2s arc; // Degrees, from +z towards +x.
    Color bottom_color;
    Color top_color;
} Band;

static void band_shape(const void *context, float u, float v, Vertex *vertex) {
    const Band *band = context;
    const vec2s at = glms_vec2_lerp(band->bottom, band->top, v);
    const float angle = glm_rad(glm_lerp(band->arc.x, band->arc.y, u));
    vertex->position = vector(at.x * sinf(angle), at.y, at.x * cosf(angle));
    vertex->uv =
        point(angle * fmaxf(band->bottom.x, band->top.x) / PLANK_WIDTH, at.y / GRAIN_LENGTH);
    vertex->paint.color = color_mix(band->bottom_color, band->top_color, v);
}

// The paints go round it if it has stripes, and otherwise up it.
void shape_lathe(const Node *node) {
    const Points points = node_points(node, "lathe", 2);
    const vec2s arc = node_pair(node, "arc", point(0.0F, 360.0F));
    const int32_t stripes = node_count(node, "stripes", 1);
    const int32_t sides = int_max(node_count(node, "sides", 8) / stripes, 1);
    const float each = (arc.y - arc.x) / (float)stripes;
    for (int32_t stripe = 0; stripe < stripes; stripe++) {
        for (int32_t i = 0; i + 1 < points.count; i++) {
            const MeshPen pen = node_pen(node, stripes > 1 ? stripe : i);
            const Band band = {
                glms_vec2(points.list[i]), glms_vec2(points.list[i + 1]),
                point(arc.x + each * (float)stripe, arc.x + each * (float)(stripe + 1)),
                pen.paint.color, pen.paint.color};
            mesh_surface(pen, sides, 1, band_shape, &band);
        }
    }
}

void shape_sphere(const Node *node) {
    mesh_sphere(node_pen(node, 0), node_number(node, "sphere", 1.0F),
                int_max(node_count(node, "sides", 8), 4));
}

void shape_tube(const Node *node) {
    const Points points = node_points(node, "tube", 2);
    for (int32_t i = 0; i + 1 < points.count; i++) {
        mesh_tube(node_pen(node, i), points.list[i], points.list[i + 1],
                  node_number(node, "radius", 0.05F), node_count(node, "sides", 4));
    }
}

// A dome that is seen from inside. Each stop is an elevation in degrees and a colour, going up.
void shape_sky(const Node *node) {
    const float radius = node_number(node, "radius", 180.0F);
    const vec2s arc = node_pair(node, "arc", point(-180.0F, 180.0F));
    const cJSON *stops = node_field(node, "sky");
    Band band = {.arc = point(180.0F - arc.x, 180.0F - arc.y)};
    for (int32_t i = 0; i < cJSON_GetArraySize(stops); i++) {
        const cJSON *stop = cJSON_GetArrayItem(stops, i);
        const double degrees = cJSON_GetNumberValue(cJSON_GetArrayItem(stop, 0));
        if (!node_require(node, fabs(degrees) <= 90.0, "sky", "needs elevations from -90 to 90")) {
            return;
        }
        const float elevation = glm_rad((float)degrees);
        band.top = point(radius * cosf(elevation), radius * sinf(elevation));
        band.top_color = node_read_paint(node, "sky", cJSON_GetArrayItem(stop, 1)).color;
        if (i > 0) {
            mesh_surface(pen_painted(node_pen(node, 0), paint_glow(COLOR_WHITE)),
                         node_count(node, "sides", 12), 1, band_shape, &band);
        }
        band.bottom = band.top;
        band.bottom_color = band.top_color;
    }
}
