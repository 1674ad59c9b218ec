// Short-lived visual effects of shots and hits. They do not affect the rules, and are not saved.
#ifndef BOARDWALK_GALLERY_VIEW_SCENE_EFFECTS_H
#define BOARDWALK_GALLERY_VIEW_SCENE_EFFECTS_H

#include "../../rules/state.h"
#include "../targets/looks.h"
#include "particles.h"
#include "props.h"

#include "boardwalk/aiming/confetti.h"

enum {
    MAX_HIT_RINGS = 12,
    TRAIL_LENGTH = 6,
};

// The ring or the star that spreads from a hit.
typedef struct HitRing {
    vec3s position;
    bool is_bull;
    float left;
} HitRing;

// Newest first.
typedef struct Trail {
    vec3s points[TRAIL_LENGTH];
    size_t count;
} Trail;

typedef struct TargetEffects {
    float wobble;
    float flash;
    float flash_wait_seconds;
    float flip; // It has just opened, shut or stood up again.
} TargetEffects;

// Zeroed is no effect. Each float but the seconds fades from 1 to 0 after its event.
typedef struct Effects {
    Confetti confetti;
    Particles particles;
    HitRing rings[MAX_HIT_RINGS];
    size_t next_ring;
    Trail trails[MAX_BALLS_IN_PLAY];
    TargetEffects targets[MAX_TARGETS];
    float recoils[MAX_PLAYERS];
    float smoke_seconds[MAX_PLAYERS]; // Left of the puff at the muzzle.
} Effects;

void effects_react(Effects *effects, const Looks *looks, Gallery gallery,
                   const GalleryEvent *event);

// After each tick.
void effects_follow(Effects *effects, Gallery before, Gallery after);

// Returns whether anything is left to see.
bool effects_advance(Effects *effects, float seconds);

void effects_draw_rings(const Effects *effects, const Props *props, Scene *scene);

#endif
