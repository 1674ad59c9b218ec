// Builds one frame of the 3D scene.
#include "../draw_context.h"

#include "../../rules/balls/flight.h"

#include "boardwalk/scene/ease.h"

#include <cglm/struct/affine.h>

#define ROOM_HEIGHT 6.0F
#define GUN_SCALE 0.72F
#define GUN_FIELD_OF_VIEW_DEGREES 60.0F
#define BALL_COLOR COLOR_RGB(0xFF9A3C)

// The camera's axes, squeezed so that the gun looks the same in any field of view.
static AimAxes gun_axes(const DrawContext *context) {
    const AimAxes axes = context->scene->camera.axes;
    const float widening = tanf(glm_rad((float)context->settings->view.field_of_view) / 2) /
                           tanf(glm_rad(GUN_FIELD_OF_VIEW_DEGREES) / 2);
    const float across = fminf(widening, 1.0F);
    return (AimAxes){glms_vec3_scale(axes.forward, across / widening),
                     glms_vec3_scale(axes.right, across), glms_vec3_scale(axes.up, across)};
}

static void add_gun(const DrawContext *context) {
    const AimAxes axes = gun_axes(context);
    const float kick = context->motion_scale * ease_in(context->view->effects.recoil);
    const vec3s muzzle =
        vector_step(flight_muzzle(context->scene->camera.eye, axes), axes.forward, -0.05F * kick);
    const mat4s held = transform_from_axes(vector_step(muzzle, axes.up, 0.015F * kick), axes.right,
                                           axes.up, glms_vec3_negate(axes.forward));
    draw_prop(context, PROP_GUN,
              instance_at(glms_scale_uni(glms_rotate_x(held, 0.12F * kick), GUN_SCALE)));
}

typedef struct DrawnBall {
    vec3s position;
    float radius; // Zero for one that is not in use.
} DrawnBall;

// A ball is drawn small near the eye: it swells out of the muzzle, and never fills the view.
static DrawnBall drawn_ball(const DrawContext *context, size_t index) {
    const Ball *ball = &context->view->latest.balls[index];
    const Ball *before = &context->view->previous.balls[index];
    const bool same_shot = before->status != BALL_UNUSED && before->fired_tick == ball->fired_tick;
    const vec3s position = same_shot
                               ? vector_between(before->position, ball->position, context->fraction)
                               : ball->position;
    const float size =
        glm_clamp_zo(glms_vec3_distance(position, context->scene->camera.eye) / 2.0F);
    return (DrawnBall){position, ball->status == BALL_UNUSED ? 0.0F : BALL_RADIUS * size};
}

// The floor and the ceiling hide nothing, so a pillar that is still arriving opens like a
// telescope.
static void add_pillar(const DrawContext *context, Pillar pillar) {
    const float share = 1.0F - fabsf(pillar.foot.y) / ROOM_HEIGHT;
    if (share > 0.0F) {
        const vec3s foot = vector(pillar.foot.x, fmaxf(pillar.foot.y, 0.0F), pillar.foot.z);
        // It faces the eye, since at low quality it is flat.
        const vec3s to_eye = glms_vec3_sub(context->scene->camera.eye, foot);
        const mat4s placed = glms_rotate_y(glms_translate_make(foot), atan2f(to_eye.x, to_eye.z));
        draw_prop(context, PROP_PILLAR,
                  instance_at(glms_scale(placed, vector(pillar.radius, share, pillar.radius))));
    }
}

static void add_solids(const DrawContext *context) {
    add_gun(context);
    for (int32_t i = 0; i < context->colliders.pillar_count; i++) {
        add_pillar(context, context->colliders.pillars[i]);
    }
    targets_add_solids(context);
    for (size_t i = 0; i < MAX_BALLS; i++) {
        const DrawnBall ball = drawn_ball(context, i);
        if (ball.radius > 0.0F) {
            Instance instance =
                instance_at(glms_scale_uni(glms_translate_make(ball.position), ball.radius));
            instance.tint = BALL_COLOR;
            instance.flash = color_shade(BALL_COLOR, 0.18F);
            draw_prop(context, PROP_BALL, instance);
        }
    }
    const Image *grain = &context->view->props.textures[TEXTURE_GRAIN];
    scene_add(context->scene, (Model){&context->view->furniture, MATERIAL_BAKED, grain, false},
              instance_at(glms_mat4_identity()));
}

static void add_shadows(const DrawContext *context) {
    targets_add_shadows(context);
    for (int32_t i = 0; i < context->colliders.pillar_count; i++) {
        const Pillar pillar = context->colliders.pillars[i];
        if (fabsf(pillar.foot.y) < ROOM_HEIGHT) {
            draw_floor_shadow(context, pillar.foot, 1.8F * pillar.radius, 1.8F * pillar.radius);
        }
    }
    for (size_t i = 0; i < MAX_BALLS; i++) {
        const DrawnBall ball = drawn_ball(context, i);
        draw_floor_shadow(context, ball.position, 1.2F * ball.radius, 1.2F * ball.radius);
    }
}

static void add_glows(const DrawContext *context) {
    const Props *props = &context->view->props;
    const int32_t next = target_next_in_order(context->gallery);
    if (next >= 0) {
        const Disc disc = target_disc(context->gallery, next, context->tick);
        const float radius = disc.radius * (1.45F + 0.05F * draw_sway(context, 7.0F, 0.0F));
        triangles_add_sprite(&context->scene->blended, props_mark(props, MARK_RING), BLEND_ADD,
                             disc.centre,
                             glms_vec3_scale(glms_vec3_cross(GLMS_YUP, disc.normal), radius),
                             vector(0.0F, radius, 0.0F), COLOR_BULB);
    }
}

static void add_effects(const DrawContext *context) {
    const Effects *effects = &context->view->effects;
    for (size_t i = 0; i < MAX_BALLS; i++) {
        const DrawnBall ball = drawn_ball(context, i);
        if (ball.radius > 0.0F) {
            effects_draw_trail(&effects->trails[i], ball.position, BALL_RADIUS, context->scene);
        }
    }
    if (!context->settings->view.reduced_motion) {
        effects_draw_rings(effects, &context->view->props, context->scene);
        confetti_draw(&effects->confetti, context->scene);
    }
}

void gallery_scene_draw(const DrawContext *context) {
    const GalleryView *view = context->view;
    add_solids(context);
    venue_draw(&view->venue, &view->props.textures[TEXTURE_GRAIN], context->scene);
    add_shadows(context);
    add_glows(context);
    add_effects(context);
}
