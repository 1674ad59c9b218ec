// Shards, sparks, drops and smoke. They follow no rules but their own, and strike nothing.
#ifndef BOARDWALK_GALLERY_VIEW_SCENE_PARTICLES_H
#define BOARDWALK_GALLERY_VIEW_SCENE_PARTICLES_H

#include "boardwalk/scene/scene.h"
#include "boardwalk/sim/random.h"

enum {
    MAX_PARTICLES = 512,
};

typedef enum ParticleKind {
    PARTICLE_SHARD,
    PARTICLE_SCRAP, // It flutters.
    PARTICLE_DROP,
    PARTICLE_SPARK,
    PARTICLE_WISP, // A light that rises.
    PARTICLE_SMOKE,
    PARTICLE_KIND_COUNT,
} ParticleKind;

// Particles that are thrown in every direction at once. Zeroed is none.
typedef struct Burst {
    ParticleKind kind;
    int32_t count;
    float speed;
    float size;
    float seconds; // Of the longest-lived.
} Burst;

typedef struct Particle {
    ParticleKind kind;
    vec3s position;
    vec3s velocity;
    vec3s axis; // About which it tumbles.
    Color color;
    float size;
    float seconds;
    float seconds_left;
} Particle;

// Zeroed is empty.
typedef struct Particles {
    Random random;
    Particle list[MAX_PARTICLES];
    size_t next;
} Particles;

// They start within `radius` of `centre`, and replace the oldest.
void particles_throw(Particles *particles, Burst burst, vec3s centre, float radius, Color color);

// Returns whether any is left to see.
bool particles_advance(Particles *particles, float seconds);

void particles_draw(const Particles *particles, Sprite puff, Scene *scene);

#endif
