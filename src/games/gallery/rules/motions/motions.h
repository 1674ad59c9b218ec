// The table of motions.
#ifndef BOARDWALK_GALLERY_RULES_MOTIONS_MOTIONS_H
#define BOARDWALK_GALLERY_RULES_MOTIONS_MOTIONS_H

#include "motion_type.h"

extern const MotionType *const MOTIONS[MOTION_COUNT];

// As "motion".
void motion_sync(Archive *archive, Motion *motion, MotionKind usual);

#endif
