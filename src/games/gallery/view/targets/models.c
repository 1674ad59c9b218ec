// The meshes that looks are painted on.
#include "looks.h"

#include "../../rules/stage/spline.h"

#include <string.h>

enum {
    MAX_OUTLINE_POINTS = 16,
    PLATE_SEGMENTS = 24,
    HALF_TURN_SEGMENTS = 6,
};

// Both faces read the right way round. At low quality the shader cuts a square round.
static void add_plate(MeshPen pen) {
    for (int32_t side = 0; side < 2; side++) {
        const MeshPen face = pen_moved(pen_turned(pen, 180.0F * (float)side, GLMS_YUP), GLMS_ZUP);
        if (pen.mesh->extra_cuts == 0) {
            mesh_square(face, 1.0F);
        } else {
            mesh_disc(face, 1.0F, PLATE_SEGMENTS);
        }
    }
}

static void add_box(MeshPen pen) {
    for (int32_t side = 0; side < 6; side++) {
        const MeshPen turned = side < 4 ? pen_turned(pen, 90.0F * (float)side, GLMS_YUP)
                                        : pen_turned(pen, side == 4 ? 90.0F : -90.0F, GLMS_XUP);
        mesh_square(pen_moved(turned, GLMS_ZUP), 1.0F);
    }
}

// Points of (radius, height), from the bottom up.
typedef struct Outline {
    const char *name;
    vec3s points[MAX_OUTLINE_POINTS];
    int32_t count;
} Outline;

static void read_outline(Archive *archive, void *context) {
    Outline *outline = context;
    archive_open_list(archive, outline->name, &outline->count, 2, MAX_OUTLINE_POINTS);
    for (vec3s *point = outline->points; point < outline->points + outline->count; point++) {
        int32_t count = 0;
        archive_open_list(archive, NULL, &count, 2, 2);
        archive_float(archive, NULL, &point->x, 0.0F, 2.0F);
        archive_float(archive, NULL, &point->y, -2.0F, 2.0F);
        archive_close(archive);
    }
    archive_close(archive);
}

// The front half, with the picture across it. The picture's very edge is left out, since it is
// blended with the next cell.
static void half_turn_shape(const void *context, float u, float v, Vertex *vertex) {
    const Outline *outline = context;
    const vec3s at = spline_point(outline->points, outline->count, v * (float)(outline->count - 1));
    vertex->position = vector(-at.x * cosf(GLM_PIf * u), at.y, at.x * sinf(GLM_PIf * u));
    vertex->uv = point(glm_lerp(0.03F, 0.97F, u), glm_clamp(0.5F - 0.5F * at.y, 0.02F, 0.98F));
}

// A repeated point is a sharp edge, and so parts the outline into runs that are shaded apart.
static void add_turned(MeshPen pen, const char *name) {
    Outline whole = {.name = name};
    Outline run = {0};
    Error error;
    if (!archive_read_asset("assets/gallery/outlines.json", read_outline, &whole, &error)) {
        fatal("%s", error.message);
    }
    for (int32_t i = 0; i < whole.count; i++) {
        run.points[run.count++] = whole.points[i];
        if (i + 1 == whole.count || glms_vec3_eqv(whole.points[i], whole.points[i + 1])) {
            for (int32_t half = 0; half < 2 && run.count > 1; half++) {
                mesh_surface(pen_turned(pen, 180.0F * (float)half, GLMS_YUP), HALF_TURN_SEGMENTS,
                             run.count - 1, half_turn_shape, &run);
            }
            run.count = 0;
        }
    }
}

LookModel look_model_build(MeshPen pen, const char *name) {
    if (strcmp(name, "flat") == 0) {
        return LOOK_FLAT;
    }
    if (strcmp(name, "plate") == 0) {
        add_plate(pen_for(pen.mesh));
        return LOOK_PLATE;
    }
    if (strcmp(name, "box") == 0) {
        add_box(pen);
    } else {
        add_turned(pen, name);
    }
    return LOOK_SOLID;
}
