#include "painter.h"

#include "../rules/bank.h"

#include "boardwalk/scene/ease.h"

#define TOPPLE_SECONDS 0.5F
#define BLAST_SECONDS 0.45F
// Flats are not lit, so they take the colour of the hall's lamps.
#define LAMPLIGHT COLOR_RGB(0xF6EEE2)
#define GUIDE_DOT_RADIUS 0.14F
#define SPOT_NEARNESS 0.85F

enum {
    GUIDE_DOTS = 9,
};

bool flats_shows(Gallery gallery, int32_t index) {
    const Mount mount = gallery_mount(gallery, index);
    return mount == MOUNT_WAVES || mount == MOUNT_BARREL ||
           gallery.state->targets[index].role == ROLE_BOMB;
}

static Sprite sprite_of(const Painter *painter, Flat flat) {
    return props_flat(&painter->view->props, flat, painter->settings->colour_blind);
}

static void add_flat(const Painter *painter, Flat flat, vec3s centre, vec3s right, vec3s up,
                     Color color) {
    triangles_add_sprite(&painter->scene->blended, sprite_of(painter, flat), BLEND_OVER, centre,
                         glms_vec3_scale(right, FLAT_REACH), glms_vec3_scale(up, FLAT_REACH),
                         color);
}

static vec3s right_of(Disc disc) {
    return glms_vec3_scale(glms_vec3_cross(GLMS_YUP, disc.normal), disc.radius);
}

static void add_blast(const Painter *painter, Disc disc, float age) {
    const float share = age / BLAST_SECONDS;
    if (share < 1.0F) {
        disc.radius *= 1.6F + painter->liveliness * (ease_out(2.0F * share) - 0.6F);
        add_flat(painter, FLAT_BLAST, disc.centre, right_of(disc), vector(0.0F, disc.radius, 0.0F),
                 color_fade(COLOR_WHITE, 3.0F * (1.0F - share)));
    }
}

static Flat flat_of(const Target *target, Mount mount) {
    if (target->role == ROLE_BOMB) {
        return FLAT_BOMB;
    }
    if (mount == MOUNT_WAVES) {
        return target->down ? FLAT_DUCK_HIT : FLAT_DUCK;
    }
    return target->down ? FLAT_FISH_HIT : FLAT_FISH;
}

// It rocks as it goes, and topples backwards about its foot when it is hit.
static void add_figure(const Painter *painter, int32_t index, Pose pose) {
    const Target *target = &painter->gallery.state->targets[index];
    const Flat flat = flat_of(target, gallery_mount(painter->gallery, index));
    const bool faces_left = target->reversed && (flat == FLAT_DUCK || flat == FLAT_DUCK_HIT);
    const float age = target->down ? painter_seconds_since(painter, target->hit_tick) : 0.0F;
    const float rock = 0.09F * painter_sway(painter, 4.5F, 1.9F * (float)index);
    const float topple = painter->liveliness * GLM_PI_2f * ease_in(age / TOPPLE_SECONDS);

    Disc disc = pose.disc;
    disc.radius *= pose.presence;
    const vec3s right = glms_vec3_rotate(right_of(disc), rock, disc.normal);
    const vec3s up = glms_vec3_rotate(glms_vec3_cross(disc.normal, right), -topple, right);
    const vec3s centre = vector_step(glms_vec3_add(disc.centre, up), GLMS_YUP, -disc.radius);
    add_flat(painter, flat, centre, faces_left ? glms_vec3_negate(right) : right, up, LAMPLIGHT);
}

// Lights run from the spot to the gold target, along the way that the ball will go.
static void add_guide(const Painter *painter, vec3s from, vec3s to) {
    const float march = painter->liveliness * fmodf(2.0F * painter_seconds_since(painter, 0), 1.0F);
    for (int32_t i = 1; i < GUIDE_DOTS; i++) {
        scene_add_billboard(painter->scene, SPRITE_SOFT_SPOT, BLEND_OVER,
                            vector_between(from, to, ((float)i + march) / (float)GUIDE_DOTS),
                            GUIDE_DOT_RADIUS, COLOR_CANVAS);
    }
}

// It faces the player, so it is drawn nearer and smaller, or the wall would cut into it.
static void add_bank_spot(const Painter *painter, Disc gold) {
    const vec3s eye = painter->scene->camera.eye;
    Disc spot;
    if (bank_spot(&painter->gallery.content->tuning, &painter->course, eye, &spot)) {
        const float radius = spot.radius * (1.0F + 0.06F * painter_sway(painter, 7.0F, 0.0F));
        add_guide(painter, spot.centre, gold.centre);
        scene_add_billboard(painter->scene, sprite_of(painter, FLAT_BANK_SPOT), BLEND_OVER,
                            vector_between(eye, spot.centre, SPOT_NEARNESS),
                            SPOT_NEARNESS * FLAT_REACH * radius, COLOR_WHITE);
    }
}

static void add_shield(const Painter *painter, Pose gold) {
    const float glow = gold.presence * (0.55F + 0.15F * painter_sway(painter, 4.0F, 0.0F));
    Disc shield = painter->course.shield;
    shield.radius *= gold.presence;
    scene_add_billboard(painter->scene, SPRITE_SOFT_SPOT, BLEND_ADD,
                        vector_step(gold.disc.centre, GLMS_ZUP, -gold.disc.radius / 2),
                        2.6F * gold.disc.radius, color_fade(COLOR_BULB, glow));
    add_bank_spot(painter, gold.disc);
    add_flat(painter, FLAT_SHIELD, shield.centre, right_of(shield),
             vector(0.0F, shield.radius, 0.0F), COLOR_WHITE);
}

void flats_add(const Painter *painter) {
    for (int32_t i = 0; i < painter->course.target_count; i++) {
        const Target *target = &painter->gallery.state->targets[i];
        const Pose pose = targets_pose(painter, i);
        if (pose.presence <= 0.0F) {
            continue;
        }
        if (i == painter->course.gold) {
            add_shield(painter, pose);
        } else if (target->role == ROLE_BOMB && target->down) {
            add_blast(painter, pose.disc, painter_seconds_since(painter, target->hit_tick));
        } else if (flats_shows(painter->gallery, i)) {
            add_figure(painter, i, pose);
        }
    }
}
