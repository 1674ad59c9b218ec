// What can happen to a target, and what that wins or costs. Effects are made of these.
#ifndef BOARDWALK_GALLERY_RULES_TARGETS_OUTCOMES_H
#define BOARDWALK_GALLERY_RULES_TARGETS_OUTCOMES_H

#include "../state.h"

typedef struct Hit {
    int32_t target;
    vec3s position;
    Ring ring;
    int32_t factor; // Multiplies the points: it rises as one ball goes through several targets.
    int32_t shooter;
} Hit;

// One that no ball has made: a fall, or an explosion.
Hit hit_without_ball(Gallery gallery, int32_t target);

// Scores the target's points, with its growth added `steps` times. It stays standing.
void outcome_award(World world, Hit hit, int32_t steps);

// Scores, and knocks the target down if it has now taken all its hits. Returns whether it has.
bool outcome_damage(World world, Hit hit);

void outcome_knock_down(World world, int32_t target);

// Charges the stage's penalty.
void outcome_penalty(World world, Hit hit);

// Takes a standing target away, and charges its set's cost for that.
void outcome_escape(World world, int32_t target);

// An event that says only which target it is about, and where that is.
void outcome_announce(World world, GalleryEventKind kind, int32_t target);

#endif
