// A firework that goes off again and again. It is a function of the time, and keeps no state.
#include "build.h"

#include "boardwalk/sim/random.h"

#define CYCLE_SECONDS 5.0F
#define CLIMB_SECONDS 0.9F
#define BURST_SECONDS 2.4F
#define TAIL_AGE 0.4F // A spark's tail is where its head was at this share of its age.

enum {
    SPARKS = 56,
};

// A soft line, which is brightest at its head.
static void add_streak(Scene *scene, vec3s tail, vec3s head, float width, Color color) {
    const vec3s along = glms_vec3_sub(head, tail);
    const vec3s across = glms_vec3_cross(along, glms_vec3_sub(head, scene->camera.eye));
    const vec3s up = glms_vec3_scale_as(along, glms_vec3_norm(along) + width);
    const Sprite half_spot = {NULL, {-1.0F, -0.6F, 2.0F, 1.6F}};
    triangles_add_sprite(&scene->blended, half_spot, BLEND_ADD, vector_between(tail, head, 0.5F),
                         glms_vec3_scale_as(across, width), glms_vec3_scale(up, 0.6F), color);
}

// The air slows a spark, and then it sinks.
static vec3s spark_at(vec3s centre, vec3s reach, float radius, float age) {
    const vec3s out = vector_step(centre, reach, 1.0F - expf(-4.5F * age));
    return vector_step(out, GLMS_YUP, -0.3F * radius * age * age);
}

static void add_burst(Scene *scene, vec3s centre, float radius, Color color, float age) {
    const AimAxes *axes = &scene->camera.axes;
    const float brightness = 2.2F * (1.0F - age);
    for (int32_t i = 0; i < SPARKS; i++) {
        // Golden-angle steps spread the sparks evenly, as on a ball.
        const float angle = 2.39996F * (float)i;
        const float depth = ((float)i + 0.5F) / (float)SPARKS;
        const float out = radius * sqrtf(1.0F - depth * depth);
        const vec3s reach = vector_step(glms_vec3_scale(axes->right, out * cosf(angle)), axes->up,
                                        out * sinf(angle));
        const Color hot = color_mix(color, COLOR_WHITE, 0.9F * depth - age);
        add_streak(scene, spark_at(centre, reach, radius, age * TAIL_AGE),
                   spark_at(centre, reach, radius, age), 0.022F * radius,
                   color_fade(hot, brightness));
    }
}

void firework_draw(Scene *scene, const Decal *firework, size_t seed, float seconds) {
    const float cycles = seconds / CYCLE_SECONDS + 0.382F * (float)seed;
    const float since_launch = CYCLE_SECONDS * (cycles - floorf(cycles));
    Random random = {((uint64_t)seed << 32U) + (uint64_t)cycles};
    const float radius = glms_vec3_norm(firework->up) * random_between(&random, 0.7F, 1.1F);
    vec3s centre =
        vector_step(firework->centre, firework->right, random_between(&random, -1.0F, 1.0F));
    centre = vector_step(centre, firework->up, random_between(&random, -0.4F, 0.4F));
    if (since_launch < CLIMB_SECONDS) {
        const float left = 1.0F - since_launch / CLIMB_SECONDS;
        const vec3s head = vector_step(centre, firework->up, -2.0F * left * left);
        add_streak(scene, vector_step(head, firework->up, -0.4F * left), head, 0.025F * radius,
                   color_fade(COLOR_BULB, 3.0F * (1.0F - left)));
    } else if (since_launch < CLIMB_SECONDS + BURST_SECONDS) {
        add_burst(scene, centre, radius, firework->paint.color,
                  (since_launch - CLIMB_SECONDS) / BURST_SECONDS);
    }
}
