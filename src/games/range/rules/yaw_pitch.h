// Directions as yaw and pitch, and the angles between an aim and the targets.
#ifndef BOARDWALK_RANGE_RULES_YAW_PITCH_H
#define BOARDWALK_RANGE_RULES_YAW_PITCH_H

#include "state.h"

// From where the eye begins. `fraction` runs from 0 at the previous tick to 1 at the latest.
YawPitch yaw_pitch_of_target(const RangeTarget *target, float fraction);

// The same, from where the eye is.
YawPitch yaw_pitch_seen(const RangeTarget *target, float fraction);

YawPitch yaw_pitch_of_aim(Aim aim);
YawPitch yaw_pitch_of_vector(vec3s direction);

// The aim, turned by an offset.
Aim yaw_pitch_turn(Aim aim, YawPitch offset);

// A unit vector.
vec3s yaw_pitch_direction(YawPitch direction);

// The offset from one to the other, in degrees of arc. It is accurate for nearby directions.
YawPitch yaw_pitch_offset(YawPitch from, YawPitch to);
float yaw_pitch_length(YawPitch step);

// The offset from a target's centre to the aim, at the moment that the click was made.
YawPitch yaw_pitch_aim_error(const RangeTarget *target, Click sight);

// Whether a line of fire meets a ball that is seen at `centre`, `radius` degrees large.
bool yaw_pitch_is_hit(YawPitch centre, float radius, Aim aim);

#endif
