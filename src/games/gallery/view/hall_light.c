#include "hall.h"

#define LAMP_LIGHT vector(1.0F, 0.74F, 0.44F)
#define DUSK_LIGHT vector(0.17F, 0.17F, 0.28F)
// Keeps a surface that is right beside a lamp from burning out.
#define LAMP_SOFTNESS 0.9F
#define CORNER_REACH 1.1F
#define CORNER_SHADE 0.5F

// How much of the room a surface can see: less where it runs into another.
static float openness(const Vertex *vertex) {
    const vec3s at = vertex->position;
    const vec3s facing = glms_vec3_abs(vertex->normal);
    const float counter_middle = (COUNTER_FAR_Z + COUNTER_NEAR_Z) / 2;
    const float to_counter = at.y < 0.01F ? fabsf(at.z - counter_middle) : CORNER_REACH;
    const vec3s gaps = vector(HALL_SIDE_X - fabsf(at.x), fminf(at.y, HALL_TOP - at.y),
                              fminf(fminf(at.z - HALL_BACK_Z, HALL_REAR_Z - at.z), to_counter));
    float open = 1.0F;
    for (size_t axis = 0; axis < 3; axis++) {
        const float closeness = 1.0F - glm_smoothstep(0.0F, CORNER_REACH, gaps.raw[axis]);
        open *= 1.0F - CORNER_SHADE * closeness * (1.0F - facing.raw[axis]);
    }
    return open;
}

static float lamplight(const Hall *hall, const Vertex *vertex) {
    float sum = 0.0F;
    for (size_t i = 0; i < hall->lamp_count; i++) {
        const vec3s offset = glms_vec3_sub(hall->lamps[i].position, vertex->position);
        // Some of it arrives by way of the other walls, whichever way the surface faces.
        const float facing =
            0.2F + 0.8F * fmaxf(glms_vec3_dot(glms_vec3_normalize(offset), vertex->normal), 0.0F);
        sum += hall->lamps[i].power * facing / (LAMP_SOFTNESS + glms_vec3_norm2(offset));
    }
    // Bright places level off, rather than clip and lose their colour.
    return 1.25F * (1.0F - expf(-sum / 1.25F));
}

// Polished things catch a highlight from above, as seen from where the player stands.
static float sheen(const Vertex *vertex) {
    const float facing = fmaxf(glms_vec3_dot(vertex->normal, vector(0.0F, 0.7F, 0.7F)), 0.0F);
    const float gloss = (float)vertex->paint.finish.gloss / 255.0F;
    return gloss * gloss * powf(facing, 6.0F);
}

void hall_bake(const Hall *hall, Mesh *mesh) {
    for (Vertex *vertex = mesh->vertices; vertex < mesh->vertices + mesh->vertex_count; vertex++) {
        if (vertex->paint.finish.glow == 0) {
            const vec3s light =
                vector_step(DUSK_LIGHT, LAMP_LIGHT, lamplight(hall, vertex) + sheen(vertex));
            const vec3s lit = glms_vec3_mul(color_to_linear(vertex->paint.color), light);
            vertex->paint.color = color_from_linear(glms_vec3_scale(lit, openness(vertex)));
        }
    }
}
