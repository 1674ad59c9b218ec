// What holds a target up.
#include "parts.h"

#include "boardwalk/base/integer.h"
#include "boardwalk/scene/ease.h"

#include <cglm/struct/affine.h>

#define CORD_RADIUS 0.011F
#define LONGEST_CORD 7.0F
#define HUB_RADIUS 0.11F
#define STICK_LENGTH 0.6F
#define RING_DROP_SECONDS 0.2F

enum {
    MOST_RINGS = 4,
};

static void add_cord(const DrawContext *context, Rod cord, float far_opacity) {
    const vec3s to_eye = glms_vec3_sub(context->scene->camera.eye, cord.from);
    const vec3s across = glms_vec3_crossn(glms_vec3_sub(cord.to, cord.from), to_eye);
    const Color color = color_shade(COLOR_CANVAS, 0.7F);
    const Corner corners[] = {
        {vector_step(cord.from, across, -CORD_RADIUS), .color = color},
        {vector_step(cord.from, across, CORD_RADIUS), .color = color},
        {vector_step(cord.to, across, CORD_RADIUS), .color = color_fade(color, far_opacity)},
        {vector_step(cord.to, across, -CORD_RADIUS), .color = color_fade(color, far_opacity)},
    };
    triangles_add_quad(&context->scene->blended, NULL, BLEND_OVER, corners);
}

// It is wound up as what it holds goes. Where no ceiling is near, it fades into the dark.
static void hang(const DrawContext *context, vec3s eyelet, float visibility) {
    const Room *room = &gallery_stage(context->gallery)->room;
    const float drop = room->bounds.high.y + HEADROOM - eyelet.y;
    const bool reaches = room->has_walls && drop < LONGEST_CORD;
    const vec3s hook = vector_step(eyelet, GLMS_YUP, reaches ? drop : LONGEST_CORD / 2);
    add_cord(context, (Rod){vector_between(hook, eyelet, fminf(visibility, 1.0F)), hook},
             reaches ? 1.0F : 0.0F);
}

// A pendulum hangs from its pivot, and that from above.
static void add_cords(const DrawContext *context, const Figure *figure) {
    vec3s eyelet = vector_step(figure->disc.centre, figure->disc.normal, -TARGET_HALF_THICKNESS);
    if (figure->set->motion.kind == MOTION_SWING) {
        const vec3s pivot = target_anchor(context->gallery, figure->index, context->tick);
        add_cord(context, (Rod){eyelet, pivot}, 1.0F);
        eyelet = pivot;
    }
    hang(context, eyelet, figure->visibility);
    if (set_has_shield(figure->set)) {
        const Disc shield = target_shield(context->gallery, figure->index);
        hang(context, vector_step(shield.centre, GLMS_YUP, shield.radius), figure->visibility);
    }
}

// It reaches a little way up behind the target, whose picture may not fill its circle.
static void add_post(const DrawContext *context, const Figure *figure) {
    const Rod rod = target_support(context->gallery, figure->index, figure->disc, context->tick);
    const float height = rod.to.y - rod.from.y + 0.4F * figure->disc.radius;
    const float grown =
        target_keeps_support(context->gallery, figure->index) ? 1.0F : figure->visibility;
    if (grown * height > 0.0F) {
        draw_prop(context, PROP_POST,
                  instance_at(glms_scale(glms_translate_make(rod.from),
                                         vector(ROD_RADIUS, grown * height, ROD_RADIUS))));
    }
}

// The first of a set also has the hub.
static void add_spoke(const DrawContext *context, const Figure *figure, SpriteQueue *sprites) {
    if (!target_keeps_support(context->gallery, figure->index)) {
        return;
    }
    const Rod rod = target_support(context->gallery, figure->index, figure->disc, context->tick);
    draw_rod(context, rod, ROD_RADIUS, COLOR_BRASS);
    if (figure->index == figure->set->first) {
        QueuedSprite hub = sprite_queue_billboard(
            &context->scene->camera, props_effect(&context->view->props, EFFECT_SPRITE_PELLET),
            vector_step(rod.from, GLMS_ZUP, ROD_SETBACK), HUB_RADIUS);
        hub.color = COLOR_BRASS;
        hub.depth += SPRITE_LAYER_GAP;
        sprite_queue_add(sprites, hub);
    }
}

static void add_stick(const DrawContext *context, const Figure *figure) {
    const vec3s top = vector_step(figure->disc.centre, figure->disc.normal, -ROD_RADIUS);
    const float length = fmaxf(STICK_LENGTH, 1.8F * figure->disc.radius);
    if (figure->visibility > 0.0F && !figure->target->down) {
        draw_rod(context, (Rod){vector_step(top, GLMS_YUP, -length), top},
                 0.8F * ROD_RADIUS * figure->visibility, COLOR_BRASS);
    }
}

// The latest is still sliding down.
static void add_caught_rings(const DrawContext *context, const Figure *figure) {
    const int32_t count = int_min(figure->target->hits, MOST_RINGS);
    const float radius = figure->disc.radius * figure->visibility;
    const float age = draw_seconds_since(context, figure->target->hit_tick);
    for (int32_t i = 0; i < count && radius > 0.0F; i++) {
        const float fallen = i + 1 < count ? 1.0F : ease_in(age / RING_DROP_SECONDS);
        const float height = radius * glm_lerp(1.0F, 0.3F * (float)i - 0.55F, fallen);
        const mat4s lying = glms_rotate_x(glms_translate_y(figure->placement, height), 0.3F);
        draw_ring(context, glms_scale_uni(lying, 0.8F * radius), draw_ring_color(i));
    }
}

void supports_add(const DrawContext *context, const Figure *figure, SpriteQueue *sprites) {
    switch (figure->set->support) {
    case SUPPORT_POST:
        add_post(context, figure);
        break;
    case SUPPORT_CORD:
        if (figure->visibility > 0.0F) {
            add_cords(context, figure);
        }
        break;
    case SUPPORT_SPOKE:
        add_spoke(context, figure, sprites);
        break;
    case SUPPORT_STICK:
        add_stick(context, figure);
        break;
    case SUPPORT_NONE:
        break;
    }
    if (figure->set->shape == SHAPE_PEG) {
        add_caught_rings(context, figure);
    }
}
