// The glass in front of a target, and the guide to the bank shot that gets round it.
#include "parts.h"

#include "../../rules/gun/bank_shot.h"

#define GUIDE_DOT_RADIUS 0.14F
#define SPOT_NEARNESS 0.85F

enum {
    GUIDE_DOTS = 9,
};

// Lights run from the spot to the target, along the way that the ball will go.
static void add_guide(const DrawContext *context, vec3s from, vec3s to) {
    const float march = context->motion_scale * fmodf(2.0F * draw_seconds_since(context, 0), 1.0F);
    for (int32_t i = 1; i < GUIDE_DOTS; i++) {
        scene_add_billboard(context->scene, SPRITE_SOFT_SPOT, BLEND_OVER,
                            vector_between(from, to, ((float)i + march) / (float)GUIDE_DOTS),
                            GUIDE_DOT_RADIUS, COLOR_CANVAS);
    }
}

// It faces the player, so it is drawn nearer and smaller, or the wall would cut into it.
static void add_bank_spot(const DrawContext *context, const Figure *figure, SpriteQueue *sprites) {
    const Camera *camera = &context->scene->camera;
    Disc spot;
    if (bank_shot_spot(context->gallery, figure->index, context->tick, camera->eye, &spot)) {
        const float radius =
            spot.radius * figure->visibility * (1.0F + 0.06F * draw_sway(context, 7.0F, 0.0F));
        add_guide(context, spot.centre, figure->disc.centre);
        sprite_queue_add(sprites,
                         sprite_queue_billboard(
                             camera, props_effect(&context->view->props, EFFECT_SPRITE_BANK_SPOT),
                             vector_between(camera->eye, spot.centre, SPOT_NEARNESS),
                             SPOT_NEARNESS * FLAT_REACH * radius));
    }
}

void shield_add(const DrawContext *context, const Figure *figure, SpriteQueue *sprites) {
    const Disc shield = target_shield(context->gallery, figure->index);
    const float reach = FLAT_REACH * shield.radius * figure->visibility;
    QueuedSprite glass = sprite_queue_billboard(
        &context->scene->camera, props_effect(&context->view->props, EFFECT_SPRITE_SHIELD),
        shield.centre, reach);
    glass.right = glms_vec3_scale(glms_vec3_cross(GLMS_YUP, shield.normal), reach);
    glass.up = vector(0.0F, reach, 0.0F);
    sprite_queue_add(sprites, glass);
    if (target_is_standing(figure->target)) {
        add_bank_spot(context, figure, sprites);
    }
}
