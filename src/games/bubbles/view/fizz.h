// What flies off a pop and soon fades: spray, the points won, and the cheer for a cleared board.

#ifndef BOARDWALK_GAMES_BUBBLES_VIEW_FIZZ_H
#define BOARDWALK_GAMES_BUBBLES_VIEW_FIZZ_H

#include "../rules/play.h"
#include "lattice.h"

#include "boardwalk/sim/random.h"

enum {
    FIZZ_MAX_MOTES = 512,
    FIZZ_MAX_PRIZES = 6,
};

typedef enum MoteKind {
    MOTE_RING,
    MOTE_DROP,
    MOTE_SPARKLE,
    MOTE_BUBBLE,
} MoteKind;

// Lengths are in cells.
typedef struct Mote {
    MoteKind kind;
    int32_t colour;
    vec2s start;
    vec2s velocity;
    float size;
    float life_seconds;
    float seconds_left; // More than its life while it has yet to appear.
} Mote;

typedef struct Prize {
    int32_t points;
    vec2s place;
    float freshness; // Falls from 1.
} Prize;

// The newest of each kind takes the place of the oldest.
typedef struct Fizz {
    Random random;
    Mote motes[FIZZ_MAX_MOTES];
    size_t next_mote;
    Prize prizes[FIZZ_MAX_PRIZES];
    size_t next_prize;
    float shown_score;
    float score_stress; // Falls from 1 after a pop,
    float cheer_left;   // and this after the board is cleared.
    float glow;         // Rises to 1 after a group is chosen.
    float dimness;      // Of the other bubbles, from 0 to 1.
} Fizz;

void fizz_begin(Fizz *fizz, const BubblesState *state);
void fizz_react(Fizz *fizz, const BubblesState *state, const BubblesEvent *event);

// Returns whether anything changed.
bool fizz_advance(Fizz *fizz, const BubblesState *state, float seconds);

#endif
