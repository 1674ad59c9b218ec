// Triangle meshes, and the functions that build them from simple shapes.
#ifndef BOARDWALK_SCENE_MESH_H
#define BOARDWALK_SCENE_MESH_H

#include "boardwalk/base/viewport.h"
#include "boardwalk/scene/color.h"

#include <cglm/struct/mat4.h>
#include <cglm/struct/vec2.h>

#include <stddef.h>
#include <stdint.h>

// What one unit of a wooden vertex's uv measures, across and along the grain.
#define PLANK_WIDTH 0.3F
#define GRAIN_LENGTH 3.3F

typedef struct Finish {
    uint8_t gloss; // From matte to polished.
    uint8_t glow;  // 255 shines by itself: no lamp or shadow changes it.
    uint8_t grain; // How much wood grain shows, where the quality allows.
    // 255 is laid in planks, which cost the rasteriser nothing: they have no edges.
    uint8_t planked;
} Finish;

typedef struct Paint {
    Color color;
    Finish finish;
} Paint;

Paint paint_matte(Color color);
Paint paint_wood(Color color);
Paint paint_planks(Color color);
Paint paint_gloss(Color color);
Paint paint_glow(Color color);

typedef struct Vertex {
    vec3s position;
    vec3s normal;
    vec2s uv;
    Paint paint;
} Vertex;

typedef struct IndexSpan {
    size_t first;
    size_t end;
} IndexSpan;

// Zeroed is empty. Triangles are seen from the side on which they run anticlockwise.
typedef struct Mesh {
    Vertex *vertices;
    size_t vertex_count;
    size_t vertex_capacity;
    uint32_t *indices;
    size_t index_count;
    size_t index_capacity;
    uint32_t revision;
    IndexSpan wood; // From the first triangle of wood to the last.
    // Each column, row or segment that a shape asks for is cut this many more times. Shapes ask
    // for as few as a software rasteriser can afford; a GPU gets rounder curves and finer light.
    int32_t extra_cuts;
} Mesh;

void mesh_free(Mesh *mesh);

// Empties it, but keeps the memory.
void mesh_clear(Mesh *mesh);

// Adds a copy of `other`. The transform may stretch or mirror it.
void mesh_append(Mesh *mesh, const Mesh *other, mat4s transform);

// Makes every triangle face the other way.
void mesh_turn_over(Mesh *mesh);

// The mesh that shapes are added to, with their transform and paint. Passed by value: to draw
// elsewhere or in another paint, make another.
typedef struct MeshPen {
    Mesh *mesh;
    mat4s transform;
    Paint paint;
} MeshPen;

MeshPen pen_for(Mesh *mesh);
MeshPen pen_painted(MeshPen pen, Paint paint);
MeshPen pen_moved(MeshPen pen, vec3s offset);
MeshPen pen_turned(MeshPen pen, float degrees, vec3s axis);

// Fills in the position of the point at (u, v), each from 0 to 1, and may change its paint or uv.
typedef void (*SurfaceShape)(const void *context, float u, float v, Vertex *vertex);

// A smooth sheet, seen from the side on which u runs right and v up.
void mesh_surface(MeshPen pen, int32_t columns, int32_t rows, SurfaceShape shape,
                  const void *context);

// The same, with one cut fewer: it has no curve to be made rounder, and only its light gains.
void mesh_flat_surface(MeshPen pen, int32_t columns, int32_t rows, SurfaceShape shape,
                       const void *context);

// Fills a convex outline that lies in the plane z = 0, and faces +z. The outline runs anticlockwise
// along u, with v at 0. If it does not end where it began, a straight edge closes it.
void mesh_fill(MeshPen pen, int32_t segments, SurfaceShape outline, const void *context);

// A flat sheet between four corners, anticlockwise from the lower left. Baked light needs
// vertices, so it is cut into `columns` by `rows`. Grain and planks run along the pen's y.
void mesh_panel(MeshPen pen, const vec3s corners[4], int32_t columns, int32_t rows);

// Such a panel in the plane z = 0, facing +z. The area's y is its lower edge.
void mesh_board(MeshPen pen, Rect area, int32_t columns, int32_t rows);

// In the plane z = 0, facing +z.
void mesh_triangle(MeshPen pen, vec2s first, vec2s second, vec2s third);

// Facing +z, with a whole picture across it.
void mesh_disc(MeshPen pen, float radius, int32_t segments);

// The square around such a disc, with the same picture.
void mesh_square(MeshPen pen, float half_side);

// A ridge of trim that lies on the plane z = 0, and runs up from the origin.
void mesh_moulding(MeshPen pen, float length, float width, float depth, int32_t pieces);

// Spins an outline of (radius, height) points, from the bottom up, around the y axis.
void mesh_lathe(MeshPen pen, const vec2s *outline, size_t count, int32_t segments);

void mesh_sphere(MeshPen pen, float radius, int32_t segments);

// Open at both ends.
void mesh_tube(MeshPen pen, vec3s from, vec3s to, float radius, int32_t segments);

#endif
