// Scraps of paper that a hit throws into the air.
#ifndef BOARDWALK_AIMING_CONFETTI_H
#define BOARDWALK_AIMING_CONFETTI_H

#include "boardwalk/scene/scene.h"
#include "boardwalk/sim/random.h"

enum {
    MAX_CONFETTI = 256,
};

typedef struct Confetto {
    vec3s position;
    vec3s velocity;
    vec3s axis;
    Color color;
    float seconds_left;
} Confetto;

// Zeroed is empty.
typedef struct Confetti {
    Random random;
    Confetto pieces[MAX_CONFETTI];
    size_t next;
} Confetti;

// The oldest pieces make way. The longest-lived of the new ones last for `seconds`.
void confetti_throw(Confetti *confetti, vec3s from, int32_t count, float speed, float seconds);

// Returns whether any is left to see.
bool confetti_advance(Confetti *confetti, float seconds);

void confetti_draw(const Confetti *confetti, Scene *scene);

#endif
