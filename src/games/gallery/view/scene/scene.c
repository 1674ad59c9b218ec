// Builds one frame of the 3D scene.
#include "../draw_context.h"

#include "boardwalk/art/party.h"

static GunPose gun_pose(const DrawContext *context, int32_t index) {
    const Shooter *shooter = &context->gallery.state->shooters[index];
    return (GunPose){
        .rest = context->guns[index],
        .paint = party_color(index),
        .is_painted = gallery_is_party(context->gallery),
        .recoil = context->motion_scale * context->view->effects.recoils[index],
        .heat = shooter->heat,
        .steams = shooter->is_overheated,
        .seconds = context->motion_scale * draw_seconds_since(context, 0),
    };
}

// What is blended goes in this order: the venue's signs and lights, shadows and halos, sprites,
// particles, and the gun's smoke.
void gallery_scene_draw(const DrawContext *context) {
    const GalleryView *view = context->view;
    const Sprite puff = props_effect(&view->props, EFFECT_SPRITE_PUFF);
    SpriteQueue sprites;
    sprites.count = 0;
    const int32_t shooters = context->gallery.state->shooter_count;
    for (int32_t i = 0; i < shooters; i++) {
        gun_model_draw(&view->gun, gun_pose(context, i), context->scene);
    }
    venue_draw(&view->venue, &view->props.textures[TEXTURE_GRAIN], context->scene);
    furniture_draw(context, &sprites);
    targets_draw(context, &sprites);
    balls_draw(context, &sprites);
    sprite_queue_draw(&sprites, context->scene);
    if (!context->settings->view.reduced_motion) {
        particles_draw(&view->effects.particles, puff, context->scene);
        confetti_draw(&view->effects.confetti, context->scene);
        effects_draw_rings(&view->effects, &view->props, context->scene);
    }
    for (int32_t i = 0; i < shooters; i++) {
        gun_model_draw_smoke(&view->gun, gun_pose(context, i), puff, context->scene);
    }
}
