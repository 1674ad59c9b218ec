// A ball or a blast reaches a target, and its effect decides what follows.
#ifndef BOARDWALK_GALLERY_RULES_TARGETS_HITS_H
#define BOARDWALK_GALLERY_RULES_TARGETS_HITS_H

#include "../state.h"

// What becomes of the ball.
typedef enum Passage {
    PASSAGE_BOUNCES,
    PASSAGE_PIERCES,
    PASSAGE_CAUGHT,
} Passage;

// The ball has not yet bounced off. `disc` is where the target is.
Passage hits_target_struck(World world, Ball *ball, int32_t target, Disc disc);

// Once a tick of play: hits the targets that an explosion has now reached.
void hits_advance_blasts(World world);

#endif
