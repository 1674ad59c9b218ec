#include "course.h"

#include "room.h"
#include "rounds.h"

// Shares of a lap.
#define DUCK_SURFACING 0.07F
#define POP_UP_RISING 0.09F
#define POP_UP_STAY 0.7F

// Shares of a radius: how high a risen target's centre is above what hid it, and how far it sinks.
#define DUCK_RIDE 0.35F
#define POP_UP_RIDE 0.95F
#define SINKING 2.6F

// Lower than this, a target is out of sight and out of play.
#define LEAST_SOLID_RISE 0.2F

static const Block COUNTER = {
    {{-ROOM_HALF_WIDTH, 0.0F, COUNTER_FAR_Z}},
    {{ROOM_HALF_WIDTH, COUNTER_HEIGHT, COUNTER_NEAR_Z}},
};

static const Block WHEEL_BOARD = {
    {{-WHEEL_BOARD_HALF_WIDTH, 0.0F, WHEEL_BOARD_Z - WHEEL_BOARD_THICKNESS}},
    {{WHEEL_BOARD_HALF_WIDTH, WHEEL_BOARD_HEIGHT, WHEEL_BOARD_Z}},
};

static double laps_done(Gallery gallery, int32_t index, double tick) {
    const TargetPlan *plan = &gallery_layout(gallery)->targets[index];
    const Target *target = &gallery.state->targets[index];
    const float lap_seconds =
        plan->mount == MOUNT_WHEEL ? gallery.content->tuning.wheel_lap_seconds : plan->lap_seconds;
    const double laps = (tick - gallery.state->round.dealt_tick) * rounds_pace(gallery) /
                        (double)TICKS_PER_SECOND / lap_seconds;
    return target->lap_start + plan->lap_share + (target->reversed ? -laps : laps);
}

static float share_of_lap(Gallery gallery, int32_t index, double tick) {
    const double laps = laps_done(gallery, index, tick);
    return (float)(laps - floor(laps));
}

static float eased(float share) {
    const float clamped = glm_clamp_zo(share);
    return clamped * clamped * (3.0F - 2.0F * clamped);
}

// The path is a closed loop, travelled at one speed.
static vec3s along_path(const TargetPlan *plan, float share) {
    float legs[MAX_PATH_POINTS];
    float length = 0.0F;
    for (int32_t i = 0; i < plan->path_length; i++) {
        legs[i] =
            glms_vec3_norm(glms_vec3_sub(plan->path[(i + 1) % plan->path_length], plan->path[i]));
        length += legs[i];
    }
    float to_go = share * length;
    for (int32_t i = 0; i < plan->path_length; i++) {
        if (to_go < legs[i]) {
            return vector_between(plan->path[i], plan->path[(i + 1) % plan->path_length],
                                  to_go / legs[i]);
        }
        to_go -= legs[i];
    }
    return plan->path[0];
}

float course_rise(Gallery gallery, int32_t index, double tick) {
    const Mount mount = gallery_mount(gallery, index);
    if (mount != MOUNT_WAVES && mount != MOUNT_BARREL) {
        return 1.0F;
    }
    const float share = share_of_lap(gallery, index, tick);
    return eased(mount == MOUNT_WAVES ? fminf(share, 1.0F - share) / DUCK_SURFACING
                                      : fminf(share, POP_UP_STAY - share) / POP_UP_RISING);
}

static vec3s target_centre(Gallery gallery, int32_t index, float radius, double tick) {
    const TargetPlan *plan = &gallery_layout(gallery)->targets[index];
    const float sunk = SINKING * (1.0F - course_rise(gallery, index, tick));
    if (plan->mount == MOUNT_WHEEL) {
        const Angle spoke =
            angle_from_turns(laps_done(gallery, index, tick) + plan->wheel_degrees / 360.0);
        return vector(WHEEL_RADIUS * angle_sin(spoke),
                      WHEEL_HUB_Y + WHEEL_RADIUS * angle_cos(spoke), WHEEL_Z);
    }
    if (plan->mount == MOUNT_WAVES) {
        return vector(DUCKS_HALF_RUN * (2.0F * share_of_lap(gallery, index, tick) - 1.0F),
                      WAVES_HEIGHT + BALL_RADIUS + radius * (DUCK_RIDE - sunk), DUCKS_Z);
    }
    if (plan->mount == MOUNT_BARREL) {
        return vector_step(plan->path[0], GLMS_YUP, radius * (POP_UP_RIDE - sunk));
    }
    return plan->path_length == 1 ? plan->path[0]
                                  : along_path(plan, share_of_lap(gallery, index, tick));
}

static Disc upright_disc(vec3s centre, float facing_degrees, float radius) {
    const Angle facing = angle_from_degrees(facing_degrees);
    return (Disc){centre, vector(angle_sin(facing), 0.0F, angle_cos(facing)), radius};
}

// The gold one and its shield are planned on the right.
static Disc on_its_side(const Target *gold, Disc disc) {
    const vec3s mirror = vector(gold->reversed ? -1.0F : 1.0F, 1.0F, 1.0F);
    return (Disc){glms_vec3_mul(disc.centre, mirror), glms_vec3_mul(disc.normal, mirror),
                  disc.radius};
}

Disc course_disc(const TargetPlan *plan, vec3s centre) {
    return upright_disc(centre, plan->facing_degrees, plan->radius);
}

Disc course_target(Gallery gallery, int32_t index, double tick) {
    const TargetPlan *plan = &gallery_layout(gallery)->targets[index];
    if (plan->mount == MOUNT_SHIELD) {
        return on_its_side(&gallery.state->targets[index], course_disc(plan, plan->path[0]));
    }
    const float radius = plan->radius * rounds_size(gallery);
    return upright_disc(target_centre(gallery, index, radius, tick), plan->facing_degrees, radius);
}

Rod course_support(const TargetPlan *plan, Disc disc) {
    const vec3s top = vector_step(disc.centre, disc.normal, -ROD_SETBACK);
    if (plan->mount == MOUNT_WHEEL) {
        return (Rod){course_wheel_stand().to, top};
    }
    return (Rod){vector(top.x, 0.0F, top.z), vector(top.x, top.y - disc.radius, top.z)};
}

Rod course_wheel_stand(void) {
    return (Rod){vector(0.0F, 0.0F, WHEEL_Z - ROD_SETBACK),
                 vector(0.0F, WHEEL_HUB_Y, WHEEL_Z - ROD_SETBACK)};
}

static Pillar pillar_at(const PillarPlan *plan, double tick) {
    const float seconds = (float)(tick / (double)TICKS_PER_SECOND);
    const float share = eased((seconds - plan->sets_off_seconds) / plan->travel_seconds);
    return (Pillar){vector_between(plan->from, plan->to, share), plan->radius};
}

static Block waves_at(float far_z) {
    return (Block){vector(-ROOM_HALF_WIDTH, 0.0F, far_z),
                   vector(ROOM_HALF_WIDTH, WAVES_HEIGHT, far_z + WAVES_THICKNESS)};
}

static Block barrel_under(vec3s top) {
    return (Block){vector(top.x - BARREL_RADIUS, 0.0F, top.z - BARREL_RADIUS),
                   vector(top.x + BARREL_RADIUS, top.y, top.z + BARREL_RADIUS)};
}

static void add_target(Course *course, Gallery gallery, int32_t index, double tick) {
    const TargetPlan *plan = &gallery_layout(gallery)->targets[index];
    const Target *target = &gallery.state->targets[index];
    const bool stands = !target->down || gallery_level(gallery)->goal == GOAL_SCORE;
    course->targets[index] = course_target(gallery, index, tick);
    course->solid[index] = stands && target->role != ROLE_EMPTY && rounds_is_open(gallery) &&
                           course_rise(gallery, index, tick) >= LEAST_SOLID_RISE;
    if (plan->mount == MOUNT_POST || plan->mount == MOUNT_WHEEL) {
        course->rods[course->rod_count++] = course_support(plan, course->targets[index]);
    } else if (plan->mount == MOUNT_BARREL) {
        course->blocks[course->block_count++] = barrel_under(plan->path[0]);
    } else if (plan->mount == MOUNT_SHIELD && target->role != ROLE_EMPTY) {
        const ShieldPlan *shield = &plan->shield;
        course->gold = index;
        course->shield = on_its_side(
            target, upright_disc(shield->centre, shield->facing_degrees, shield->radius));
        course->shield_solid = course->solid[index];
    }
}

Course course_at(Gallery gallery, double tick) {
    const Layout *layout = gallery_layout(gallery);
    const Level *level = gallery_level(gallery);
    Course course = {
        .target_count = layout->target_count, .blocks = {COUNTER}, .block_count = 1, .gold = -1};
    for (int32_t i = 0; i < layout->target_count; i++) {
        add_target(&course, gallery, i, tick);
    }
    if (layout_count(layout, MOUNT_WHEEL) > 0) {
        course.rods[course.rod_count++] = course_wheel_stand();
        course.blocks[course.block_count++] = WHEEL_BOARD;
    }
    if (layout_count(layout, MOUNT_WAVES) > 0) {
        course.blocks[course.block_count++] = waves_at(DUCKS_Z + WAVES_GAP);
        course.blocks[course.block_count++] = waves_at(DUCKS_Z - WAVES_GAP - WAVES_THICKNESS);
    }
    course.pillar_count = level->pillars ? gallery.content->pillar_count : 0;
    for (int32_t i = 0; i < course.pillar_count; i++) {
        course.pillars[i] = pillar_at(&gallery.content->pillars[i], tick);
    }
    return course;
}
