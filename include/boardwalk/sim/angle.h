// Angles as 32-bit fractions of a turn, with trigonometry that gives the same bits everywhere.
// The C library's sine differs between systems, so rules never call it.
#ifndef BOARDWALK_SIM_ANGLE_H
#define BOARDWALK_SIM_ANGLE_H

#include "boardwalk/base/vector.h"

#include <stdint.h>

typedef uint32_t Angle;

Angle angle_from_turns(double turns);
Angle angle_from_degrees(double degrees);

// From -180 up to 180.
double angle_degrees(Angle angle);

float angle_sin(Angle angle);
float angle_cos(Angle angle);

// The angle whose sine and cosine are in this proportion, as atan2() gives it.
Angle angle_of_slope(float sine, float cosine);

#define MAX_PITCH_DEGREES 89.0

// Where a first-person camera looks. At zero it looks along -z; yaw turns right and pitch up.
typedef struct Aim {
    Angle yaw;
    Angle pitch;
} Aim;

typedef struct AimAxes {
    vec3s forward;
    vec3s right;
    vec3s up;
} AimAxes;

AimAxes aim_axes(Aim aim);

#endif
