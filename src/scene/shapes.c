#include "boardwalk/scene/mesh.h"

#include <cglm/struct/affine.h>

#define TAU (2.0F * GLM_PIf)

// How many times the grain picture repeats in one unit, across the wood and along it.
#define GRAIN_ACROSS 1.1F
#define GRAIN_ALONG 0.3F

static void panel_shape(const void *context, float u, float v, Vertex *vertex) {
    const vec3s *corners = context;
    vertex->position = vector_between(vector_between(corners[0], corners[1], u),
                                      vector_between(corners[3], corners[2], u), v);
    // Starting from the corner's place gives each plank its own part of the picture.
    const float start = 3.7F * (corners[0].x + corners[0].y + corners[0].z);
    vertex->uv = (vec2s){{
        start + u * GRAIN_ACROSS * glms_vec3_distance(corners[0], corners[1]),
        start + v * GRAIN_ALONG * glms_vec3_distance(corners[1], corners[2]),
    }};
}

void mesh_panel(Pen pen, const vec3s corners[4], int32_t columns, int32_t rows) {
    mesh_surface(pen, columns, rows, panel_shape, corners);
}

void mesh_triangle(Pen pen, vec2s first, vec2s second, vec2s third) {
    const vec3s tip = vector(third.x, third.y, 0.0F);
    const vec3s corners[] = {vector(first.x, first.y, 0.0F), vector(second.x, second.y, 0.0F), tip,
                             tip};
    mesh_panel(pen, corners, 1, 1);
}

static void disc_shape(const void *context, float u, float v, Vertex *vertex) {
    const float radius = *(const float *)context;
    const float x = cosf(u * TAU) * (1.0F - v);
    const float y = sinf(u * TAU) * (1.0F - v);
    vertex->position = vector(x * radius, y * radius, 0.0F);
    vertex->uv = (vec2s){{0.5F + 0.5F * x, 0.5F - 0.5F * y}};
}

void mesh_disc(Pen pen, float radius, int32_t segments) {
    mesh_surface(pen, segments, 1, disc_shape, &radius);
}

// A beam along y, centred on the origin.
static void upright_beam(Pen pen, vec3s half, float bevel, int32_t pieces) {
    const float x = half.x;
    const float z = half.z;
    const vec2s section[8] = {
        {{bevel - x, z}},  {{x - bevel, z}},  {{x, z - bevel}},  {{x, bevel - z}},
        {{x - bevel, -z}}, {{bevel - x, -z}}, {{-x, bevel - z}}, {{-x, z - bevel}},
    };
    vec3s low[8];
    vec3s high[8];
    for (size_t i = 0; i < 8; i++) {
        low[i] = vector(section[i].x, -half.y, section[i].y);
        high[i] = vector(section[i].x, half.y, section[i].y);
    }
    for (size_t i = 0; i < 8; i++) {
        const size_t next = (i + 1) % 8;
        mesh_panel(pen, (vec3s[]){low[i], low[next], high[next], high[i]}, 1, pieces);
    }
    for (size_t i = 1; i < 7; i += 2) {
        mesh_panel(pen, (vec3s[]){high[0], high[i], high[i + 1], high[i + 2]}, 1, 1);
        mesh_panel(pen, (vec3s[]){low[0], low[i + 2], low[i + 1], low[i]}, 1, 1);
    }
}

void mesh_beam(Pen pen, vec3s low, vec3s high, float bevel, int32_t pieces) {
    const vec3s half = glms_vec3_scale(glms_vec3_sub(high, low), 0.5F);
    const Pen centred = pen_moved(pen, glms_vec3_add(low, half));
    if (half.x > half.y && half.x > half.z) {
        upright_beam(pen_turned(centred, 90.0F, GLMS_ZUP), vector(half.y, half.x, half.z), bevel,
                     pieces);
    } else if (half.z > half.y) {
        upright_beam(pen_turned(centred, 90.0F, GLMS_XUP), vector(half.x, half.z, half.y), bevel,
                     pieces);
    } else {
        upright_beam(centred, half, bevel, pieces);
    }
}

typedef struct Outline {
    const vec2s *points;
    size_t count;
} Outline;

static vec3s around_y(float radius, float height, float u) {
    return vector(radius * sinf(u * TAU), height, radius * cosf(u * TAU));
}

static void lathe_shape(const void *context, float u, float v, Vertex *vertex) {
    const Outline *outline = context;
    const float along = v * (float)(outline->count - 1);
    const size_t index = (size_t)fminf(along, (float)(outline->count - 2));
    const vec2s point =
        glms_vec2_lerp(outline->points[index], outline->points[index + 1], along - (float)index);
    vertex->position = around_y(point.x, point.y, u);
}

void mesh_lathe(Pen pen, const vec2s *outline, size_t count, int32_t segments) {
    mesh_surface(pen, segments, (int32_t)count - 1, lathe_shape, &(Outline){outline, count});
}

static void sphere_shape(const void *context, float u, float v, Vertex *vertex) {
    const float radius = *(const float *)context;
    vertex->position = around_y(radius * sinf(v * GLM_PIf), -radius * cosf(v * GLM_PIf), u);
}

void mesh_sphere(Pen pen, float radius, int32_t segments) {
    mesh_surface(pen, segments, segments / 2, sphere_shape, &radius);
}

void mesh_tube(Pen pen, vec3s from, vec3s to, float radius, int32_t segments) {
    const vec3s along = glms_vec3_sub(to, from);
    const vec3s normal = glms_vec3_cross(GLMS_YUP, along);
    const vec3s axis = glms_vec3_norm(normal) > 1e-5F ? normal : GLMS_XUP;
    const Pen aligned =
        pen_turned(pen_moved(pen, from), glm_deg(glms_vec3_angle(GLMS_YUP, along)), axis);
    const vec2s outline[] = {{{radius, 0.0F}}, {{radius, glms_vec3_norm(along)}}};
    mesh_lathe(aligned, outline, 2, segments);
}
