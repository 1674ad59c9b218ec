#include "motions.h"

static vec3s no_offset(const Mover *mover) {
    (void)mover;
    return GLMS_VEC3_ZERO;
}

static const MotionType STILL_MOTION = {.name = "still", .offset = no_offset};

const MotionType *const MOTIONS[MOTION_COUNT] = {
    [MOTION_STILL] = &STILL_MOTION,   [MOTION_LOOP] = &LOOP_MOTION,
    [MOTION_PASS] = &PASS_MOTION,     [MOTION_HOP] = &HOP_MOTION,
    [MOTION_DRIVEN] = &DRIVEN_MOTION, [MOTION_SWAP] = &SWAP_MOTION,
    [MOTION_ORBIT] = &ORBIT_MOTION,   [MOTION_SWING] = &SWING_MOTION,
    [MOTION_SWIM] = &SWIM_MOTION,     [MOTION_POP_UP] = &POP_UP_MOTION,
    [MOTION_TOSS] = &TOSS_MOTION,     [MOTION_WHEEL] = &WHEEL_MOTION,
    [MOTION_FLIP] = &FLIP_MOTION,     [MOTION_DROP] = &DROP_MOTION,
    [MOTION_RIGID] = &RIGID_MOTION,
};

void motion_sync(Archive *archive, Motion *motion, MotionKind usual) {
    const char *names[MOTION_COUNT + 1] = {NULL};
    for (size_t i = 0; i < MOTION_COUNT; i++) {
        names[i] = MOTIONS[i]->name;
    }
    archive_open_optional(archive, "motion");
    motion->kind = (MotionKind)archive_optional_choice(archive, "kind", motion->kind, usual, names);
    if (MOTIONS[motion->kind]->sync != NULL) {
        MOTIONS[motion->kind]->sync(archive, motion);
    }
    archive_close_optional(archive);
}
