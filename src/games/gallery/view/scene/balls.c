// Draws what each gun fires, with its trail and its shadow.
#include "../draw_context.h"

#include "../../rules/balls/flight.h"

#include "boardwalk/art/party.h"
#include "boardwalk/scene/ease.h"

#include <cglm/struct/affine.h>

#include <string.h>

// A ball leaves the muzzle as it is drawn, and joins its true path within this distance.
#define JOINING_DISTANCE 2.5F
#define FADE_SECONDS 0.2F
// The picture of a ball does not quite fill its cell.
#define CELL_REACH (160.0F / 155.0F)

typedef struct BallStyle {
    EffectSprite sprite;
    float radius;
    float trail_radius;
    int32_t trail_rgb;
} BallStyle;

static const BallStyle STYLES[GUN_COUNT] = {
    [GUN_CORK] = {EFFECT_SPRITE_BALL, BALL_RADIUS, BALL_RADIUS, 0xFFC145},
    [GUN_CLASSIC] = {EFFECT_SPRITE_BALL, BALL_RADIUS, BALL_RADIUS, 0xFFC145},
    [GUN_RIFLE] = {EFFECT_SPRITE_PELLET, 0.045F, 0.035F, 0xFFF0C0},
    [GUN_RINGS] = {.radius = 0.19F},
    [GUN_WATER] = {EFFECT_SPRITE_DROP, 0.045F, 0.09F, 0x6FD0FF},
    [GUN_CANNON] = {EFFECT_SPRITE_CANNONBALL, 0.125F, 0.14F, 0x9890A8},
};

// Small near the eye, so that it swells out of the muzzle and never fills the view.
static float nearness(const Camera *camera, vec3s point) {
    return glm_clamp_zo(glms_vec3_distance(point, camera->eye) / JOINING_DISTANCE);
}

static vec3s as_drawn(const DrawContext *context, int32_t owner, vec3s point) {
    const vec3s muzzle = flight_muzzle(context->scene->camera.eye, aim_axes(context->aims[owner]));
    const vec3s offset = glms_vec3_sub(glms_vec3(context->guns[owner].col[3]), muzzle);
    return vector_step(point, offset,
                       glm_clamp_zo(1.0F - glms_vec3_distance(point, muzzle) / JOINING_DISTANCE));
}

// The two edges of a ribbon at one of its points. It is seen nearly end on, so it always spreads
// along the camera's right, and it thins out close to the eye.
static void ribbon_edges(const Camera *camera, float radius, Color tint, vec3s at, float strength,
                         Corner edges[2]) {
    const float thinness = glm_clamp_zo(glms_vec3_distance(at, camera->eye) / 5.0F);
    const vec3s side = glms_vec3_scale(camera->axes.right, radius * strength * thinness);
    const Color color = color_fade(color_mix(COLOR_CANVAS, tint, strength), 0.9F * strength);
    edges[0] = (Corner){.position = glms_vec3_sub(at, side), .color = color};
    edges[1] = (Corner){.position = glms_vec3_add(at, side), .color = color};
}

// A ball from the prize shelf takes the place of a cork or a cannonball.
static bool is_prize(const DrawContext *context, const BallStyle *style) {
    return context->view->ball.pixels != NULL &&
           (style->sprite == EFFECT_SPRITE_BALL || style->sprite == EFFECT_SPRITE_CANNONBALL);
}

static Color trail_color(const DrawContext *context, const BallStyle *style, int32_t owner) {
    if (gallery_is_party(context->gallery)) {
        return party_color(owner);
    }
    return color_of_rgb(is_prize(context, style) ? context->view->trail_rgb : style->trail_rgb);
}

static void add_trail(const DrawContext *context, const BallStyle *style, int32_t index,
                      vec3s ball) {
    const Trail *trail = &context->view->effects.trails[index];
    const int32_t owner = gallery_ball_owner(context->gallery, index);
    const Color tint = trail_color(context, style, owner);
    Scene *scene = context->scene;
    Corner near[2];
    ribbon_edges(&scene->camera, style->trail_radius, tint, ball, 1.0F, near);
    // The newest point may be ahead of the ball, which is drawn between two ticks.
    for (size_t i = 1; i < trail->count && style->trail_radius > 0.0F; i++) {
        Corner far[2];
        ribbon_edges(&scene->camera, style->trail_radius, tint,
                     as_drawn(context, owner, trail->points[i]),
                     1.0F - (float)i / (float)(trail->count - 1), far);
        triangles_add_quad(&scene->blended, NULL, BLEND_OVER,
                           (Corner[]){near[0], near[1], far[1], far[0]});
        memcpy(near, far, sizeof near);
    }
}

// It flies with its far side up, wobbling, and lies flat once it is slow.
static void add_ring(const DrawContext *context, int32_t index, vec3s position, float radius) {
    const float speed = glms_vec3_norm(context->view->latest.balls[index].velocity);
    const float lively = glm_clamp_zo(speed / 4.0F);
    mat4s transform = glms_rotate_x(glms_translate_make(position), 0.5F * lively);
    transform = glms_rotate_z(transform, 0.25F * lively * draw_sway(context, 13.0F, (float)index));
    const Gallery gallery = context->gallery;
    draw_ring(context, glms_scale_uni(transform, radius),
              gallery_is_party(gallery) ? party_color(gallery_ball_owner(gallery, index))
                                        : draw_ring_color(index));
}

static void add_ball(const DrawContext *context, int32_t index, SpriteQueue *sprites) {
    const Stage *stage = gallery_stage(context->gallery);
    const BallStyle *style = &STYLES[stage->gun_id];
    const Camera *camera = &context->scene->camera;
    const Ball *ball = &context->view->latest.balls[index];
    const Ball *before = &context->view->previous.balls[index];
    const bool same_shot = before->status != BALL_UNUSED && before->fired_tick == ball->fired_tick;
    const vec3s position =
        as_drawn(context, gallery_ball_owner(context->gallery, index),
                 same_shot ? vector_between(before->position, ball->position, context->fraction)
                           : ball->position);
    const float left = stage->gun.ball_seconds - draw_seconds_since(context, ball->fired_tick);
    const float radius = style->radius * nearness(camera, position) *
                         (stage->gun.ball_seconds > 0.0F ? ease_out(left / FADE_SECONDS) : 1.0F);
    draw_floor_shadow(context, position, 1.2F * radius, 1.2F * radius);
    add_trail(context, style, index, position);
    if (stage->gun_id == GUN_RINGS) {
        add_ring(context, index, position, radius);
        return;
    }
    // It is drawn at its near side, so that nothing which it touches cuts into it.
    const float share =
        1.0F - radius / fmaxf(glms_vec3_distance(position, camera->eye), BALL_RADIUS);
    const Sprite sprite = is_prize(context, style)
                              ? image_cell(&context->view->ball, 1, 1, 0)
                              : props_effect(&context->view->props, style->sprite);
    sprite_queue_add(sprites, sprite_queue_billboard(camera, sprite,
                                                     vector_between(camera->eye, position, share),
                                                     CELL_REACH * share * radius));
}

void balls_draw(const DrawContext *context, SpriteQueue *sprites) {
    for (int32_t i = 0; i < gallery_ball_count(context->gallery); i++) {
        if (context->view->latest.balls[i].status != BALL_UNUSED) {
            add_ball(context, i, sprites);
        }
    }
}
