// Visual effects: particles, score popups, and the snail's turning. Positions are in squares.

#ifndef BOARDWALK_SNAIL_VIEW_WORLD_EFFECTS_H
#define BOARDWALK_SNAIL_VIEW_WORLD_EFFECTS_H

#include "../../rules/queries.h"
#include "../art.h"

#include <cglm/struct/vec2.h>

#define POPUP_SECONDS 1.1F

enum {
    MAX_PARTICLES = 96,
    MAX_POPUPS = 6,
};

typedef struct Particle {
    SpriteId sprite_id;
    vec2s place;
    vec2s velocity;
    float size;
    Color color;
    float seconds;
    float seconds_left;
} Particle;

typedef struct Popup {
    int32_t points;
    bool is_extra_life;
    vec2s place;
    float seconds_left;
} Popup;

typedef struct SnailEffects {
    Random random;
    Particle particles[MAX_PARTICLES];
    size_t next_particle;
    Popup popups[MAX_POPUPS];
    size_t next_popup;

    // Each falls from 1 to 0 after its event.
    float gulp;
    float big_score; // Pearls come too fast to light the score without a flicker.

    float bump;
    float shake;
    float life_won;

    bool posed; // Until then the next three jump to their places.
    float side; // 1 when the snail's head is to the right, and -1 when to the left.
    float side_wanted;
    float climb; // 1 when it heads upward, and -1 when downward.
} SnailEffects;

void snail_effects_react(SnailEffects *effects, SnailGame game, const SnailEvent *event);

// Returns whether anything is still moving.
bool snail_effects_advance(SnailEffects *effects, Heading facing, float seconds);

#endif
