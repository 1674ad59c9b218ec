// Scraps of paper that a hit throws into the air.
#ifndef BOARDWALK_AIMING_CONFETTI_H
#define BOARDWALK_AIMING_CONFETTI_H

#include "boardwalk/scene/scene.h"
#include "boardwalk/sim/random.h"

enum {
    MAX_CONFETTI = 256,
};

typedef struct ConfettiPiece {
    vec3s position;
    vec3s velocity;
    vec3s axis;
    Color color;
    float seconds_left;
} ConfettiPiece;

// Zeroed is empty.
typedef struct Confetti {
    Random random;
    ConfettiPiece pieces[MAX_CONFETTI];
    size_t next;
} Confetti;

// New pieces replace the oldest. The longest-lived of them last for `seconds`.
void confetti_throw(Confetti *confetti, vec3s from, int32_t count, float speed, float seconds);

// Returns whether any is left to see.
bool confetti_advance(Confetti *confetti, float seconds);

void confetti_draw(const Confetti *confetti, Scene *scene);

#endif
