#include "bearing.h"

#include <math.h>

Bearing bearing_of_target(const RangeTarget *target, float fraction) {
    return (Bearing){
        target->yaw.previous + (target->yaw.position - target->yaw.previous) * fraction,
        target->pitch.previous + (target->pitch.position - target->pitch.previous) * fraction,
    };
}

Bearing bearing_of_aim(Aim aim) {
    return (Bearing){(float)angle_degrees(aim.yaw), (float)angle_degrees(aim.pitch)};
}

vec3s bearing_direction(Bearing bearing) {
    return aim_axes((Aim){angle_from_degrees(bearing.yaw), angle_from_degrees(bearing.pitch)})
        .forward;
}

Bearing bearing_step(Bearing from, Bearing to) {
    const float turn = (float)angle_degrees(angle_from_degrees(to.yaw - from.yaw));
    const float narrowing = angle_cos(angle_from_degrees((from.pitch + to.pitch) / 2.0F));
    return (Bearing){turn * narrowing, to.pitch - from.pitch};
}

float bearing_length(Bearing step) {
    return sqrtf(step.yaw * step.yaw + step.pitch * step.pitch);
}

Bearing bearing_of_miss(const RangeTarget *target, Click sight) {
    return bearing_step(bearing_of_target(target, click_fraction(sight)),
                        bearing_of_aim(sight.aim));
}

// By the chord between the two directions, which stays precise for the smallest targets.
bool bearing_is_hit(Bearing centre, float radius, Aim aim) {
    const vec3s chord = glms_vec3_sub(aim_axes(aim).forward, bearing_direction(centre));
    return glms_vec3_norm(chord) <= 2.0F * angle_sin(angle_from_degrees(radius / 2.0F));
}
