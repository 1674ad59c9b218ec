// Draws the targets that are sprites, and the guide to a bank shot.
#include "../draw_context.h"

#include "../../rules/gun/gun.h"

#include "boardwalk/scene/ease.h"

#define TOPPLE_SECONDS 0.5F
#define BLAST_SECONDS 0.45F
#define GUIDE_DOT_RADIUS 0.14F
#define SPOT_NEARNESS 0.85F

enum {
    GUIDE_DOTS = 9,
};

bool target_is_sprite(Gallery gallery, int32_t index) {
    return mount_pops_up(gallery_target_def(gallery, index)->mount) ||
           gallery.state->targets[index].role == ROLE_BOMB;
}

static Sprite sprite_image(const DrawContext *context, TargetSprite sprite) {
    return props_target_sprite(&context->view->props, sprite, context->settings->view.colour_blind);
}

static void add_sprite(const DrawContext *context, TargetSprite sprite, vec3s centre, vec3s right,
                       vec3s up, Color color) {
    triangles_add_sprite(&context->scene->blended, sprite_image(context, sprite), BLEND_OVER,
                         centre, glms_vec3_scale(right, TARGET_SPRITE_REACH),
                         glms_vec3_scale(up, TARGET_SPRITE_REACH), color);
}

static vec3s right_of(Disc disc) {
    return glms_vec3_scale(glms_vec3_cross(GLMS_YUP, disc.normal), disc.radius);
}

static void add_blast(const DrawContext *context, Disc disc, float age) {
    const float share = age / BLAST_SECONDS;
    if (share < 1.0F) {
        disc.radius *= 1.6F + context->motion_scale * (ease_out(2.0F * share) - 0.6F);
        add_sprite(context, SPRITE_BLAST, disc.centre, right_of(disc),
                   vector(0.0F, disc.radius, 0.0F), color_fade(COLOR_WHITE, 3.0F * (1.0F - share)));
    }
}

static TargetSprite sprite_for(const Target *target, Mount mount) {
    if (target->role == ROLE_BOMB) {
        return SPRITE_BOMB;
    }
    if (mount == MOUNT_WAVES) {
        return target->down ? SPRITE_DUCK_HIT : SPRITE_DUCK;
    }
    return target->down ? SPRITE_FISH_HIT : SPRITE_FISH;
}

// It rocks as it goes, and topples backwards about its foot when it is hit.
static void add_sprite_target(const DrawContext *context, int32_t index, TargetPose pose) {
    const Target *target = &context->gallery.state->targets[index];
    const TargetSprite sprite =
        sprite_for(target, gallery_target_def(context->gallery, index)->mount);
    const bool faces_left =
        target->reversed && (sprite == SPRITE_DUCK || sprite == SPRITE_DUCK_HIT);
    const float age = target->down ? draw_seconds_since(context, target->hit_tick) : 0.0F;
    const float rock = 0.09F * draw_sway(context, 4.5F, 1.9F * (float)index);
    const float topple = context->motion_scale * GLM_PI_2f * ease_in(age / TOPPLE_SECONDS);

    Disc disc = pose.disc;
    disc.radius *= pose.visibility;
    const vec3s right = glms_vec3_rotate(right_of(disc), rock, disc.normal);
    const vec3s up = glms_vec3_rotate(glms_vec3_cross(disc.normal, right), -topple, right);
    const vec3s centre = vector_step(glms_vec3_add(disc.centre, up), GLMS_YUP, -disc.radius);
    add_sprite(context, sprite, centre, faces_left ? glms_vec3_negate(right) : right, up,
               context->view->venue.sprite_tint);
}

// Lights run from the spot to the gold target, along the way that the ball will go.
static void add_guide(const DrawContext *context, vec3s from, vec3s to) {
    const float march = context->motion_scale * fmodf(2.0F * draw_seconds_since(context, 0), 1.0F);
    for (int32_t i = 1; i < GUIDE_DOTS; i++) {
        scene_add_billboard(context->scene, SPRITE_SOFT_SPOT, BLEND_OVER,
                            vector_between(from, to, ((float)i + march) / (float)GUIDE_DOTS),
                            GUIDE_DOT_RADIUS, COLOR_CANVAS);
    }
}

// It faces the player, so it is drawn nearer and smaller, or the wall would cut into it.
static void add_bank_spot(const DrawContext *context, Disc gold) {
    const vec3s eye = context->scene->camera.eye;
    Disc spot;
    if (bank_shot_spot(&context->gallery.content->tuning, &context->colliders, eye, &spot)) {
        const float radius = spot.radius * (1.0F + 0.06F * draw_sway(context, 7.0F, 0.0F));
        add_guide(context, spot.centre, gold.centre);
        scene_add_billboard(context->scene, sprite_image(context, SPRITE_BANK_SPOT), BLEND_OVER,
                            vector_between(eye, spot.centre, SPOT_NEARNESS),
                            SPOT_NEARNESS * TARGET_SPRITE_REACH * radius, COLOR_WHITE);
    }
}

static void add_shield(const DrawContext *context, TargetPose gold) {
    const float glow = gold.visibility * (0.55F + 0.15F * draw_sway(context, 4.0F, 0.0F));
    Disc shield = context->colliders.shield;
    shield.radius *= gold.visibility;
    scene_add_billboard(context->scene, SPRITE_SOFT_SPOT, BLEND_ADD,
                        vector_step(gold.disc.centre, GLMS_ZUP, -gold.disc.radius / 2),
                        2.6F * gold.disc.radius, color_fade(COLOR_BULB, glow));
    add_bank_spot(context, gold.disc);
    add_sprite(context, SPRITE_SHIELD, shield.centre, right_of(shield),
               vector(0.0F, shield.radius, 0.0F), COLOR_WHITE);
}

void target_sprites_add(const DrawContext *context) {
    for (int32_t i = 0; i < context->colliders.target_count; i++) {
        const Target *target = &context->gallery.state->targets[i];
        const TargetPose pose = targets_pose(context, i);
        if (pose.visibility <= 0.0F) {
            continue;
        }
        if (i == context->colliders.gold) {
            add_shield(context, pose);
        } else if (target->role == ROLE_BOMB && target->down) {
            add_blast(context, pose.disc, draw_seconds_since(context, target->hit_tick));
        } else if (target_is_sprite(context->gallery, i)) {
            add_sprite_target(context, i, pose);
        }
    }
}
