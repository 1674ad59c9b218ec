// Builds one frame of the 3D scene.
#include "../draw_context.h"

static GunPose gun_pose(const DrawContext *context) {
    const GalleryState *state = context->gallery.state;
    return (GunPose){
        .field_of_view_degrees = (float)context->settings->view.field_of_view,
        .recoil = context->motion_scale * context->view->effects.recoil,
        .heat = state->heat,
        .steams = state->is_overheated,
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
    gun_model_draw(&view->gun, gun_pose(context), context->scene);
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
    gun_model_draw_smoke(&view->gun, gun_pose(context), puff, context->scene);
}
