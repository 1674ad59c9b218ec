// Builds one frame of the 3D scene.
#include "../draw_context.h"
#include "../flash.h"

#include "boardwalk/art/party.h"

// Of the scenery's brightness, under high contrast.
#define DIMMED 0.35F
#define THINNEST_HAZE 0.001F

static GunPose gun_pose(const DrawContext *context, int32_t index) {
    const Shooter *shooter = &context->gallery.state->shooters[index];
    return (GunPose){
        .rest = context->guns[index],
        .paint = party_color(index),
        .is_painted = gallery_is_party(context->gallery),
        .recoil = context->motion_scale * context->view->effects.recoils[index],
        .smoke =
            context->motion_scale * context->view->effects.smoke_seconds[index] / FLASH_GAP_SECONDS,
        .heat = shooter->heat,
        .steams = shooter->is_overheated,
        .seconds = context->motion_scale * draw_seconds_since(context, 0),
    };
}

// A dark haze that begins far behind the eye dims all that is baked, and costs nothing. The sky has
// no haze, so it goes.
static void dim_scenery(Scene *scene) {
    Haze *haze = &scene->lighting.haze;
    const float density = fmaxf(DIMMED * haze->density, THINNEST_HAZE);
    *haze = (Haze){color_shade(haze->color, DIMMED / 2), haze->start - (1.0F - DIMMED) / density,
                   density};
    scene->background = color_shade(scene->background, DIMMED / 2);
    scene->sky.mesh = NULL;
    for (size_t i = 0; i < scene->blended.corner_count; i++) {
        Color *color = &scene->blended.corners[i].color;
        *color = color_shade(*color, DIMMED);
    }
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
    if (context->settings->access.has_high_contrast) {
        dim_scenery(context->scene);
    }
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
