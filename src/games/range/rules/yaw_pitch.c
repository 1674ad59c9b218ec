#include "yaw_pitch.h"

#include <math.h>

YawPitch yaw_pitch_of_target(const RangeTarget *target, float fraction) {
    return (YawPitch){
        target->yaw.previous + (target->yaw.position - target->yaw.previous) * fraction,
        target->pitch.previous + (target->pitch.position - target->pitch.previous) * fraction,
    };
}

YawPitch yaw_pitch_of_aim(Aim aim) {
    return (YawPitch){(float)angle_degrees(aim.yaw), (float)angle_degrees(aim.pitch)};
}

YawPitch yaw_pitch_seen(const RangeTarget *target, float fraction) {
    const YawPitch place = yaw_pitch_of_target(target, fraction);
    return (YawPitch){place.yaw - target->parallax.yaw, place.pitch - target->parallax.pitch};
}

YawPitch yaw_pitch_of_vector(vec3s direction) {
    const float level = sqrtf(direction.x * direction.x + direction.z * direction.z);
    return yaw_pitch_of_aim(
        (Aim){angle_of_slope(direction.x, -direction.z), angle_of_slope(direction.y, level)});
}

Aim yaw_pitch_turn(Aim aim, YawPitch offset) {
    return (Aim){aim.yaw + angle_from_degrees(offset.yaw),
                 aim.pitch + angle_from_degrees(offset.pitch)};
}

vec3s yaw_pitch_direction(YawPitch direction) {
    return aim_axes((Aim){angle_from_degrees(direction.yaw), angle_from_degrees(direction.pitch)})
        .forward;
}

YawPitch yaw_pitch_offset(YawPitch from, YawPitch to) {
    const float turn = (float)angle_degrees(angle_from_degrees(to.yaw - from.yaw));
    const float narrowing = angle_cos(angle_from_degrees((from.pitch + to.pitch) / 2.0F));
    return (YawPitch){turn * narrowing, to.pitch - from.pitch};
}

float yaw_pitch_length(YawPitch step) {
    return sqrtf(step.yaw * step.yaw + step.pitch * step.pitch);
}

YawPitch yaw_pitch_aim_error(const RangeTarget *target, Click sight) {
    return yaw_pitch_offset(yaw_pitch_seen(target, click_fraction(sight)),
                            yaw_pitch_of_aim(sight.aim));
}

// By the chord between the two directions, which stays precise for the smallest targets.
bool yaw_pitch_is_hit(YawPitch centre, float radius, Aim aim) {
    const vec3s chord = glms_vec3_sub(aim_axes(aim).forward, yaw_pitch_direction(centre));
    return glms_vec3_norm(chord) <= 2.0F * angle_sin(angle_from_degrees(radius / 2.0F));
}
