#include "figure.h"

#include "../yaw_pitch.h"

#define CROUCH_DROP 0.5F
#define CROUCH_SPEED 3.5F
#define JUMP_SPEED 4.6F
#define GRAVITY 14.0F
#define STRIDE_LENGTH 1.7F
#define STRIDE_SWING 0.2F
#define RUNNING_SPEED 3.0F
// Past this girth only the head grows, or the body would be a ball.
#define WIDEST_BUILD 1.25F

// Below the middle of the head.
#define SHOULDER_DROP 0.37F
#define HIP_DROP 0.72F
#define HAND_DROP 0.8F
#define THIGH_LENGTH 0.43F

// In radii of a head in proportion.
#define TRUNK_RADIUS 1.45F
#define ARM_RADIUS 0.42F
#define LEG_RADIUS 0.64F

vec3s figure_head(const Drill *drill, YawPitch direction) {
    return glms_vec3_scale(yaw_pitch_direction(direction), drill->figure.distance);
}

static vec3s offset(vec3s from, AimAxes axes, float right, float down) {
    return vector_step(vector_step(from, axes.right, right), axes.up, -down);
}

// The feet stay on the floor while the head is low, and so the knees go outward.
static void pose_leg(Capsule *leg, const FigurePose *pose, float radius, float side, float swing) {
    const Capsule *head = &pose->capsules[0];
    const float drop = EYE_HEIGHT + fminf(head->from.y, 0.0F) - radius;
    const float half = (drop - HIP_DROP) / 2.0F;
    const float bend = sqrtf(fmaxf(THIGH_LENGTH * THIGH_LENGTH - half * half, 0.0F));
    const float apart = 1.15F * radius;
    const vec3s hip = offset(head->from, pose->axes, side * apart, HIP_DROP);
    const vec3s knee = offset(hip, pose->axes, side * (0.6F * bend + swing / 2.0F), half);
    const vec3s foot = offset(hip, pose->axes, side * (0.05F + swing), 2.0F * half);
    leg[0] = (Capsule){hip, knee, radius, PART_LEGS};
    leg[1] = (Capsule){knee, foot, 0.9F * radius, PART_LEGS};
}

// It sidesteps: its feet part and close with the distance that it has gone.
static float leg_swing(const Drill *drill, const RangeTarget *target, float yaw) {
    const float metres_per_degree = glm_rad(drill->figure.distance);
    const float pace = fminf(fabsf(target->yaw.velocity) * metres_per_degree / RUNNING_SPEED, 1.0F);
    const float phase = angle_sin(angle_from_turns(yaw * metres_per_degree / STRIDE_LENGTH));
    return STRIDE_SWING * pace * (0.6F + phase);
}

FigurePose figure_pose(const RangeState *state, const RangeTarget *target, float fraction) {
    const Drill *drill = &state->drill;
    const YawPitch place = yaw_pitch_of_target(target, fraction);
    const vec3s head = figure_head(drill, place);
    const float radius = FIGURE_HEAD_RADIUS * drill->figure.girth * state->scale *
                         range_assists_size(state->assists);
    const float build = fminf(radius, FIGURE_HEAD_RADIUS * WIDEST_BUILD);
    const float trunk = TRUNK_RADIUS * build;
    const float swing = leg_swing(drill, target, place.yaw);
    FigurePose pose = {.axes = aim_axes((Aim){.yaw = angle_from_degrees(place.yaw)})};
    const vec3s chest = offset(head, pose.axes, 0.0F, 0.95F * build + trunk);
    pose.capsules[0] = (Capsule){head, head, radius, PART_HEAD};
    pose.capsules[1] =
        (Capsule){chest, offset(head, pose.axes, 0.0F, HIP_DROP - 0.06F), trunk, PART_BODY};
    for (int32_t i = 0; i < 2; i++) {
        const float side = i == 0 ? -1.0F : 1.0F;
        pose.capsules[2 + i] =
            (Capsule){offset(head, pose.axes, side * 1.1F * trunk, SHOULDER_DROP - 0.06F),
                      offset(head, pose.axes, side * (1.55F * trunk + swing / 3.0F), HAND_DROP),
                      ARM_RADIUS * build, PART_BODY};
        pose_leg(&pose.capsules[4 + 2 * i], &pose, LEG_RADIUS * build, side, swing);
    }
    return pose;
}

// The point of a capsule's axis that is nearest to a line of fire.
typedef struct Approach {
    float share; // Of the way along the axis.
    vec3s gap;   // From the line.
    bool is_ahead;
} Approach;

// Seen along the line of fire, a capsule is a thick segment, and the line is a point.
static Approach approach_of(const Capsule *capsule, vec3s eye, vec3s direction) {
    const vec3s start = glms_vec3_sub(capsule->from, eye);
    const vec3s span = glms_vec3_sub(capsule->to, capsule->from);
    const float depth = glms_vec3_dot(start, direction);
    const vec3s from = vector_step(start, direction, -depth);
    const vec3s along = vector_step(span, direction, -glms_vec3_dot(span, direction));
    const float share =
        glm_clamp_zo(-glms_vec3_dot(from, along) / fmaxf(glms_vec3_dot(along, along), 1e-9F));
    return (Approach){share, vector_step(from, along, share), depth > 0.0F};
}

static bool is_hit(const Capsule *capsule, vec3s eye, vec3s direction) {
    const Approach approach = approach_of(capsule, eye, direction);
    return approach.is_ahead &&
           glms_vec3_dot(approach.gap, approach.gap) <= capsule->radius * capsule->radius;
}

static vec3s unit(vec3s line) {
    return glms_vec3_scale(line, 1.0F / fmaxf(sqrtf(glms_vec3_dot(line, line)), 1e-6F));
}

vec3s figure_turn_towards(const Capsule *capsule, vec3s eye, vec3s direction, float degrees) {
    const vec3s goal = vector_step(capsule->from, glms_vec3_sub(capsule->to, capsule->from),
                                   approach_of(capsule, eye, direction).share);
    const vec3s chord = glms_vec3_sub(unit(glms_vec3_sub(goal, eye)), direction);
    const float length = sqrtf(glms_vec3_dot(chord, chord));
    const float most = 2.0F * angle_sin(angle_from_degrees(degrees / 2.0F));
    return unit(vector_step(direction, chord, length > most ? most / length : 1.0F));
}

Part figure_part_hit(const FigurePose *pose, vec3s eye, vec3s direction) {
    for (size_t i = 0; i < FIGURE_CAPSULES; i++) {
        if (is_hit(&pose->capsules[i], eye, direction)) {
            return pose->capsules[i].part;
        }
    }
    return PART_NONE;
}

// A running total, unlike a toss, gives every run the same number of them.
static bool is_due(float *due, float share, Random *random) {
    *due = fminf(*due + share * random_between(random, 0.4F, 1.6F), 2.0F);
    const bool happens = *due >= 1.0F;
    *due -= happens ? 1.0F : 0.0F;
    return happens;
}

static float degrees_for(const Drill *drill, float metres) {
    return glm_deg(metres / drill->figure.distance);
}

void figure_turn(RangeState *state, RangeTarget *target) {
    const FigureRules *rules = &state->drill.figure;
    if (target->stance == STANCE_JUMPING) {
        return;
    }
    if (is_due(&state->jump_due, rules->jump_share, &state->random)) {
        target->stance = STANCE_JUMPING;
        target->pitch.velocity = degrees_for(&state->drill, JUMP_SPEED);
    } else {
        target->stance = is_due(&state->crouch_due, rules->crouch_share, &state->random)
                             ? STANCE_CROUCHING
                             : STANCE_STANDING;
    }
}

void figure_move_head(const Drill *drill, RangeTarget *target) {
    AxisMotion *head = &target->pitch;
    if (target->stance == STANCE_JUMPING && head->position <= 0.0F && head->velocity < 0.0F) {
        target->stance = STANCE_STANDING;
    }
    if (target->stance == STANCE_JUMPING) {
        head->velocity -= degrees_for(drill, GRAVITY) * TICK_SECONDS;
    } else {
        const float goal =
            target->stance == STANCE_CROUCHING ? -degrees_for(drill, CROUCH_DROP) : 0.0F;
        const float fastest = degrees_for(drill, CROUCH_SPEED);
        head->velocity = glm_clamp((goal - head->position) / TICK_SECONDS, -fastest, fastest);
    }
    head->velocity = glm_clamp(head->velocity, -DRILL_MAX_SPEED, DRILL_MAX_SPEED);
    head->previous = head->position;
    head->position = glm_clamp(head->position + head->velocity * TICK_SECONDS, -DRILL_MAX_HEIGHT,
                               DRILL_MAX_HEIGHT);
}
