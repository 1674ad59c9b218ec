// Works out how a target looks from its state: arriving, standing, shut, chosen, damaged or gone.
#include "parts.h"

#include "../../rules/levels/rounds.h"
#include "../../rules/targets/timeline.h"
#include "reactions.h"

#include "boardwalk/scene/ease.h"

#include <cglm/struct/affine.h>
#include <cglm/struct/quat.h>

#define ARRIVING_SECONDS 0.25F
#define LEAVING_SECONDS 0.22F
// How far above or below its place a round's target starts, and ends.
#define ENTRANCE_HEIGHT 1.2F
#define TRACE 0.16F
#define SHUT_TINT COLOR_RGB(0x5A607C)
#define DAMAGE_TINT COLOR_RGB(0xFFA890)

enum {
    MOST_DENTS = 5,
};

static bool hides_below(const TargetSet *set) {
    return set->motion.kind == MOTION_SWIM || set->motion.kind == MOTION_POP_UP;
}

// Between its two latest poses. A fallen body shrinks before the rules take it away.
static void place_body(const DrawContext *context, Figure *figure) {
    const Target *target = figure->target;
    const Target *earlier = &context->view->previous.targets[figure->index];
    const RigidBody *body = &context->view->latest.bodies.bodies[target->body];
    const RigidBody *before = earlier->has_body && earlier->start_tick == target->start_tick
                                  ? &context->view->previous.bodies.bodies[earlier->body]
                                  : body;
    figure->disc.centre = vector_between(before->position, body->position, context->fraction);
    figure->placement = glms_quat_rotate(
        glms_translate_make(figure->disc.centre),
        glms_quat_nlerp(before->orientation, body->orientation, context->fraction));
    figure->half_size = body->half_size;
    if (target->down) {
        const float left = BODY_LINGER_SECONDS - draw_seconds_since(context, target->hit_tick);
        figure->visibility *= ease_out(left / LEAVING_SECONDS);
    }
}

// 1 from when a round of Endless has arrived until it is cleared.
static float round_visibility(const DrawContext *context) {
    const GalleryState *state = context->gallery.state;
    if (state->mode != MODE_ENDLESS) {
        return 1.0F;
    }
    if (state->round.cleared) {
        return 1.0F - ease_in(draw_seconds_since(context, state->round.cleared_tick) /
                              ROUND_LEAVING_SECONDS);
    }
    const int32_t arrival_tick =
        rounds_opening_tick(context->gallery) - ticks_in(ROUND_ARRIVING_SECONDS);
    return ease_out(draw_seconds_since(context, arrival_tick) / ROUND_ARRIVING_SECONDS);
}

static bool is_mirrored(const DrawContext *context, const Figure *figure, double tick) {
    const vec3s way = glms_vec3_sub(target_centre(context->gallery, figure->index, tick + 1.0),
                                    figure->disc.centre);
    return figure->look->turns &&
           glms_vec3_dot(way, glms_vec3_cross(GLMS_YUP, figure->disc.normal)) < 0.0F;
}

// One that has gone, or was hit on its way up, stays where that happened.
static void place_upright(const DrawContext *context, Figure *figure) {
    const Target *target = figure->target;
    const bool is_lost = target->down && figure->set->timing.rearm == 0.0F;
    const bool stays = target->presence == PRESENCE_GONE || (is_lost && hides_below(figure->set));
    const double tick = stays ? target->hit_tick : context->tick;
    const float arrived = target->down ? 1.0F : round_visibility(context);
    figure->disc = target_disc(context->gallery, figure->index, tick);
    const float radius = figure->disc.radius;
    const float width = figure->look->width * radius;
    figure->half_size =
        vector(width, radius, figure->look->model == LOOK_SOLID ? width : TARGET_HALF_THICKNESS);
    if (is_mirrored(context, figure, tick) && figure->look->model == LOOK_FLAT) {
        figure->half_size.x = -width;
    }
    figure->disc.centre.y +=
        (1.0F - arrived) * (hides_below(figure->set) ? -ENTRANCE_HEIGHT / 2 : ENTRANCE_HEIGHT);
    figure->visibility *=
        target_rise(context->gallery, figure->index, tick) > 0.0F ? arrived : 0.0F;
    figure->placement = glms_rotate_y(glms_translate_make(figure->disc.centre),
                                      atan2f(figure->disc.normal.x, figure->disc.normal.z));
    if (figure->look->rolls) {
        const vec3s outwards = target_offset(context->gallery, figure->index, tick);
        figure->placement = glms_rotate_z(figure->placement, atan2f(-outwards.x, outwards.y));
    }
}

// It is set a little askew, rocks as it goes, shakes when struck, and turns to show a new face.
static void animate(const DrawContext *context, Figure *figure) {
    const TargetEffects *effects = &context->view->effects.targets[figure->index];
    const float index = (float)figure->index;
    const float wobble = context->motion_scale * effects->wobble;
    const float shake = wobble * wobble * sinf(18.0F * (1.0F - wobble));
    // Something large would move its edges too far.
    const float lightness = fminf(0.5F / figure->disc.radius, 1.0F);
    const bool rocks = figure->look->model != LOOK_PLATE && figure->set->shape != SHAPE_PEG &&
                       figure->set->motion.kind != MOTION_STILL && !figure->look->rolls;
    const float tilt =
        rocks ? 0.09F * draw_sway(context, 4.5F, 1.9F * index) : 0.04F * sinf(2.4F * index);
    const bool flips = !figure->target->down && figure->set->cycle.shut_kind != SHUT_VANISHES;
    const float turn = flips ? context->motion_scale * ease_in(effects->flip) : 0.0F;
    figure->placement = glms_rotate_y(figure->placement, GLM_PI_2f * lightness * turn);
    figure->placement = glms_rotate_x(figure->placement, 0.4F * lightness * shake);
    figure->placement = glms_rotate_z(figure->placement, lightness * (tilt + 0.15F * shake));
}

static float presence(const DrawContext *context, const Figure *figure) {
    const Target *target = figure->target;
    if (target->presence == PRESENCE_GONE) {
        return 1.0F - ease_in(draw_seconds_since(context, target->hit_tick) / LEAVING_SECONDS);
    }
    if (target->start_tick == 0 || target->hits > 0 ||
        context->gallery.state->mode == MODE_ENDLESS) {
        return 1.0F;
    }
    const float share = draw_seconds_since(context, target->start_tick) / ARRIVING_SECONDS;
    return glm_lerp(ease_out(share), ease_overshoot(share), context->motion_scale);
}

// While it is shut it leaves a trace: a flat is faint, and anything else small.
static void fade(const DrawContext *context, Figure *figure) {
    const float flip = ease_in(context->view->effects.targets[figure->index].flip);
    const float left = glm_lerp(TRACE, 1.0F, figure->frame == LOOK_SHUT ? flip : 1.0F - flip);
    if (figure->look->model == LOOK_FLAT) {
        figure->opacity = left;
    } else {
        figure->visibility *= left;
    }
}

static void paint(const DrawContext *context, Figure *figure) {
    const Target *target = figure->target;
    const Effect *effect = &figure->set->effect;
    const float damage = target->down ? 0.0F : (float)target->hits / (float)effect->hits;
    const bool waits_to_rearm = target->down && figure->set->timing.rearm > 0.0F;
    figure->flash = context->view->effects.targets[figure->index].flash;
    figure->tint = color_mix(COLOR_WHITE, DAMAGE_TINT, damage);
    if (figure->look->substance <= SUBSTANCE_BRASS) {
        figure->dents = (int32_t)ceilf(damage * (float)MOST_DENTS);
    }
    if (figure->set->cycle.shut_kind == SHUT_VANISHES && !target->down) {
        fade(context, figure);
    } else if ((figure->frame == LOOK_SHUT || waits_to_rearm) &&
               !look_has_frame(figure->look, figure->frame)) {
        figure->tint = SHUT_TINT;
    } else if (effect->kind == EFFECT_ORDER && !target->down &&
               !target_is_wanted(context->gallery, figure->index)) {
        figure->tint = color_shade(COLOR_MIST, 0.9F);
    }
}

Figure figure_of(const DrawContext *context, int32_t index) {
    const Gallery gallery = context->gallery;
    const Target *target = &gallery.state->targets[index];
    Figure figure = {
        .index = index,
        .target = target,
        .set = gallery_set_of(gallery, index),
        .look = looks_of_target(&context->view->looks, gallery, index),
        .opacity = 1.0F,
    };
    if (target->role == ROLE_EMPTY || target->presence == PRESENCE_WAITING ||
        target->presence == PRESENCE_DUE) {
        return figure;
    }
    figure.frame = look_frame_of(gallery, index);
    figure.number = target_number_shown(gallery, index);
    figure.visibility = presence(context, &figure);
    paint(context, &figure);
    if (target->has_body) {
        figure.disc = target_disc(gallery, index, context->tick);
        place_body(context, &figure);
        return figure;
    }
    place_upright(context, &figure);
    animate(context, &figure);
    if (set_is_rigid(figure.set)) {
        figure.visibility = 0.0F;
    } else if (target->down && target->presence == PRESENCE_HERE) {
        reaction_move(&figure, draw_seconds_since(context, target->hit_tick),
                      context->motion_scale);
    }
    return figure;
}
