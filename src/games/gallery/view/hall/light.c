// Bakes the lamps' light into the hall's vertices.
#include "hall.h"

#include "boardwalk/scene/bake.h"

#define LAMP_LIGHT vector(1.0F, 0.74F, 0.44F)
#define DUSK_LIGHT vector(0.17F, 0.17F, 0.28F)
// Keeps a surface that is right beside a lamp from burning out.
#define LAMP_SOFTNESS 0.9F
#define CORNER_REACH 1.1F
#define CORNER_SHADE 0.5F

static float openness(const Vertex *vertex) {
    const vec3s at = vertex->position;
    const float counter_middle = (COUNTER_FAR_Z + COUNTER_NEAR_Z) / 2;
    const float to_counter = at.y < 0.01F ? fabsf(at.z - counter_middle) : CORNER_REACH;
    const vec3s gaps = vector(HALL_SIDE_X - fabsf(at.x), fminf(at.y, HALL_TOP - at.y),
                              fminf(fminf(at.z - HALL_BACK_Z, HALL_REAR_Z - at.z), to_counter));
    return bake_openness(vertex->normal, gaps, CORNER_REACH, CORNER_SHADE);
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

static Exposure exposure_of(const void *hall, const Vertex *vertex) {
    return (Exposure){vector_step(DUSK_LIGHT, LAMP_LIGHT, lamplight(hall, vertex) + sheen(vertex)),
                      openness(vertex)};
}

void hall_bake(const Hall *hall, Mesh *mesh) {
    bake_light(mesh, exposure_of, hall);
}
