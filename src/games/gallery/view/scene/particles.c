#include "particles.h"

#include "boardwalk/scene/ease.h"

#define TUMBLE_RATE 11.0F
// A spark or a drop is drawn as long as the way that it goes in this time.
#define STREAK_SECONDS 0.03F

typedef struct Flight {
    float gravity;
    float drag;
    float lift;    // Added to its upward speed at the start, as a share of the burst's speed.
    float slowest; // The same share, of the slowest. Near 1, a burst is a hollow shell.
} Flight;

static const Flight FLIGHTS[PARTICLE_KIND_COUNT] = {
    [PARTICLE_SHARD] = {11.0F, 0.4F, 0.5F, 0.3F}, [PARTICLE_SCRAP] = {4.5F, 3.5F, 0.3F, 0.4F},
    [PARTICLE_DROP] = {11.0F, 0.6F, 2.0F, 0.3F},  [PARTICLE_SPARK] = {2.5F, 3.0F, 0.0F, 0.85F},
    [PARTICLE_WISP] = {-2.0F, 2.0F, 0.0F, 0.2F},  [PARTICLE_SMOKE] = {-0.5F, 4.0F, 0.5F, 0.3F},
};

static vec3s any_direction(Random *random) {
    const float height = random_between(random, -1.0F, 1.0F);
    const float angle = random_between(random, 0.0F, 2.0F * GLM_PIf);
    const float across = sqrtf(1.0F - height * height);
    return vector(across * cosf(angle), height, across * sinf(angle));
}

void particles_throw(Particles *particles, Burst burst, vec3s centre, float radius, Color color) {
    const Flight *flight = &FLIGHTS[burst.kind];
    Random *random = &particles->random;
    for (int32_t i = 0; i < burst.count; i++) {
        const vec3s outwards = any_direction(random);
        const float share = random_between(random, flight->slowest, 1.0F);
        Particle *particle = &particles->list[particles->next++ % MAX_PARTICLES];
        particle->kind = burst.kind;
        particle->position = vector_step(centre, outwards, share * radius);
        particle->velocity = glms_vec3_scale(outwards, share * burst.speed);
        particle->velocity.y += flight->lift * burst.speed;
        particle->axis = any_direction(random);
        particle->color = color;
        particle->size = burst.size * random_between(random, 0.55F, 1.0F);
        particle->seconds = burst.seconds * random_between(random, 0.6F, 1.0F);
        particle->seconds_left = particle->seconds;
    }
}

bool particles_advance(Particles *particles, float seconds) {
    bool moving = false;
    for (Particle *at = particles->list; at < particles->list + MAX_PARTICLES; at++) {
        if (ease_toward(&at->seconds_left, 0.0F, seconds)) {
            at->velocity = glms_vec3_scale(at->velocity, expf(-FLIGHTS[at->kind].drag * seconds));
            at->velocity.y -= FLIGHTS[at->kind].gravity * seconds;
            at->position = vector_step(at->position, at->velocity, seconds);
            moving = true;
        }
    }
    return moving;
}

// A triangle, which catches the light as it turns.
static void add_fragment(const Particle *particle, float left, Scene *scene) {
    const float size = particle->size * ease_out(3.0F * left);
    const float turn = TUMBLE_RATE * particle->seconds_left + 9.0F * particle->axis.x;
    const vec3s along = glms_vec3_rotate(vector(size, 0.0F, 0.0F), turn, particle->axis);
    const vec3s across = glms_vec3_rotate(vector(0.0F, size, 0.0F), turn, particle->axis);
    const Color color = color_shade(particle->color, 0.85F + 0.25F * sinf(turn));
    const vec3s base = vector_step(particle->position, along, -0.6F);
    const Corner tip = {glms_vec3_add(particle->position, along), .color = color};
    const Corner corners[] = {
        {vector_step(base, across, 0.8F), .color = color},
        {vector_step(base, across, -0.5F), .color = color_shade(color, 0.75F)},
        tip,
        tip,
    };
    triangles_add_quad(&scene->blended, NULL, BLEND_OVER, corners);
}

// A spot that faces the eye, drawn out along its way.
static void add_streak(const Particle *particle, float left, Blend blend, Scene *scene) {
    const vec3s forward = scene->camera.axes.forward;
    const vec3s across = glms_vec3_normalize(glms_vec3_cross(forward, particle->velocity));
    const float length = particle->size + STREAK_SECONDS * glms_vec3_norm(particle->velocity);
    const Color hot = color_mix(particle->color, COLOR_WHITE, 2.0F * left - 1.3F);
    triangles_add_sprite(&scene->blended, SPRITE_SOFT_SPOT, blend, particle->position,
                         glms_vec3_scale(across, particle->size),
                         glms_vec3_scale(glms_vec3_cross(across, forward), length),
                         color_fade(hot, 2.5F * left));
}

static void add_particle(const Particle *particle, Sprite puff, Scene *scene) {
    const float left = particle->seconds_left / particle->seconds;
    if (particle->kind == PARTICLE_SMOKE) {
        scene_add_billboard(
            scene, sprite_flipped(puff, particle->axis.x < 0.0F, false), BLEND_OVER,
            particle->position, particle->size * (0.4F + 0.6F * ease_out(1.0F - left)),
            color_fade(particle->color, 0.9F * left * ease_out(1.5F * (1.0F - left))));
    } else if (particle->kind <= PARTICLE_SCRAP) {
        add_fragment(particle, left, scene);
    } else {
        add_streak(particle, left, particle->kind == PARTICLE_DROP ? BLEND_OVER : BLEND_ADD, scene);
    }
}

// Smoke goes first: it is the only one with a picture, and so takes a draw call of its own.
void particles_draw(const Particles *particles, Sprite puff, Scene *scene) {
    for (int32_t pass = 0; pass < 2; pass++) {
        for (const Particle *at = particles->list; at < particles->list + MAX_PARTICLES; at++) {
            if (at->seconds_left > 0.0F && (at->kind == PARTICLE_SMOKE) == (pass == 0)) {
                add_particle(at, puff, scene);
            }
        }
    }
}
