#include "bank_shot.h"

#include "../balls/flight.h"
#include "../targets/pose.h"

#define SPOT_RADIUS 0.34F
// The shield hides its target's inner side even from a banked ball, so the shot aims off its
// centre, towards the wall, by this share of its radius.
#define OUTWARD_SHARE 0.3F
// How far the ball's centre must pass from the shield's edge.
#define LEAST_CLEARANCE (1.3F * BALL_RADIUS)
#define LEAST_DIVISOR 0.05F

// Where a ball from `from` must meet the wall to come off it through `to`. Air drag is too slight
// to count.
static vec3s turning_point(const Stage *stage, vec3s from, vec3s to) {
    const GunDef *gun = &stage->gun;
    const Block bounds = stage->room.bounds;
    const float wall = to.x < 0.0F ? bounds.low.x + BALL_RADIUS : bounds.high.x - BALL_RADIUS;
    const float grip = fmaxf(gun->bounce_grip, LEAST_DIVISOR);
    // The second leg's time, as a multiple of the first's.
    const float ratio =
        fabsf(wall - to.x) / fmaxf(fabsf(wall - from.x) * gun->room_restitution, LEAST_DIVISOR);
    const float z = from.z + (to.z - from.z) / (1.0F + grip * ratio);
    const float seconds = glms_vec3_distance(from, vector(wall, to.y, z)) / gun->launch_speed;
    const float fall = gun->gravity * seconds * seconds * ratio * (grip + ratio) / 2.0F;
    return vector(wall, from.y + (to.y + fall - from.y) / (1.0F + grip * ratio), z);
}

static bool clears(Disc shield, vec3s from, vec3s turn, vec3s to) {
    const vec3s outward =
        glms_vec3_scale(glms_vec3_cross(GLMS_YUP, shield.normal), copysignf(shield.radius, to.x));
    const vec3s edge = glms_vec3_add(shield.centre, outward);
    const vec3s end = edge.z < turn.z ? to : from;
    const float run = fmaxf(fabsf(end.z - turn.z), LEAST_DIVISOR);
    const float x = vector_between(turn, end, fabsf(edge.z - turn.z) / run).x;
    return fabsf(x) - fabsf(edge.x) >= LEAST_CLEARANCE;
}

static AimAxes looking_along(vec3s offset) {
    const vec3s forward = glms_vec3_normalize(offset);
    const vec3s right = glms_vec3_normalize(glms_vec3_cross(forward, GLMS_YUP));
    return (AimAxes){forward, right, glms_vec3_cross(right, forward)};
}

bool bank_shot_spot(Gallery gallery, int32_t target, double tick, vec3s eye, Disc *spot) {
    const Stage *stage = gallery_stage(gallery);
    const Disc disc = target_disc(gallery, target, tick);
    const vec3s goal =
        vector_step(disc.centre, GLMS_XUP, copysignf(OUTWARD_SHARE * disc.radius, disc.centre.x));
    // The muzzle's position depends on the aim, so first estimate the aim with a shot from the eye.
    const vec3s muzzle =
        flight_muzzle(eye, looking_along(glms_vec3_sub(turning_point(stage, eye, goal), eye)));
    const vec3s turn = turning_point(stage, muzzle, goal);
    *spot = (Disc){turn, glms_vec3_normalize(glms_vec3_sub(eye, turn)), SPOT_RADIUS};
    return clears(target_shield(gallery, target), muzzle, turn, goal);
}
