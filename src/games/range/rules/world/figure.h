// A figure's parts. What is drawn is what can be hit: both come from figure_pose().
#ifndef BOARDWALK_RANGE_RULES_WORLD_FIGURE_H
#define BOARDWALK_RANGE_RULES_WORLD_FIGURE_H

#include "../state.h"

// Of the player's eye, and of the middle of a standing figure's head.
#define EYE_HEIGHT 1.65F

enum {
    FIGURE_CAPSULES = 8,
};

// From the most that a hit is worth.
typedef enum Part {
    PART_HEAD,
    PART_BODY,
    PART_LEGS,
    PART_NONE,
} Part;

// All within `radius` of a line.
typedef struct Capsule {
    vec3s from;
    vec3s to;
    float radius;
    Part part;
} Capsule;

typedef struct FigurePose {
    Capsule capsules[FIGURE_CAPSULES]; // The head, the trunk, and then the limbs.
    AimAxes axes;                      // Its `forward` points away from the player.
} FigurePose;

vec3s figure_head(const Drill *drill, YawPitch direction);

// `fraction` runs from 0 at the previous tick to 1 at the latest.
FigurePose figure_pose(const RangeState *state, const RangeTarget *target, float fraction);

// The best part on a line of fire, whose direction is a unit vector.
Part figure_part_hit(const FigurePose *pose, vec3s eye, vec3s direction);

// That line, turned towards a capsule by up to `degrees`.
vec3s figure_turn_towards(const Capsule *capsule, vec3s eye, vec3s direction, float degrees);

// At each turn of its motion sideways, it may crouch, jump or stand up.
void figure_turn(RangeState *state, RangeTarget *target);

// Moves its head up or down, by one tick.
void figure_move_head(const Drill *drill, RangeTarget *target);

#endif
