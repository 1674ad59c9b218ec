#include "boardwalk/scene/mesh.h"

#include "boardwalk/base/integer.h"
#include "boardwalk/base/memory.h"
#include "boardwalk/scene/revision.h"

#include <cglm/struct/affine.h>
#include <cglm/struct/mat3.h>

#include <stdlib.h>

Paint paint_matte(Color color) {
    return (Paint){color, {.gloss = 20}};
}

Paint paint_wood(Color color) {
    return (Paint){color, {.gloss = 50, .grain = 255}};
}

Paint paint_planks(Color color) {
    Paint paint = paint_wood(color);
    paint.finish.planked = 255;
    return paint;
}

Paint paint_gloss(Color color) {
    return (Paint){color, {.gloss = 255}};
}

Paint paint_glow(Color color) {
    return (Paint){color, {.glow = 255}};
}

void mesh_free(Mesh *mesh) {
    free(mesh->vertices);
    free(mesh->indices);
    *mesh = (Mesh){0};
}

void mesh_clear(Mesh *mesh) {
    mesh->vertex_count = 0;
    mesh->index_count = 0;
    mesh->wood = (IndexSpan){0};
    mesh->revision = revision_next();
}

static void reverse_triangles(Mesh *mesh, size_t first_index) {
    for (size_t i = first_index; i < mesh->index_count; i += 3) {
        const uint32_t second = mesh->indices[i + 1];
        mesh->indices[i + 1] = mesh->indices[i + 2];
        mesh->indices[i + 2] = second;
    }
}

void mesh_append(Mesh *mesh, const Mesh *other, mat4s transform) {
    const size_t first_vertex = mesh->vertex_count;
    const size_t first_index = mesh->index_count;
    const mat3s linear = glms_mat4_pick3(transform);
    const mat3s for_normals = glms_mat3_transpose(glms_mat3_inv(linear));
    for (size_t i = 0; i < other->vertex_count; i++) {
        Vertex vertex = other->vertices[i];
        vertex.position = glms_mat4_mulv3(transform, vertex.position, 1.0F);
        vertex.normal = glms_vec3_normalize(glms_mat3_mulv(for_normals, vertex.normal));
        MEMORY_APPEND(mesh->vertices, mesh->vertex_count, mesh->vertex_capacity, vertex);
    }
    for (size_t i = 0; i < other->index_count; i++) {
        MEMORY_APPEND(mesh->indices, mesh->index_count, mesh->index_capacity,
                      (uint32_t)first_vertex + other->indices[i]);
    }
    if (glms_mat3_det(linear) < 0.0F) {
        reverse_triangles(mesh, first_index);
    }
    if (other->wood.end > 0) {
        mesh->wood.first = mesh->wood.end == 0 ? first_index + other->wood.first : mesh->wood.first;
        mesh->wood.end = first_index + other->wood.end;
    }
    mesh->revision = revision_next();
}

void mesh_turn_over(Mesh *mesh) {
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        mesh->vertices[i].normal = glms_vec3_negate(mesh->vertices[i].normal);
    }
    reverse_triangles(mesh, 0);
    mesh->revision = revision_next();
}

MeshPen pen_for(Mesh *mesh) {
    return (MeshPen){mesh, glms_mat4_identity(), paint_matte(COLOR_WHITE)};
}

MeshPen pen_painted(MeshPen pen, Paint paint) {
    pen.paint = paint;
    return pen;
}

MeshPen pen_moved(MeshPen pen, vec3s offset) {
    pen.transform = glms_translate(pen.transform, offset);
    return pen;
}

MeshPen pen_turned(MeshPen pen, float degrees, vec3s axis) {
    pen.transform = glms_rotate(pen.transform, glm_rad(degrees), axis);
    return pen;
}

static void add_vertex(MeshPen pen, Vertex vertex) {
    Mesh *mesh = pen.mesh;
    vertex.position = glms_mat4_mulv3(pen.transform, vertex.position, 1.0F);
    vertex.normal = glms_vec3_normalize(glms_mat4_mulv3(pen.transform, vertex.normal, 0.0F));
    MEMORY_APPEND(mesh->vertices, mesh->vertex_count, mesh->vertex_capacity, vertex);
}

// Leaves out the slivers where a sheet closes to a point, such as a sphere's poles.
static void add_triangle(Mesh *mesh, size_t first, size_t second, size_t third) {
    const vec3s corner = mesh->vertices[first].position;
    const vec3s area = glms_vec3_cross(glms_vec3_sub(mesh->vertices[second].position, corner),
                                       glms_vec3_sub(mesh->vertices[third].position, corner));
    if (glms_vec3_norm(area) < 1e-7F) {
        return;
    }
    mesh->indices = memory_reserve(mesh->indices, &mesh->index_capacity, mesh->index_count + 3,
                                   sizeof *mesh->indices);
    mesh->indices[mesh->index_count++] = (uint32_t)first;
    mesh->indices[mesh->index_count++] = (uint32_t)second;
    mesh->indices[mesh->index_count++] = (uint32_t)third;
    if (mesh->vertices[first].paint.finish.grain > 0) {
        mesh->wood.first = mesh->wood.end == 0 ? mesh->index_count - 3 : mesh->wood.first;
        mesh->wood.end = mesh->index_count;
    }
    mesh->revision = revision_next();
}

static int32_t refined(MeshPen pen, int32_t pieces) {
    return pieces * (1 + pen.mesh->extra_cuts);
}

void mesh_fill(MeshPen pen, int32_t segments, SurfaceShape outline, const void *context) {
    segments = refined(pen, segments);
    const size_t first = pen.mesh->vertex_count;
    for (int32_t i = 0; i <= segments; i++) {
        Vertex vertex = {.normal = GLMS_ZUP, .paint = pen.paint};
        outline(context, (float)i / (float)segments, 0.0F, &vertex);
        add_vertex(pen, vertex);
    }
    // Clipping every other corner, round after round, keeps edges short. A fan's would all be long.
    const size_t count = (size_t)segments + 1;
    for (size_t step = 1; step < count; step *= 2) {
        for (size_t i = 0; i + step < count; i += 2 * step) {
            const size_t next = i + 2 * step < count ? i + 2 * step : 0;
            add_triangle(pen.mesh, first + i, first + i + step, first + next);
        }
    }
}

static vec3s point_on(SurfaceShape shape, const void *context, float u, float v) {
    Vertex vertex = {0};
    shape(context, glm_clamp_zo(u), glm_clamp_zo(v), &vertex);
    return vertex.position;
}

static vec3s normal_on(SurfaceShape shape, const void *context, float u, float v) {
    const float step = 0.01F;
    // Just inside the edge, since an edge that closes to a point has no direction.
    const float inner = glm_clamp(v, step, 1.0F - step);
    const vec3s across = glms_vec3_sub(point_on(shape, context, u + step, inner),
                                       point_on(shape, context, u - step, inner));
    const vec3s up = glms_vec3_sub(point_on(shape, context, u, inner + step),
                                   point_on(shape, context, u, inner - step));
    return glms_vec3_cross(glms_vec3_scale(across, 1e4F), glms_vec3_scale(up, 1e4F));
}

static void add_grid(MeshPen pen, int32_t columns, int32_t rows, SurfaceShape shape,
                     const void *context) {
    const size_t first = pen.mesh->vertex_count;
    for (int32_t row = 0; row <= rows; row++) {
        for (int32_t column = 0; column <= columns; column++) {
            const float u = (float)column / (float)columns;
            const float v = (float)row / (float)rows;
            Vertex vertex = {.normal = normal_on(shape, context, u, v), .paint = pen.paint};
            shape(context, u, v, &vertex);
            add_vertex(pen, vertex);
        }
    }
    const size_t stride = (size_t)columns + 1;
    for (size_t row = 0; row < (size_t)rows; row++) {
        for (size_t column = 0; column < (size_t)columns; column++) {
            const size_t corner = first + row * stride + column;
            add_triangle(pen.mesh, corner, corner + 1, corner + stride + 1);
            add_triangle(pen.mesh, corner, corner + stride + 1, corner + stride);
        }
    }
}

void mesh_surface(MeshPen pen, int32_t columns, int32_t rows, SurfaceShape shape,
                  const void *context) {
    add_grid(pen, refined(pen, columns), refined(pen, rows), shape, context);
}

void mesh_flat_surface(MeshPen pen, int32_t columns, int32_t rows, SurfaceShape shape,
                       const void *context) {
    const int32_t parts = int_max(pen.mesh->extra_cuts, 1);
    add_grid(pen, parts * columns, parts * rows, shape, context);
}
