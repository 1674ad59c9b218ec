// What each kind of motion provides. A new one is a MotionKind, a MotionType in a file of this
// folder, and a row of motions.c.
#ifndef BOARDWALK_GALLERY_RULES_MOTIONS_MOTION_TYPE_H
#define BOARDWALK_GALLERY_RULES_MOTIONS_MOTION_TYPE_H

#include "../state.h"

// One target at one moment, which may fall between two ticks or lie ahead.
typedef struct Mover {
    Gallery gallery;
    const TargetSet *set;
    const SetState *set_state;
    const Target *target;
    int32_t ordinal; // In its set.
    float radius;
    double tick;
} Mover;

typedef struct MotionType {
    const char *name;
    // Optional. Its own keys of the "motion" object.
    void (*sync)(Archive *archive, Motion *motion);
    // How far the target is from its origin.
    vec3s (*offset)(const Mover *mover);
    // Optional. How far it is out of hiding, from 0 to 1.
    float (*rise)(const Mover *mover);
    // Optional. Whether it has left for good.
    bool (*has_left)(const Mover *mover);
    // Optional. Once a tick for each set, where the motion has state of its own.
    void (*advance)(World world, int32_t set);
} MotionType;

extern const MotionType LOOP_MOTION;
extern const MotionType PASS_MOTION;
extern const MotionType HOP_MOTION;
extern const MotionType DRIVEN_MOTION;
extern const MotionType SWAP_MOTION;
extern const MotionType ORBIT_MOTION;
extern const MotionType SWING_MOTION;
extern const MotionType SWIM_MOTION;
extern const MotionType POP_UP_MOTION;
extern const MotionType TOSS_MOTION;
extern const MotionType WHEEL_MOTION;
extern const MotionType FLIP_MOTION;
extern const MotionType DROP_MOTION;
extern const MotionType RIGID_MOTION;

// Since the target appeared, at the pace of the difficulty.
float mover_seconds(const Mover *mover);

// Since its set began, so that a target which comes back keeps its place among the others.
double mover_laps(const Mover *mover);
float mover_share_of_lap(const Mover *mover);

// So long after the target appeared, with the share of the one that is under way.
float motion_swaps_made(const Motion *motion, float seconds);

// "seconds", "phase", "spacing" and "reversed".
void motion_sync_lap(Archive *archive, Motion *motion);

#endif
