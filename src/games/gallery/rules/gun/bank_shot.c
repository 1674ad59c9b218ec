// Finds the spot on the wall for a bank shot.

#include "gun.h"

#include "../physics/physics.h"
#include "../room.h"

#define TURNING_X (ROOM_HALF_WIDTH - BALL_RADIUS)
#define SPOT_RADIUS 0.34F
// The shield hides the gold target's inner side even from a banked ball, so the shot aims off its
// centre, towards the wall, by this share of its radius.
#define OUTWARD_SHARE 0.3F
// How far the ball's centre must pass from the shield's edge.
#define LEAST_CLEARANCE (1.3F * BALL_RADIUS)
#define LEAST_DIVISOR 0.05F

// Where a ball from `from` must meet the wall to come off it through `to`. Air drag is too slight
// to count.
static vec3s turning_point(const Tuning *tuning, vec3s from, vec3s to) {
    const float wall = copysignf(TURNING_X, to.x);
    const float grip = fmaxf(tuning->bounce_grip, LEAST_DIVISOR);
    // The second leg's time, as a multiple of the first's.
    const float ratio =
        fabsf(wall - to.x) / fmaxf(fabsf(wall - from.x) * tuning->room_restitution, LEAST_DIVISOR);
    const float z = from.z + (to.z - from.z) / (1.0F + grip * ratio);
    const float seconds = glms_vec3_distance(from, vector(wall, to.y, z)) / tuning->launch_speed;
    const float fall = tuning->gravity * seconds * seconds * ratio * (grip + ratio) / 2.0F;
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

bool bank_shot_spot(const Tuning *tuning, const Colliders *colliders, vec3s eye, Disc *spot) {
    if (!colliders->shield_solid) {
        return false;
    }
    const Disc gold = colliders->targets[colliders->gold];
    const vec3s goal =
        vector_step(gold.centre, GLMS_XUP, copysignf(OUTWARD_SHARE * gold.radius, gold.centre.x));
    // The muzzle's position depends on the aim, so first estimate the aim with a shot from the eye.
    const vec3s muzzle =
        physics_muzzle(eye, looking_along(glms_vec3_sub(turning_point(tuning, eye, goal), eye)));
    const vec3s turn = turning_point(tuning, muzzle, goal);
    *spot = (Disc){turn, glms_vec3_normalize(glms_vec3_sub(eye, turn)), SPOT_RADIUS};
    return clears(colliders->shield, muzzle, turn, goal);
}
