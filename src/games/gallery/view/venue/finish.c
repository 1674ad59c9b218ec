// What can be done to any shape once it is drawn: fading, roughening, faceting and turning over.
#include "build.h"

#include "boardwalk/sim/random.h"

#include <float.h>

typedef enum Faces {
    FACES_FRONT,
    FACES_BACK,
    FACES_BOTH,
} Faces;

Volume bounds_of(const Mesh *mesh) {
    Volume bounds = {glms_vec3_broadcast(INFINITY), glms_vec3_broadcast(-INFINITY)};
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        bounds.low = glms_vec3_minv(bounds.low, mesh->vertices[i].position);
        bounds.high = glms_vec3_maxv(bounds.high, mesh->vertices[i].position);
    }
    return bounds;
}

// Along an axis, or else out from the origin.
static float measure(const Vertex *vertex, uint32_t axis) {
    return axis < 3 ? vertex->position.raw[axis] : glms_vec3_norm(vertex->position);
}

static void fade(const Node *node, Mesh *mesh) {
    static const char *const AXES[] = {"x", "y", "z", "out", NULL};
    const Color far = color_shade(node_color(node, "fade", COLOR_WHITE), node->shade);
    const uint32_t axis = node_choice(node, "fade_along", AXES, 1);
    float low = INFINITY;
    float high = -INFINITY;
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        low = fminf(low, measure(&mesh->vertices[i], axis));
        high = fmaxf(high, measure(&mesh->vertices[i], axis));
    }
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        Vertex *at = &mesh->vertices[i];
        const float share = (measure(at, axis) - low) / fmaxf(high - low, FLT_EPSILON);
        at->paint.color = color_mix(at->paint.color, far, share);
    }
}

// Vertices that share a place get the same numbers, so that no seam opens.
static Random random_at(vec3s place) {
    Random random = {0};
    for (size_t axis = 0; axis < 3; axis++) {
        random.state = random_next(&random) + (uint64_t)lroundf(place.raw[axis] * 37.3F + 0.21F);
    }
    return random;
}

static void roughen(const Node *node, Mesh *mesh) {
    const vec3s rough = node_vector(node, "rough", GLMS_VEC3_ZERO);
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        Vertex *at = &mesh->vertices[i];
        Random random = random_at(node_locate(node, at->position));
        for (size_t axis = 0; axis < 3; axis++) {
            at->position.raw[axis] += rough.raw[axis] * random_between(&random, -1.0F, 1.0F);
        }
    }
}

// Gives each triangle corners of its own, which face its way.
static void facet(Mesh *mesh) {
    Mesh smooth = {0};
    mesh_append(&smooth, mesh, glms_mat4_identity());
    mesh->vertex_count = 0;
    for (size_t i = 0; i < mesh->index_count; i++) {
        const uint32_t *corners = &smooth.indices[i - i % 3];
        const vec3s first = smooth.vertices[corners[0]].position;
        Vertex vertex = smooth.vertices[smooth.indices[i]];
        vertex.normal = glms_vec3_cross(glms_vec3_sub(smooth.vertices[corners[1]].position, first),
                                        glms_vec3_sub(smooth.vertices[corners[2]].position, first));
        mesh->indices[i] = (uint32_t)i;
        MEMORY_APPEND(mesh->vertices, mesh->vertex_count, mesh->vertex_capacity, vertex);
    }
    mesh_free(&smooth);
}

// Each run of `together` vertices is shaded alike.
static void mottle(const Node *node, Mesh *mesh, size_t together) {
    const float amount = node_number(node, "mottle", 0.0F);
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        const Vertex *run = &mesh->vertices[i - i % together];
        const vec3s middle = vector_between(run[0].position, run[together - 1].position, 0.4F);
        Random random = random_at(node_locate(node, middle));
        Color *color = &mesh->vertices[i].paint.color;
        *color = color_shade(*color, 1.0F + random_between(&random, -amount, amount));
    }
}

static void add_ground(const Node *node) {
    VolumeList *grounds = &node->builder->venue->grounds;
    Mesh placed = {0};
    mesh_append(&placed, &node->builder->shape, node->transform);
    MEMORY_APPEND(grounds->items, grounds->count, grounds->capacity, bounds_of(&placed));
    mesh_free(&placed);
}

void finish_shape(const Node *node) {
    static const char *const FACES[] = {"front", "back", "both", NULL};
    Mesh *shape = &node->builder->shape;
    if (shape->vertex_count == 0) {
        return;
    }
    if (node_field(node, "fade") != NULL) {
        fade(node, shape);
    }
    roughen(node, shape);
    if (node_flag(node, "facets")) {
        facet(shape);
    }
    mottle(node, shape, node_flag(node, "facets") ? 3 : 1);
    if (node_flag(node, "ground")) {
        add_ground(node);
    }
    const size_t section = parts_section(node);
    Mesh *mesh = &node->builder->venue->sections[section].mesh;
    const Faces faces = (Faces)node_choice(node, "faces", FACES, FACES_FRONT);
    if (faces != FACES_BACK) {
        mesh_append(mesh, shape, node->transform);
    }
    if (faces != FACES_FRONT) {
        mesh_turn_over(shape);
        mesh_append(mesh, shape, node->transform);
    }
    mesh_clear(shape);
}
