#include "reactions.h"

#include "../../rules/targets/pose.h"

#include "boardwalk/scene/ease.h"

#include <cglm/struct/affine.h>

#define FALL_SECONDS 0.7F
#define REARM_SECONDS 0.2F

// Each moves a figure by how far through its fall it is, from 0 to 1.

static void fold(Figure *figure, float share) {
    const float bounce = 0.25F * (1.0F - share) * fabsf(sinf(9.0F * fmaxf(share - 0.4F, 0.0F)));
    figure->placement = glms_rotate_at(figure->placement, vector(0.0F, -figure->half_size.y, 0.0F),
                                       bounce - 1.45F * ease_in(share / 0.4F), GLMS_XUP);
}

static void spin(Figure *figure, float share) {
    figure->placement = glms_rotate_y(figure->placement, 4.0F * GLM_PIf * ease_out(share));
    figure->dents = look_has_frame(figure->look, LOOK_HIT) ? 0 : 1;
}

static void swing(Figure *figure, float share) {
    const vec3s hook = vector(0.0F, figure->half_size.y, 0.0F);
    figure->placement = glms_rotate_at(
        figure->placement, hook, (1.0F - share) * sinf(16.0F * share), vector(0.7F, 0.0F, 0.7F));
}

static void dissolve(Figure *figure, float share) {
    const vec3s drift = vector(0.3F * share * sinf(14.0F * share), 1.6F * share, 0.0F);
    figure->placement =
        glms_translate(figure->placement, glms_vec3_scale(drift, figure->half_size.y));
    figure->half_size = glms_vec3_mul(figure->half_size, vector(1.0F, 1.0F + share, 1.0F));
    figure->opacity = 1.0F - share;
}

static void tumble(Figure *figure, float share) {
    const float way = figure->index % 2 == 0 ? 1.0F : -1.0F;
    const vec3s arc = vector(0.5F * way * share, share * (2.0F - 3.6F * share), -0.6F * share);
    figure->placement = glms_rotate_z(glms_translate(figure->placement, arc), -7.0F * way * share);
}

// Speeds and sizes are for a target of half a metre's radius.
typedef struct Reaction {
    void (*move)(Figure *figure, float share); // Without one it is gone at once.
    Burst own;                                 // In the target's colour.
    Burst other;
    int32_t other_rgb; // Zero is in many colours.
} Reaction;

static const Reaction REACTIONS[SUBSTANCE_COUNT] = {
    [SUBSTANCE_WOOD] = {fold,
                        {PARTICLE_SHARD, 5, 3.0F, 0.07F, 0.6F},
                        {PARTICLE_SHARD, 8, 3.5F, 0.08F, 0.7F},
                        0xE3B06E},
    [SUBSTANCE_TIN] = {spin, {0}, {PARTICLE_SPARK, 12, 5.0F, 0.05F, 0.4F}, 0xFFD070},
    [SUBSTANCE_CHINA] = {NULL,
                         {PARTICLE_SHARD, 18, 2.8F, 0.24F, 1.0F},
                         {PARTICLE_SMOKE, 3, 1.5F, 0.4F, 0.5F},
                         0xFFFFFF},
    [SUBSTANCE_GLASS] = {NULL,
                         {PARTICLE_SHARD, 22, 3.2F, 0.17F, 1.0F},
                         {PARTICLE_SPARK, 10, 3.0F, 0.06F, 0.5F},
                         0xE4FAFF},
    [SUBSTANCE_BRASS] = {.move = swing, .own = {PARTICLE_SPARK, 14, 5.0F, 0.07F, 0.5F}},
    [SUBSTANCE_RUBBER] = {NULL,
                          {PARTICLE_SCRAP, 14, 6.0F, 0.2F, 0.8F},
                          {PARTICLE_SMOKE, 2, 1.5F, 0.45F, 0.25F},
                          0xFFFFFF},
    [SUBSTANCE_PAPER] = {.own = {PARTICLE_SCRAP, 12, 4.0F, 0.18F, 1.1F},
                         .other = {PARTICLE_SCRAP, 32, 6.0F, 0.1F, 1.3F}},
    [SUBSTANCE_GHOST] = {.move = dissolve, .own = {PARTICLE_WISP, 16, 1.5F, 0.16F, 1.0F}},
    [SUBSTANCE_WATER] = {tumble, {0}, {PARTICLE_DROP, 26, 1.7F, 0.12F, 0.75F}, 0xA8E8FF},
    [SUBSTANCE_POWDER] = {NULL,
                          {PARTICLE_SHARD, 10, 5.0F, 0.16F, 0.9F},
                          {PARTICLE_SMOKE, 6, 4.0F, 0.75F, 0.9F},
                          0xA8A0B0},
    [SUBSTANCE_FIREWORK] = {NULL,
                            {PARTICLE_SPARK, 56, 7.0F, 0.12F, 1.3F},
                            {PARTICLE_SPARK, 16, 3.0F, 0.1F, 1.0F},
                            0xFFE8B0},
    [SUBSTANCE_PLUSH] = {.move = tumble, .own = {PARTICLE_SCRAP, 10, 2.5F, 0.12F, 1.1F}},
};

// One that will stand again is still in the balls' way, so it only leans back while it waits.
static void wait_to_rearm(Figure *figure, float seconds, float motion_scale) {
    const float left = figure->set->timing.rearm - seconds;
    const float lean = ease_out(seconds / REARM_SECONDS) * ease_out(left / REARM_SECONDS);
    if (figure->look->substance == SUBSTANCE_WOOD) {
        figure->placement =
            glms_rotate_at(figure->placement, vector(0.0F, -figure->half_size.y, 0.0F),
                           -0.9F * motion_scale * lean, GLMS_XUP);
    } else {
        const float turn = motion_scale * ease_in(1.0F - left / REARM_SECONDS);
        figure->placement = glms_rotate_y(figure->placement, -GLM_PI_2f * turn);
    }
}

void reaction_move(Figure *figure, float seconds, float motion_scale) {
    const Reaction *reaction = &REACTIONS[figure->look->substance];
    const bool is_peg = figure->set->shape == SHAPE_PEG;
    const float share = fminf(seconds / FALL_SECONDS, 1.0F);
    if (figure->set->timing.rearm > 0.0F) {
        wait_to_rearm(figure, seconds, motion_scale);
        return;
    }
    figure->visibility *=
        is_peg || reaction->move != NULL ? 1.0F - ease_in(3.0F * share - 2.0F) : 0;
    if (reaction->move == fold && figure->look->model == LOOK_SOLID) {
        tumble(figure, motion_scale * share);
    } else if (reaction->move != NULL && !is_peg) {
        reaction->move(figure, motion_scale * share);
    }
}

static Burst scaled(Burst burst, float radius) {
    const float scale = sqrtf(2.0F * radius);
    burst.speed *= scale;
    burst.size *= scale;
    return burst;
}

static void throw_in_many_colours(Particles *particles, Burst burst, Disc disc) {
    const Color colors[] = {COLOR_BULB, COLOR_STRIPE, COLOR_CANVAS, COLOR_SUCCESS};
    burst.count /= (int32_t)COUNT_OF(colors);
    for (size_t i = 0; i < COUNT_OF(colors); i++) {
        particles_throw(particles, burst, disc.centre, disc.radius, colors[i]);
    }
}

static void throw_pieces(Particles *particles, const TargetLook *look, Gallery gallery,
                         const GalleryEvent *hit) {
    static const Burst CHIPS = {PARTICLE_SHARD, 3, 2.5F, 0.07F, 0.5F};
    const Reaction *reaction = &REACTIONS[look->substance];
    const Target *target = &gallery.state->targets[hit->target];
    const Color color = look_color(look, target->number, hit->target);
    if (!target->down || target->has_body) {
        particles_throw(particles, CHIPS, hit->position, 0.0F, color);
        return;
    }
    const Disc disc = target_disc(gallery, hit->target, gallery.state->tick);
    const Burst other = scaled(reaction->other, disc.radius);
    // A body that is knocked down and taken away can only break.
    const bool breaks =
        set_is_rigid(gallery_set_of(gallery, hit->target)) && reaction->move != NULL;
    const Burst own = breaks ? REACTIONS[SUBSTANCE_CHINA].own : reaction->own;
    particles_throw(particles, scaled(own, disc.radius), disc.centre, disc.radius, color);
    if (reaction->other_rgb == 0) {
        throw_in_many_colours(particles, other, disc);
    } else {
        particles_throw(particles, other, disc.centre, disc.radius / 2,
                        color_of_rgb(reaction->other_rgb));
    }
}

// The sparks come to rest at about the blast's reach, and so show it.
static void throw_blast(Particles *particles, const TargetLook *look, Gallery gallery,
                        const GalleryEvent *blast) {
    const float reach = gallery_set_of(gallery, blast->target)->effect.blast;
    particles_throw(
        particles, (Burst){PARTICLE_SPARK, 28, 3.0F * reach, 0.12F, 0.8F}, blast->position, 0.0F,
        look->substance == SUBSTANCE_POWDER
            ? COLOR_BULB
            : look_color(look, gallery.state->targets[blast->target].number, blast->target));
}

void reaction_throw(Particles *particles, const Looks *looks, Gallery gallery,
                    const GalleryEvent *event) {
    static const Burst SPRAY = {PARTICLE_DROP, 6, 1.4F, 0.08F, 0.45F};
    if (event->kind == GALLERY_EVENT_HIT || event->kind == GALLERY_EVENT_PENALTY) {
        throw_pieces(particles, looks_of_target(looks, gallery, event->target), gallery, event);
    } else if (event->kind == GALLERY_EVENT_BLAST) {
        throw_blast(particles, looks_of_target(looks, gallery, event->target), gallery, event);
    } else if (event->kind == GALLERY_EVENT_SPLASH) {
        const Reaction *water = &REACTIONS[SUBSTANCE_WATER];
        const bool is_drop = event->target < 0 && gallery_stage(gallery)->gun.splashes;
        particles_throw(particles, is_drop ? SPRAY : water->other, event->position, BALL_RADIUS,
                        color_of_rgb(water->other_rgb));
    }
}
