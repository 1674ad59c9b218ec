// Short-lived effects: particles, score popups, highlights, and the fountain for a cleared board.

#ifndef BOARDWALK_GAMES_BUBBLES_VIEW_EFFECTS_H
#define BOARDWALK_GAMES_BUBBLES_VIEW_EFFECTS_H

#include "../rules/play.h"
#include "layout.h"

#include "boardwalk/sim/random.h"

enum {
    MAX_PARTICLES = 512,
    MAX_SCORE_POPUPS = 6,
};

typedef enum ParticleKind {
    PARTICLE_RING,
    PARTICLE_DROP,
    PARTICLE_SPARKLE,
    PARTICLE_BUBBLE,
} ParticleKind;

// Lengths are in cells.
typedef struct Particle {
    ParticleKind kind;
    int32_t colour;
    vec2s start;
    vec2s velocity;
    float size;
    float life_seconds;
    float seconds_left; // More than its life while it has yet to appear.
} Particle;

typedef struct ScorePopup {
    int32_t points;
    vec2s place;
    float life; // Falls from 1.
} ScorePopup;

// The newest of each kind replaces the oldest.
typedef struct BubbleEffects {
    Random random;
    Particle particles[MAX_PARTICLES];
    size_t next_particle;
    ScorePopup popups[MAX_SCORE_POPUPS];
    size_t next_popup;
    float shown_score;
    float score_highlight;  // Falls from 1 after a pop,
    float celebration_left; // and this after the board is cleared.
    float glow;             // Rises to 1 after a group is chosen.

} BubbleEffects;

void bubble_effects_begin(BubbleEffects *effects, const BubblesState *state);
void bubble_effects_react(BubbleEffects *effects, const BubblesState *state,
                          const BubblesEvent *event);

// Returns whether anything changed.
bool bubble_effects_advance(BubbleEffects *effects, const BubblesState *state, float seconds);

#endif
