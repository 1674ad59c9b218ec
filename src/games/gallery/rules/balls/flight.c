#include "flight.h"

#define LEAST_TOP_SPEED 30.0F
#define TOP_SPEED_SHARE 1.1F // Of the launch speed.
#define MUZZLE_RIGHT 0.22F
#define MUZZLE_DOWN 0.24F
#define MUZZLE_AHEAD 0.6F

static float top_speed(const GunDef *gun) {
    return fmaxf(LEAST_TOP_SPEED, TOP_SPEED_SHARE * gun->launch_speed);
}

int32_t flight_substeps(const GunDef *gun) {
    return 1 + (int32_t)(top_speed(gun) * TICK_SECONDS / BALL_RADIUS);
}

float flight_substep_seconds(const GunDef *gun) {
    return TICK_SECONDS / (float)flight_substeps(gun);
}

void flight_advance(Ball *ball, const GunDef *gun) {
    const float seconds = flight_substep_seconds(gun);
    const float kept = 1.0F - gun->air_drag * seconds;
    ball->velocity.x *= kept;
    ball->velocity.z *= kept;
    ball->velocity.y -= gun->gravity * seconds;
    const float speed = glms_vec3_norm(ball->velocity);
    if (speed > top_speed(gun)) {
        ball->velocity = glms_vec3_scale(ball->velocity, top_speed(gun) / speed);
    }
    ball->position = vector_step(ball->position, ball->velocity, seconds);
}

vec3s flight_muzzle(vec3s eye, AimAxes axes) {
    const vec3s ahead = vector_step(eye, axes.forward, MUZZLE_AHEAD);
    return vector_step(vector_step(ahead, axes.right, MUZZLE_RIGHT), axes.up, -MUZZLE_DOWN);
}

// Solves flight_advance() itself, step for step, rather than the parabola that it approximates.
vec3s flight_launch_velocity(const GunDef *gun, vec3s from, vec3s to) {
    const float step_seconds = flight_substep_seconds(gun);
    const vec3s offset = glms_vec3_sub(to, from);
    const int32_t steps =
        1 + (int32_t)(glms_vec3_norm(offset) / (gun->launch_speed * step_seconds));
    float speed_kept = 1.0F;
    float reach_per_speed = 0.0F;
    for (int32_t i = 0; i < steps; i++) {
        speed_kept *= 1.0F - gun->air_drag * step_seconds;
        reach_per_speed += speed_kept * step_seconds;
    }
    const float seconds = (float)steps * step_seconds;
    const float lift = gun->gravity * (seconds + step_seconds) / 2.0F;
    return vector(offset.x / reach_per_speed, offset.y / seconds + lift,
                  offset.z / reach_per_speed);
}
