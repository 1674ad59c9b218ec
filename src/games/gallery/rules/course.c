#include "course.h"

#include "room.h"

static const Block COUNTER = {
    {{-ROOM_HALF_WIDTH, 0.0F, COUNTER_FAR_Z}},
    {{ROOM_HALF_WIDTH, COUNTER_HEIGHT, COUNTER_NEAR_Z}},
};

static const Block WHEEL_BOARD = {
    {{-WHEEL_BOARD_HALF_WIDTH, 0.0F, WHEEL_BOARD_Z - WHEEL_BOARD_THICKNESS}},
    {{WHEEL_BOARD_HALF_WIDTH, WHEEL_BOARD_HEIGHT, WHEEL_BOARD_Z}},
};

static double laps_done(const Target *target, double tick, float lap_seconds) {
    const double laps = tick / TICKS_PER_SECOND / lap_seconds;
    return target->lap_start + (target->reversed ? -laps : laps);
}

// The path is a closed loop, travelled at one speed.
static vec3s along_path(const TargetPlan *plan, double laps) {
    float legs[MAX_PATH_POINTS];
    float length = 0.0F;
    for (int32_t i = 0; i < plan->path_length; i++) {
        legs[i] =
            glms_vec3_norm(glms_vec3_sub(plan->path[(i + 1) % plan->path_length], plan->path[i]));
        length += legs[i];
    }
    float to_go = (float)(laps - floor(laps)) * length;
    for (int32_t i = 0; i < plan->path_length; i++) {
        if (to_go < legs[i]) {
            return vector_between(plan->path[i], plan->path[(i + 1) % plan->path_length],
                                  to_go / legs[i]);
        }
        to_go -= legs[i];
    }
    return plan->path[0];
}

static vec3s target_centre(Gallery gallery, int32_t index, double tick) {
    const TargetPlan *plan = &gallery_layout(gallery)->targets[index];
    const Target *target = &gallery.state->targets[index];
    if (plan->mount == MOUNT_WHEEL) {
        const double laps = laps_done(target, tick, gallery.content->tuning.wheel_lap_seconds);
        const Angle spoke = angle_from_turns(laps + plan->wheel_degrees / 360.0);
        return vector(WHEEL_RADIUS * angle_sin(spoke),
                      WHEEL_HUB_Y + WHEEL_RADIUS * angle_cos(spoke), WHEEL_Z);
    }
    return plan->path_length == 1 ? plan->path[0]
                                  : along_path(plan, laps_done(target, tick, plan->lap_seconds));
}

Disc course_disc(const TargetPlan *plan, vec3s centre) {
    const Angle facing = angle_from_degrees(plan->facing_degrees);
    return (Disc){centre, vector(angle_sin(facing), 0.0F, angle_cos(facing)), plan->radius};
}

Disc course_target(Gallery gallery, int32_t index, double tick) {
    return course_disc(&gallery_layout(gallery)->targets[index],
                       target_centre(gallery, index, tick));
}

Rod course_support(const TargetPlan *plan, Disc disc) {
    const vec3s top = vector_step(disc.centre, disc.normal, -ROD_SETBACK);
    if (plan->mount == MOUNT_WHEEL) {
        return (Rod){course_wheel_stand().to, top};
    }
    return (Rod){vector(top.x, 0.0F, top.z), vector(top.x, top.y - disc.radius, top.z)};
}

bool course_has_wheel(const Layout *layout) {
    for (int32_t i = 0; i < layout->target_count; i++) {
        if (layout->targets[i].mount == MOUNT_WHEEL) {
            return true;
        }
    }
    return false;
}

Rod course_wheel_stand(void) {
    return (Rod){vector(0.0F, 0.0F, WHEEL_Z - ROD_SETBACK),
                 vector(0.0F, WHEEL_HUB_Y, WHEEL_Z - ROD_SETBACK)};
}

static Pillar pillar_at(const PillarPlan *plan, double tick) {
    const float seconds = (float)(tick / TICKS_PER_SECOND);
    const float share = glm_clamp_zo((seconds - plan->sets_off_seconds) / plan->travel_seconds);
    const float eased = share * share * (3.0F - 2.0F * share);
    return (Pillar){vector_between(plan->from, plan->to, eased), plan->radius};
}

Course course_at(Gallery gallery, double tick) {
    const Layout *layout = gallery_layout(gallery);
    const Level *level = gallery_level(gallery);
    Course course = {.target_count = layout->target_count, .blocks = {COUNTER}, .block_count = 1};
    for (int32_t i = 0; i < layout->target_count; i++) {
        course.targets[i] = course_target(gallery, i, tick);
        course.solid[i] = level->goal == GOAL_SCORE || !gallery.state->targets[i].down;
        if (layout->targets[i].mount != MOUNT_CORDS) {
            course.rods[course.rod_count++] =
                course_support(&layout->targets[i], course.targets[i]);
        }
    }
    if (course_has_wheel(layout)) {
        course.rods[course.rod_count++] = course_wheel_stand();
        course.blocks[course.block_count++] = WHEEL_BOARD;
    }
    course.pillar_count = level->pillars ? gallery.content->pillar_count : 0;
    for (int32_t i = 0; i < course.pillar_count; i++) {
        course.pillars[i] = pillar_at(&gallery.content->pillars[i], tick);
    }
    return course;
}
