#include "boardwalk/scene/bake.h"

void bake_light(Mesh *mesh, ExposureOf exposure_of, const void *room) {
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        Vertex *vertex = &mesh->vertices[i];
        if (vertex->paint.finish.glow == 0) {
            const Exposure exposure = exposure_of(room, vertex);
            const vec3s lit = glms_vec3_mul(color_to_linear(vertex->paint.color), exposure.light);
            vertex->paint.color = color_from_linear(glms_vec3_scale(lit, exposure.openness));
        }
    }
}

float bake_openness(vec3s normal, vec3s gaps, float reach, float shade) {
    float open = 1.0F;
    for (size_t axis = 0; axis < 3; axis++) {
        const float closeness = 1.0F - glm_smoothstep(0.0F, reach, gaps.raw[axis]);
        open *= 1.0F - shade * closeness * (1.0F - fabsf(normal.raw[axis]));
    }
    return open;
}
