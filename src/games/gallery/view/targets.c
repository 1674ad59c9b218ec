#include "painter.h"

#include "../rules/rounds.h"
#include "../rules/scoring.h"

#include "boardwalk/scene/ease.h"

#include <cglm/struct/affine.h>

#define FLASH_SECONDS 0.16F
#define VANISH_SECONDS 0.7F
#define FLIP_SECONDS 0.25F
#define CORD_RADIUS 0.011F
#define STICK_LENGTH 0.6F // Under a duck or a pop-up.
// How far above or below its place a round's target starts, and ends.
#define ENTRANCE_HEIGHT 1.2F

static bool comes_back(Gallery gallery) {
    return gallery_level(gallery)->goal == GOAL_SCORE;
}

// 1 from when a round's targets have arrived until it is cleared.
static float round_presence(const Painter *painter) {
    const GalleryState *state = painter->gallery.state;
    if (state->mode != MODE_ENDLESS) {
        return 1.0F;
    }
    if (state->round.cleared) {
        return 1.0F -
               ease_in(painter_seconds_since(painter, state->round.cleared_tick) / VANISH_SECONDS);
    }
    const int32_t setting_off =
        rounds_opening_tick(painter->gallery) - ticks_in(ROUND_ARRIVING_SECONDS);
    return ease_out(painter_seconds_since(painter, setting_off) / ROUND_ARRIVING_SECONDS);
}

// A scored target shows that it was hit, and then shrinks away.
Pose targets_pose(const Painter *painter, int32_t index) {
    const Target *target = &painter->gallery.state->targets[index];
    const Mount mount = gallery_mount(painter->gallery, index);
    const bool from_below = mount == MOUNT_WAVES || mount == MOUNT_BARREL;
    Pose pose = {painter->course.targets[index], 0.0F};
    if (target->down && !comes_back(painter->gallery)) {
        const float gone = painter_seconds_since(painter, target->hit_tick) / VANISH_SECONDS;
        pose.presence = 1.0F - ease_in(2.0F * gone - 1.0F);
        if (from_below) {
            pose.disc = course_target(painter->gallery, index, target->hit_tick);
        }
    } else if (target->role != ROLE_EMPTY &&
               course_rise(painter->gallery, index, painter->tick) > 0.0F) {
        pose.presence = round_presence(painter);
        pose.disc.centre.y +=
            (1.0F - pose.presence) * (from_below ? -ENTRANCE_HEIGHT / 2 : ENTRANCE_HEIGHT);
    }
    return pose;
}

static float spin(const Painter *painter, const Target *target) {
    const float age = painter_seconds_since(painter, target->hit_tick);
    if (!target->down) {
        return 0.0F;
    }
    if (!comes_back(painter->gallery)) {
        return 2.0F * GLM_PIf * ease_out(age / VANISH_SECONDS);
    }
    // One that will come back turns over as it does.
    return GLM_PIf *
           ease_in((age - painter->gallery.content->tuning.rearm_seconds) / FLIP_SECONDS + 1.0F);
}

// The cord is wound up as what it holds goes.
static void add_cord(const Painter *painter, Disc disc, float presence) {
    const vec3s hook = vector(disc.centre.x, ROOM_HEIGHT, disc.centre.z);
    const vec3s eyelet = vector_step(disc.centre, GLMS_YUP, disc.radius * presence);
    if (presence > 0.0F) {
        painter_add_rod(painter, vector_between(hook, eyelet, presence), hook, CORD_RADIUS,
                        color_shade(COLOR_CANVAS, 0.8F));
    }
}

static void add_mount(const Painter *painter, int32_t index, Pose pose) {
    const TargetPlan *plan = &gallery_layout(painter->gallery)->targets[index];
    if (plan->mount == MOUNT_WHEEL) {
        const Rod spoke = course_support(plan, pose.disc);
        painter_add_rod(painter, spoke.from, spoke.to, ROD_RADIUS, COLOR_BRASS);
    } else if (plan->mount == MOUNT_CORDS || plan->mount == MOUNT_SHIELD) {
        add_cord(painter, pose.disc, pose.presence);
    } else if (plan->mount != MOUNT_POST && pose.presence > 0.0F &&
               !painter->gallery.state->targets[index].down) {
        const vec3s top = vector_step(pose.disc.centre, GLMS_ZUP, -ROD_RADIUS);
        painter_add_rod(painter, vector_step(top, GLMS_YUP, -STICK_LENGTH), top,
                        ROD_RADIUS * pose.presence * 0.8F, COLOR_BRASS);
    }
    if (index == painter->course.gold) {
        add_cord(painter, painter->course.shield, pose.presence);
    }
}

static Face face_of(Gallery gallery, int32_t index) {
    const Target *target = &gallery.state->targets[index];
    if (gallery_mount(gallery, index) == MOUNT_SHIELD) {
        return FACE_GOLD;
    }
    if (target->down) {
        return FACE_HIT;
    }
    return target->number == 0 ? FACE_PLAIN : (Face)(FACE_FIRST_NUMBER + target->number - 1);
}

static void add_disc(const Painter *painter, int32_t index, Pose pose) {
    const Target *target = &painter->gallery.state->targets[index];
    const Disc disc = pose.disc;
    const float knock = painter->liveliness * painter->view->effects.knocks[index];
    const float size = disc.radius * pose.presence;
    mat4s transform = glms_rotate_y(glms_translate_make(disc.centre),
                                    atan2f(disc.normal.x, disc.normal.z) +
                                        painter->liveliness * spin(painter, target));
    transform = glms_rotate_x(transform, 0.4F * knock * knock * sinf(18.0F * (1.0F - knock)));
    transform = glms_rotate_z(transform, 0.05F * sinf(2.4F * (float)index));

    Instance instance = instance_at(glms_scale(transform, vector(size, size, pose.presence)));
    if (target->down) {
        instance.flash = color_shade(
            COLOR_CANVAS,
            fmaxf(1.0F - painter_seconds_since(painter, target->hit_tick) / FLASH_SECONDS, 0.0F));
    } else if (!scoring_wants(painter->gallery, index)) {
        instance.tint = color_shade(COLOR_MIST, 0.9F);
    }
    // Its edge shows only when it is turning.
    if (target->down || knock > 0.0F) {
        painter_add_shape(painter, SHAPE_RIM, instance);
    }
    instance.area = props_face(&painter->view->props, face_of(painter->gallery, index),
                               painter->settings->colour_blind);
    painter_add_shape(painter, SHAPE_FACES, instance);
}

void targets_add_solids(const Painter *painter) {
    for (int32_t i = 0; i < painter->course.target_count; i++) {
        const Pose pose = targets_pose(painter, i);
        add_mount(painter, i, pose);
        if (pose.presence > 0.0F && !flats_shows(painter->gallery, i)) {
            add_disc(painter, i, pose);
        }
    }
}

void targets_add_shadows(const Painter *painter) {
    for (int32_t i = 0; i < painter->course.target_count; i++) {
        const Pose pose = targets_pose(painter, i);
        const float radius = pose.disc.radius * pose.presence;
        if (gallery_mount(painter->gallery, i) == MOUNT_BARREL) {
            const vec3s foot = vector(pose.disc.centre.x, 0.0F, pose.disc.centre.z);
            painter_add_floor_shadow(painter, foot, 1.8F * BARREL_RADIUS, 1.8F * BARREL_RADIUS);
        } else if (radius > 0.0F) {
            painter_add_floor_shadow(painter, pose.disc.centre, radius, 0.35F * radius);
        }
    }
}
