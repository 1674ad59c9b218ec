// A bot's hand: it brings the aim to a mark at a person's speed, and never quite to the right one.
#ifndef BOARDWALK_GAMES_GALLERY_VIEW_BOTS_HAND_H
#define BOARDWALK_GAMES_GALLERY_VIEW_BOTS_HAND_H

#include "skill.h"

#include "boardwalk/input/actions.h"
#include "boardwalk/settings/settings.h"
#include "boardwalk/sim/random.h"

typedef struct Hand {
    const Skill *skill;
    Device device;
    Random random;
    // What is wrong with the next shot.
    Turn error; // In standard deviations.
    float lead_share;
} Hand;

// Where to look.
typedef struct Bearing {
    Turn now;
    Turn next;     // A frame later.
    float degrees; // The radius of what is there.
} Bearing;

typedef struct Reach {
    Turn rate;
    bool has_arrived;
} Reach;

// The aim that looks along `offset`.
Turn turn_along(vec3s offset);

// The shorter way round.
Turn turn_between(Turn from, Turn to);

// Draws the errors of the next shot.
void hand_shake(Hand *hand);

Reach hand_reach(const Hand *hand, Turn aim, Bearing bearing);

#endif
