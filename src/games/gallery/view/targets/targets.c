// Draws the disc targets, and the moving parts of every target's mount.
#include "../draw_context.h"

#include "../../rules/room.h"

#include "../../rules/levels/rounds.h"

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
static float round_visibility(const DrawContext *context) {
    const GalleryState *state = context->gallery.state;
    if (state->mode != MODE_ENDLESS) {
        return 1.0F;
    }
    if (state->round.cleared) {
        return 1.0F -
               ease_in(draw_seconds_since(context, state->round.cleared_tick) / VANISH_SECONDS);
    }
    const int32_t arrival_tick =
        rounds_opening_tick(context->gallery) - ticks_in(ROUND_ARRIVING_SECONDS);
    return ease_out(draw_seconds_since(context, arrival_tick) / ROUND_ARRIVING_SECONDS);
}

// A scored target shows that it was hit, and then shrinks away.
TargetPose targets_pose(const DrawContext *context, int32_t index) {
    const Target *target = &context->gallery.state->targets[index];
    const bool from_below = mount_pops_up(gallery_target_def(context->gallery, index)->mount);
    TargetPose pose = {context->colliders.targets[index], 0.0F};
    if (target->down && !comes_back(context->gallery)) {
        const float gone = draw_seconds_since(context, target->hit_tick) / VANISH_SECONDS;
        pose.visibility = 1.0F - ease_in(2.0F * gone - 1.0F);
        if (from_below) {
            pose.disc = target_disc(context->gallery, index, target->hit_tick);
        }
    } else if (target->role != ROLE_EMPTY &&
               target_rise(context->gallery, index, context->tick) > 0.0F) {
        pose.visibility = round_visibility(context);
        pose.disc.centre.y +=
            (1.0F - pose.visibility) * (from_below ? -ENTRANCE_HEIGHT / 2 : ENTRANCE_HEIGHT);
    }
    return pose;
}

static float spin(const DrawContext *context, const Target *target) {
    const float age = draw_seconds_since(context, target->hit_tick);
    if (!target->down) {
        return 0.0F;
    }
    if (!comes_back(context->gallery)) {
        return 2.0F * GLM_PIf * ease_out(age / VANISH_SECONDS);
    }
    // One that will come back turns over as it does.
    return GLM_PIf *
           ease_in((age - context->gallery.content->tuning.rearm_seconds) / FLIP_SECONDS + 1.0F);
}

// The cord is wound up as what it holds goes.
static void add_cord(const DrawContext *context, Disc disc, float visibility) {
    const vec3s hook = vector(disc.centre.x, ROOM_HEIGHT, disc.centre.z);
    const vec3s eyelet = vector_step(disc.centre, GLMS_YUP, disc.radius * visibility);
    if (visibility > 0.0F) {
        draw_rod(context, (Rod){vector_between(hook, eyelet, visibility), hook}, CORD_RADIUS,
                 color_shade(COLOR_CANVAS, 0.8F));
    }
}

// Only the parts that move. scene/furniture.c builds the rest once for each level.
static void add_mount(const DrawContext *context, int32_t index, TargetPose pose) {
    const TargetDef *def = gallery_target_def(context->gallery, index);
    switch (def->mount) {
    case MOUNT_CORDS:
    case MOUNT_SHIELD:
        add_cord(context, pose.disc, pose.visibility);
        break;
    case MOUNT_WHEEL:
        draw_rod(context, target_support(def, pose.disc), ROD_RADIUS, COLOR_BRASS);
        break;
    case MOUNT_WAVES:
    case MOUNT_BARREL:
        if (pose.visibility > 0.0F && !context->gallery.state->targets[index].down) {
            const vec3s top = vector_step(pose.disc.centre, GLMS_ZUP, -ROD_RADIUS);
            draw_rod(context, (Rod){vector_step(top, GLMS_YUP, -STICK_LENGTH), top},
                     ROD_RADIUS * pose.visibility * 0.8F, COLOR_BRASS);
        }
        break;
    case MOUNT_POST:
    case MOUNT_COUNT:
        break;
    }
    if (index == context->colliders.gold) {
        add_cord(context, context->colliders.shield, pose.visibility);
    }
}

static Face face_of(Gallery gallery, int32_t index) {
    const Target *target = &gallery.state->targets[index];
    if (gallery_target_def(gallery, index)->mount == MOUNT_SHIELD) {
        return FACE_GOLD;
    }
    if (target->down) {
        return FACE_HIT;
    }
    return target->number == 0 ? FACE_PLAIN : (Face)(FACE_FIRST_NUMBER + target->number - 1);
}

static void add_disc(const DrawContext *context, int32_t index, TargetPose pose) {
    const Target *target = &context->gallery.state->targets[index];
    const Disc disc = pose.disc;
    const float wobble = context->motion_scale * context->view->effects.wobbles[index];
    const float size = disc.radius * pose.visibility;
    mat4s transform = glms_rotate_y(glms_translate_make(disc.centre),
                                    atan2f(disc.normal.x, disc.normal.z) +
                                        context->motion_scale * spin(context, target));
    transform = glms_rotate_x(transform, 0.4F * wobble * wobble * sinf(18.0F * (1.0F - wobble)));
    transform = glms_rotate_z(transform, 0.05F * sinf(2.4F * (float)index));

    Instance instance = instance_at(glms_scale(transform, vector(size, size, pose.visibility)));
    if (target->down) {
        instance.flash = color_shade(
            COLOR_CANVAS,
            fmaxf(1.0F - draw_seconds_since(context, target->hit_tick) / FLASH_SECONDS, 0.0F));
    } else if (!scoring_would_score(context->gallery, index)) {
        instance.tint = color_shade(COLOR_MIST, 0.9F);
    }
    // Its edge shows only when it is turning.
    if (target->down || wobble > 0.0F) {
        draw_prop(context, PROP_RIM, instance);
    }
    instance.area = props_face(&context->view->props, face_of(context->gallery, index),
                               context->settings->view.colour_blind);
    draw_prop(context, PROP_FACES, instance);
}

void targets_add_solids(const DrawContext *context) {
    for (int32_t i = 0; i < context->colliders.target_count; i++) {
        const TargetPose pose = targets_pose(context, i);
        add_mount(context, i, pose);
        if (pose.visibility > 0.0F && !target_is_sprite(context->gallery, i)) {
            add_disc(context, i, pose);
        }
    }
}

void targets_add_shadows(const DrawContext *context) {
    for (int32_t i = 0; i < context->colliders.target_count; i++) {
        const TargetPose pose = targets_pose(context, i);
        const float radius = pose.disc.radius * pose.visibility;
        if (gallery_target_def(context->gallery, i)->mount == MOUNT_BARREL) {
            const vec3s foot = vector(pose.disc.centre.x, 0.0F, pose.disc.centre.z);
            draw_floor_shadow(context, foot, 1.8F * BARREL_RADIUS, 1.8F * BARREL_RADIUS);
        } else if (radius > 0.0F) {
            draw_floor_shadow(context, pose.disc.centre, radius, 0.35F * radius);
        }
    }
}
