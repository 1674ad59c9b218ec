#include "boardwalk/scene/mesh.h"

#include "boardwalk/base/memory.h"

#define TAU (2.0F * GLM_PIf)

static void panel_shape(const void *context, float u, float v, Vertex *vertex) {
    const vec3s *corners = context;
    vertex->position = vector_between(vector_between(corners[0], corners[1], u),
                                      vector_between(corners[3], corners[2], u), v);
    const vec3s at = vertex->position;
    vertex->uv = (vec2s){{(at.x + at.z) / PLANK_WIDTH, at.y / GRAIN_LENGTH}};
}

void mesh_panel(MeshPen pen, const vec3s corners[4], int32_t columns, int32_t rows) {
    mesh_flat_surface(pen, columns, rows, panel_shape, corners);
}

void mesh_board(MeshPen pen, Rect area, int32_t columns, int32_t rows) {
    const float right = area.x + area.width;
    const float top = area.y + area.height;
    const vec3s corners[] = {vector(area.x, area.y, 0.0F), vector(right, area.y, 0.0F),
                             vector(right, top, 0.0F), vector(area.x, top, 0.0F)};
    mesh_panel(pen, corners, columns, rows);
}

void mesh_triangle(MeshPen pen, vec2s first, vec2s second, vec2s third) {
    const vec3s tip = vector(third.x, third.y, 0.0F);
    const vec3s corners[] = {vector(first.x, first.y, 0.0F), vector(second.x, second.y, 0.0F), tip,
                             tip};
    mesh_panel(pen, corners, 1, 1);
}

static void circle_outline(const void *context, float u, float v, Vertex *vertex) {
    (void)v;
    const float radius = *(const float *)context;
    // Wrapped, so that the last point is exactly the first.
    const float angle = TAU * fmodf(u, 1.0F);
    vertex->position = vector(radius * cosf(angle), radius * sinf(angle), 0.0F);
    vertex->uv = (vec2s){{0.5F + 0.5F * cosf(angle), 0.5F - 0.5F * sinf(angle)}};
}

void mesh_disc(MeshPen pen, float radius, int32_t segments) {
    mesh_fill(pen, segments, circle_outline, &radius);
}

static void square_shape(const void *context, float u, float v, Vertex *vertex) {
    const float side = 2.0F * *(const float *)context;
    vertex->position = vector(side * (u - 0.5F), side * (v - 0.5F), 0.0F);
    vertex->uv = (vec2s){{u, 1.0F - v}};
}

void mesh_square(MeshPen pen, float half_side) {
    mesh_surface(pen, 1, 1, square_shape, &half_side);
}

void mesh_moulding(MeshPen pen, float length, float width, float depth, int32_t pieces) {
    const vec2s section[] = {{{-width / 2, 0.0F}}, {{0.0F, depth}}, {{width / 2, 0.0F}}};
    for (const vec2s *edge = section; edge + 1 < section + COUNT_OF(section); edge++) {
        const vec3s corners[] = {
            vector(edge[0].x, 0.0F, edge[0].y),
            vector(edge[1].x, 0.0F, edge[1].y),
            vector(edge[1].x, length, edge[1].y),
            vector(edge[0].x, length, edge[0].y),
        };
        mesh_panel(pen, corners, 1, pieces);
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

void mesh_lathe(MeshPen pen, const vec2s *outline, size_t count, int32_t segments) {
    mesh_surface(pen, segments, (int32_t)count - 1, lathe_shape, &(Outline){outline, count});
}

static void sphere_shape(const void *context, float u, float v, Vertex *vertex) {
    const float radius = *(const float *)context;
    vertex->position = around_y(radius * sinf(v * GLM_PIf), -radius * cosf(v * GLM_PIf), u);
}

void mesh_sphere(MeshPen pen, float radius, int32_t segments) {
    mesh_surface(pen, segments, segments / 2, sphere_shape, &radius);
}

void mesh_tube(MeshPen pen, vec3s from, vec3s to, float radius, int32_t segments) {
    const vec3s along = glms_vec3_sub(to, from);
    const vec3s normal = glms_vec3_cross(GLMS_YUP, along);
    const vec3s axis = glms_vec3_norm(normal) > 1e-5F ? normal : GLMS_XUP;
    const MeshPen aligned =
        pen_turned(pen_moved(pen, from), glm_deg(glms_vec3_angle(GLMS_YUP, along)), axis);
    const vec2s outline[] = {{{radius, 0.0F}}, {{radius, glms_vec3_norm(along)}}};
    mesh_lathe(aligned, outline, 2, segments);
}
