#include "view.h"

#include "../rules/course.h"
#include "../rules/gun.h"
#include "../rules/scoring.h"

#include "boardwalk/scene/ease.h"

#include <cglm/struct/affine.h>

#define FIELD_OF_VIEW_DEGREES 60.0F
#define FLASH_SECONDS 0.16F
#define VANISH_SECONDS 0.7F
#define FLIP_SECONDS 0.25F
#define CORD_RADIUS 0.011F
#define GUN_SCALE 0.72F
#define POSTER_ASPECT 1.5F
#define BULB_GLOW COLOR_RGB(0xFFE0A0)
#define BALL_COLOR COLOR_RGB(0xFF9A3C)

typedef struct Painter {
    const GalleryView *view;
    Gallery gallery;
    Course course;
    double tick;
    float fraction;
    Scene *scene;
} Painter;

static Lighting hall_lighting(void) {
    return (Lighting){
        .towards_key = glms_vec3_normalize(vector(-0.25F, 0.62F, 0.74F)),
        .key = vector(0.86F, 0.74F, 0.56F),
        .sky = vector(0.34F, 0.33F, 0.42F),
        .ground = vector(0.2F, 0.14F, 0.13F),
        .shadow_centre = vector(0.0F, ROOM_HEIGHT / 2, 0.0F),
        .shadow_radius = 8.6F,
    };
}

static void add_shape(const Painter *painter, Shape shape, Instance instance) {
    scene_add(painter->scene, props_model(&painter->view->props, shape), instance);
}

static void add_rod(const Painter *painter, vec3s from, vec3s to, float radius, Color color) {
    const vec3s along = glms_vec3_sub(to, from);
    const vec3s across = glms_vec3_normalize(glms_vec3_cross(along, GLMS_ZUP));
    const mat4s transform = transform_from_axes(from, glms_vec3_scale(across, radius), along,
                                                vector(0.0F, 0.0F, radius));
    Instance instance = instance_at(transform);
    instance.tint = color;
    add_shape(painter, SHAPE_ROD, instance);
}

static void add_gun(const Painter *painter) {
    const Camera *camera = &painter->scene->camera;
    const AimAxes axes = camera->axes;
    const float kick = ease_in(painter->view->effects.recoil);
    const vec3s muzzle = vector_step(gun_muzzle(camera->eye, axes), axes.forward, -0.05F * kick);
    const mat4s held = transform_from_axes(vector_step(muzzle, axes.up, 0.015F * kick), axes.right,
                                           axes.up, glms_vec3_negate(axes.forward));
    add_shape(painter, SHAPE_GUN,
              instance_at(glms_scale_uni(glms_rotate_x(held, 0.12F * kick), GUN_SCALE)));
}

static float seconds_since(const Painter *painter, int32_t tick) {
    return (float)fmax(painter->tick - tick, 0.0) * TICK_SECONDS;
}

// 1 while a target stands. A scored one shows its other face, and then shrinks away.
static float target_presence(const Painter *painter, int32_t index) {
    const float gone =
        seconds_since(painter, painter->gallery.state->targets[index].hit_tick) / VANISH_SECONDS;
    return painter->course.solid[index] ? 1.0F : 1.0F - ease_in(2.0F * gone - 1.0F);
}

static float target_spin(const Painter *painter, int32_t index) {
    const Target *target = &painter->gallery.state->targets[index];
    const float age = seconds_since(painter, target->hit_tick);
    if (!target->down) {
        return 0.0F;
    }
    if (!painter->course.solid[index]) {
        return 2.0F * GLM_PIf * ease_out(age / VANISH_SECONDS);
    }
    // One that will come back turns over as it does.
    return GLM_PIf *
           ease_in((age - painter->gallery.content->tuning.rearm_seconds) / FLIP_SECONDS + 1.0F);
}

static void add_mount(const Painter *painter, int32_t index, float presence) {
    const TargetPlan *plan = &gallery_layout(painter->gallery)->targets[index];
    const Disc disc = painter->course.targets[index];
    if (plan->mount == MOUNT_WHEEL) {
        const Rod spoke = course_support(plan, disc);
        add_rod(painter, spoke.from, spoke.to, ROD_RADIUS, COLOR_BRASS);
    } else if (plan->mount == MOUNT_CORDS && presence > 0.0F) {
        // The cord is wound up as its target goes.
        const vec3s hook = vector(disc.centre.x, ROOM_HEIGHT, disc.centre.z);
        const vec3s eyelet = vector_step(disc.centre, GLMS_YUP, disc.radius * presence);
        add_rod(painter, vector_between(hook, eyelet, presence), hook, CORD_RADIUS,
                color_shade(COLOR_CANVAS, 0.8F));
    }
}

static void add_target(const Painter *painter, int32_t index) {
    const Target *target = &painter->gallery.state->targets[index];
    const Disc disc = painter->course.targets[index];
    const float presence = target_presence(painter, index);
    add_mount(painter, index, presence);
    if (presence <= 0.0F) {
        return;
    }
    const float knock = painter->view->effects.knocks[index];
    const float size = disc.radius * presence;
    mat4s transform =
        glms_rotate_y(glms_translate_make(disc.centre),
                      atan2f(disc.normal.x, disc.normal.z) + target_spin(painter, index));
    transform = glms_rotate_x(transform, 0.4F * knock * knock * sinf(18.0F * (1.0F - knock)));
    transform = glms_rotate_z(transform, 0.05F * sinf(2.4F * (float)index));

    Instance instance = instance_at(glms_scale(transform, vector(size, size, presence)));
    if (target->down) {
        instance.flash = color_shade(
            COLOR_CANVAS,
            fmaxf(1.0F - seconds_since(painter, target->hit_tick) / FLASH_SECONDS, 0.0F));
    } else if (!scoring_wants(painter->gallery, index)) {
        instance.tint = color_shade(COLOR_MIST, 0.9F);
    }
    // Its edge shows only when it is turning.
    if (target->down || knock > 0.0F) {
        add_shape(painter, SHAPE_RIM, instance);
    }
    instance.area = props_face(&painter->view->props, target->number, target->down);
    add_shape(painter, SHAPE_FACES, instance);
}

static void add_floor_shadow(const Painter *painter, vec3s above, float radius, float depth) {
    const bool over_counter = above.z > COUNTER_FAR_Z && above.z < COUNTER_NEAR_Z;
    const float ground = over_counter ? COUNTER_HEIGHT : 0.0F;
    const float height = fmaxf(above.y - ground, 0.0F);
    const float spread = 1.1F + 0.05F * height;
    triangles_add_sprite(&painter->scene->blended, SPRITE_SOFT_SPOT, BLEND_OVER,
                         vector(above.x, ground + 0.012F, above.z),
                         vector(radius * spread, 0.0F, 0.0F), vector(0.0F, 0.0F, depth * spread),
                         color_fade(COLOR_BLACK, 0.5F / (1.0F + 0.25F * height)));
}

typedef struct DrawnBall {
    vec3s position;
    float radius; // Zero for one that is not in use.
} DrawnBall;

// A ball is drawn small near the eye: it swells out of the muzzle, and never fills the view.
static DrawnBall drawn_ball(const Painter *painter, size_t index) {
    const Ball *ball = &painter->view->latest.balls[index];
    const Ball *before = &painter->view->previous.balls[index];
    const bool same_shot =
        before->verdict != VERDICT_UNUSED && before->fired_tick == ball->fired_tick;
    const vec3s position = same_shot
                               ? vector_between(before->position, ball->position, painter->fraction)
                               : ball->position;
    const float size =
        glm_clamp_zo(glms_vec3_distance(position, painter->scene->camera.eye) / 2.0F);
    return (DrawnBall){position, ball->verdict == VERDICT_UNUSED ? 0.0F : BALL_RADIUS * size};
}

// The floor and the ceiling hide nothing, so a pillar that is still arriving opens like a
// telescope.
static void add_pillar(const Painter *painter, Pillar pillar) {
    const float share = 1.0F - fabsf(pillar.foot.y) / ROOM_HEIGHT;
    if (share > 0.0F) {
        const mat4s placed =
            glms_translate_make(vector(pillar.foot.x, fmaxf(pillar.foot.y, 0.0F), pillar.foot.z));
        add_shape(painter, SHAPE_PILLAR,
                  instance_at(glms_scale(placed, vector(pillar.radius, share, pillar.radius))));
    }
}

static void add_solids(const Painter *painter) {
    add_gun(painter);
    for (int32_t i = 0; i < painter->course.pillar_count; i++) {
        add_pillar(painter, painter->course.pillars[i]);
    }
    for (int32_t i = 0; i < painter->course.target_count; i++) {
        add_target(painter, i);
    }
    for (size_t i = 0; i < MAX_BALLS; i++) {
        const DrawnBall ball = drawn_ball(painter, i);
        if (ball.radius > 0.0F) {
            Instance instance =
                instance_at(glms_scale_uni(glms_translate_make(ball.position), ball.radius));
            instance.tint = BALL_COLOR;
            instance.flash = color_shade(BALL_COLOR, 0.18F);
            add_shape(painter, SHAPE_BALL, instance);
        }
    }
    const Image *grain = &painter->view->props.pictures[PICTURE_GRAIN];
    const Instance in_place = instance_at(glms_mat4_identity());
    scene_add(painter->scene, (Model){&painter->view->rigging, MATERIAL_BAKED, grain, false},
              in_place);
    scene_add(painter->scene, (Model){&painter->view->hall.fittings, MATERIAL_BAKED, grain, false},
              in_place);
}

static void add_signs(const Painter *painter) {
    const Hall *hall = &painter->view->hall;
    const Image *signs = &painter->view->props.pictures[PICTURE_SIGNS];
    Triangles *blended = &painter->scene->blended;
    triangles_add_sprite(blended, image_cell(signs, 1, 4, 0), BLEND_OVER, SIGN_CENTRE,
                         vector(SIGN_HALF_WIDTH, 0.0F, 0.0F), vector(0.0F, SIGN_HALF_HEIGHT, 0.0F),
                         COLOR_WHITE);
    for (size_t i = 0; i < hall->poster_count; i++) {
        const Poster *poster = &hall->posters[i];
        const Sprite sprite = {signs, {i % 2 == 0 ? 0.0F : 0.5F, 0.25F, 0.5F, 0.75F}};
        const vec3s up = vector(0.0F, POSTER_ASPECT * glms_vec3_norm(poster->right), 0.0F);
        triangles_add_sprite(blended, sprite, BLEND_OVER, poster->centre, poster->right, up,
                             color_shade(COLOR_CANVAS, 0.85F));
    }
}

static void add_shadows(const Painter *painter) {
    for (int32_t i = 0; i < painter->course.target_count; i++) {
        const Disc disc = painter->course.targets[i];
        const float radius = disc.radius * target_presence(painter, i);
        add_floor_shadow(painter, disc.centre, radius, 0.35F * radius);
    }
    for (int32_t i = 0; i < painter->course.pillar_count; i++) {
        const Pillar pillar = painter->course.pillars[i];
        if (fabsf(pillar.foot.y) < ROOM_HEIGHT) {
            add_floor_shadow(painter, pillar.foot, 1.8F * pillar.radius, 1.8F * pillar.radius);
        }
    }
    for (size_t i = 0; i < MAX_BALLS; i++) {
        const DrawnBall ball = drawn_ball(painter, i);
        add_floor_shadow(painter, ball.position, 1.2F * ball.radius, 1.2F * ball.radius);
    }
}

static void add_glows(const Painter *painter) {
    const Props *props = &painter->view->props;
    const Hall *hall = &painter->view->hall;
    const float seconds = (float)painter->tick * TICK_SECONDS;
    for (size_t i = 0; i < hall->bulb_count; i++) {
        const Bulb *bulb = &hall->bulbs[i];
        const float twinkle = 0.88F + 0.12F * sinf(3.0F * seconds - 0.9F * (float)i);
        scene_add_billboard(painter->scene, SPRITE_SOFT_SPOT, BLEND_ADD, bulb->position,
                            bulb->glow_radius, color_fade(BULB_GLOW, twinkle));
    }
    const int32_t next = scoring_next_target(painter->gallery);
    if (next >= 0) {
        const Disc disc = painter->course.targets[next];
        const float radius = disc.radius * (1.45F + 0.05F * sinf(7.0F * seconds));
        triangles_add_sprite(&painter->scene->blended, props_mark(props, MARK_RING), BLEND_ADD,
                             disc.centre,
                             glms_vec3_scale(glms_vec3_cross(GLMS_YUP, disc.normal), radius),
                             vector(0.0F, radius, 0.0F), COLOR_BULB);
    }
    effects_draw_rings(&painter->view->effects, props, painter->scene);
}

void picture_draw(const GalleryView *view, const GalleryContent *content, const Frame *frame) {
    const Gallery gallery = {content, &view->latest};
    const double tick = view->previous.tick +
                        (double)(view->latest.tick - view->previous.tick) * frame->tick_fraction;
    const Painter painter = {
        view, gallery, course_at(gallery, tick), tick, frame->tick_fraction, frame->scene};
    frame->scene->lighting = hall_lighting();
    frame->scene->surround =
        (Model){&view->hall.shell, MATERIAL_BAKED, &view->props.pictures[PICTURE_GRAIN], false};
    frame->scene->camera =
        camera_make(vector_between(view->previous.eye, view->latest.eye, frame->tick_fraction),
                    controls_aim_on_screen(&view->controls, frame->tick_fraction),
                    FIELD_OF_VIEW_DEGREES, frame->canvas->viewport);
    add_solids(&painter);
    add_signs(&painter);
    add_shadows(&painter);
    add_glows(&painter);
    for (size_t i = 0; i < MAX_BALLS; i++) {
        const DrawnBall ball = drawn_ball(&painter, i);
        if (ball.radius > 0.0F) {
            effects_draw_trail(&view->effects.trails[i], ball.position, BALL_RADIUS, frame->scene);
        }
    }
    effects_draw_confetti(&view->effects, frame->scene);
}
