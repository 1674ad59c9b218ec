// What a shot or a hit leaves in the air for a moment. None of it touches the rules, or is saved.
#ifndef BOARDWALK_GAMES_GALLERY_VIEW_EFFECTS_H
#define BOARDWALK_GAMES_GALLERY_VIEW_EFFECTS_H

#include "../rules/state.h"
#include "props.h"

#include "boardwalk/aiming/confetti.h"

enum {
    MAX_BURSTS = 12,
    TRAIL_LENGTH = 6,
};

#define BURST_SECONDS 0.9F

// The ring and the figures that spring from a hit or a bomb.
typedef struct Burst {
    GalleryEvent cause;
    bool gold;
    float seconds_left;
} Burst;

// Newest first.
typedef struct Trail {
    vec3s points[TRAIL_LENGTH];
    size_t count;
} Trail;

// Zeroed is calm. The floats named for an effect fade from 1 to 0.
typedef struct Effects {
    Confetti confetti;
    Burst bursts[MAX_BURSTS];
    size_t next_burst;
    Trail trails[MAX_BALLS];
    float knocks[MAX_TARGETS];
    float recoil;
    float hit_marker;
    float streak_lost;
    float time_won;
    float time_lost;
} Effects;

void effects_react(Effects *effects, Gallery gallery, const GalleryEvent *event);

// After each tick.
void effects_follow_balls(Effects *effects, const GalleryState *state);

// Returns whether anything is left to see.
bool effects_advance(Effects *effects, float seconds);

void effects_draw_trail(const Trail *trail, vec3s ball, float radius, Scene *scene);
void effects_draw_rings(const Effects *effects, const Props *props, Scene *scene);

#endif
