// One reading of a gyroscope and an accelerometer, whichever source it came from. For a pad that
// is held level, x points right, y up, and z at the player.
#ifndef BOARDWALK_PLATFORM_MOTION_SAMPLE_H
#define BOARDWALK_PLATFORM_MOTION_SAMPLE_H

#include "boardwalk/base/vector.h"

#include <stdint.h>

typedef struct MotionSample {
    int32_t device;     // Tells one device of a source from another.
    uint64_t time_us;   // By that device's clock, which may stand still or jump.
    vec3s spin;         // Degrees a second, anticlockwise about each axis.
    vec3s acceleration; // In g. At rest it points up.
} MotionSample;

#endif
