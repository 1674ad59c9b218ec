#include "walker.h"

// From full speed to rest: with no key down, and with the opposite one.
#define SLIDE_SECONDS 0.3F
#define BRAKE_SECONDS 0.11F

// From any farther to one side, the screens would hide nothing.
vec3s walker_reach(const Drill *drill) {
    return vector(drill->screen_count > 0 ? 1.6F : 3.0F, 0.0F, 0.75F);
}

static float length_of(vec3s step) {
    return sqrtf(glms_vec3_dot(step, step));
}

static vec3s wished_velocity(const RangeState *state, const RangeCommand *command) {
    const AimAxes axes = aim_axes((Aim){.yaw = state->aim.yaw});
    const vec3s wish = vector_step(glms_vec3_scale(axes.right, (float)command->move_right),
                                   axes.forward, (float)command->move_forward);
    return glms_vec3_scale(wish, state->drill.walk.speed / fmaxf(length_of(wish), FULL_MOVE));
}

static void keep_within(float *position, float *velocity, float reach) {
    if (fabsf(*position) > reach) {
        *position = copysignf(reach, *position);
        *velocity = 0.0F;
    }
}

void walker_move(RangeState *state, const RangeCommand *command) {
    Walker *walker = &state->walker;
    const bool is_pressing = command->move_right != 0 || command->move_forward != 0;
    const float most =
        state->drill.walk.speed * TICK_SECONDS / (is_pressing ? BRAKE_SECONDS : SLIDE_SECONDS);
    const vec3s change = glms_vec3_sub(wished_velocity(state, command), walker->velocity);
    walker->velocity = vector_step(walker->velocity, change, most / fmaxf(length_of(change), most));
    walker->previous = walker->position;
    walker->position = vector_step(walker->position, walker->velocity, TICK_SECONDS);
    const vec3s reach = walker_reach(&state->drill);
    keep_within(&walker->position.x, &walker->velocity.x, reach.x);
    keep_within(&walker->position.z, &walker->velocity.z, reach.z);
}

vec3s walker_eye(const Walker *walker, float fraction) {
    return vector_between(walker->previous, walker->position, fraction);
}

float walker_speed_share(const RangeState *state) {
    return drill_walks(&state->drill)
               ? fminf(length_of(state->walker.velocity) / state->drill.walk.speed, 1.0F)
               : 0.0F;
}

float walker_spread(const RangeState *state) {
    const float excess = fmaxf(walker_speed_share(state) - ACCURATE_SPEED_SHARE, 0.0F);
    return state->drill.walk.spread * excess / (1.0F - ACCURATE_SPEED_SHARE);
}

bool walker_owes_stride(const RangeState *state) {
    return fabsf(state->walker.position.x - state->walker.x_at_kill) < state->drill.walk.stride;
}
