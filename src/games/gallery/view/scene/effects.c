#include "effects.h"

#include "../../rules/levels/player.h"
#include "../flash.h"
#include "../targets/reactions.h"

#include "boardwalk/scene/ease.h"

#include <string.h>

#define RING_SECONDS 0.25F
#define RECOIL_SECONDS 0.3F
#define WOBBLE_SECONDS 0.6F
#define FLASH_SECONDS 0.16F
#define FLIP_SECONDS 0.16F
#define CONFETTI_SECONDS 1.3F
#define SLOWEST_TRAIL_SPEED 5.0F

enum {
    TICKS_PER_TRAIL_POINT = 5,
};

static void react_to_hit(Effects *effects, Gallery gallery, const GalleryEvent *hit) {
    const bool gold = set_has_shield(gallery_set_of(gallery, hit->target));
    const Target *target = &gallery.state->targets[hit->target];
    // A jet's hits, or a falling stack's, would hide the target under their rings.
    if (target->has_body || (!target->down && gallery_stage(gallery)->gun.splashes)) {
        return;
    }
    effects->rings[effects->next_ring++ % MAX_HIT_RINGS] =
        (HitRing){hit->position, hit->ring == RING_BULL, 1.0F};
    if (gold || (hit->ring == RING_BULL && target->down)) {
        confetti_throw(&effects->confetti, hit->position, gold ? 90 : 16, gold ? 5.5F : 3.5F,
                       CONFETTI_SECONDS);
    }
}

// One that takes many hits flashes less, or a jet would hide it. Returns whether it flashes.
static bool strike(Effects *effects, Gallery gallery, int32_t target) {
    TargetEffects *struck = &effects->targets[target];
    struck->wobble = 1.0F;
    if (!flash_begins(&struck->flash_wait_seconds)) {
        return false;
    }
    struck->flash = gallery.state->targets[target].down ? 1.0F : 0.4F;
    return true;
}

// Ahead of the player, on either side.
static void celebrate(Effects *effects, Gallery gallery) {
    const AimAxes axes = aim_axes((Aim){.yaw = player_view(gallery).yaw});
    const vec3s ahead =
        vector_step(vector_step(gallery.state->eye, axes.forward, 5.0F), axes.up, 2.1F);
    for (int32_t side = -1; side <= 1; side += 2) {
        confetti_throw(&effects->confetti, vector_step(ahead, axes.right, 2.0F * (float)side), 80,
                       5.0F, CONFETTI_SECONDS);
    }
}

void effects_react(Effects *effects, const Looks *looks, Gallery gallery,
                   const GalleryEvent *event) {
    reaction_throw(&effects->particles, looks, gallery, event);
    switch (event->kind) {
    case GALLERY_EVENT_SHOT:
        effects->recoils[event->shooter] = 1.0F;
        flash_begins(&effects->smoke_seconds[event->shooter]);
        effects->trails[event->ball] = (Trail){{event->position}, 1};
        break;
    case GALLERY_EVENT_HIT:
        if (strike(effects, gallery, event->target)) {
            react_to_hit(effects, gallery, event);
        }
        break;
    case GALLERY_EVENT_PENALTY:
    case GALLERY_EVENT_SELECT:
    case GALLERY_EVENT_NOTE:
        strike(effects, gallery, event->target);
        break;
    case GALLERY_EVENT_WRONG_TARGET:
        effects->targets[event->target].wobble = 1.0F;
        break;
    case GALLERY_EVENT_ROUND_CLEARED:
    case GALLERY_EVENT_CLEARED:
        celebrate(effects, gallery);
        break;
    default:
        break;
    }
}

static void follow_balls(Effects *effects, const GalleryState *state) {
    if (state->tick % TICKS_PER_TRAIL_POINT != 0) {
        return;
    }
    for (size_t i = 0; i < MAX_BALLS_IN_PLAY; i++) {
        Trail *trail = &effects->trails[i];
        if (glms_vec3_norm(state->balls[i].velocity) < SLOWEST_TRAIL_SPEED) {
            trail->count = trail->count > 3 ? trail->count - 3 : 0;
        }
        memmove(trail->points + 1, trail->points, (TRAIL_LENGTH - 1) * sizeof *trail->points);
        trail->points[0] = state->balls[i].position;
        trail->count += trail->count < TRAIL_LENGTH;
    }
}

void effects_follow(Effects *effects, Gallery before, Gallery after) {
    follow_balls(effects, after.state);
    for (int32_t i = 0; i < gallery_stage(after)->target_count; i++) {
        if (before.state->targets[i].presence == PRESENCE_HERE &&
            look_frame_of(before, i) != look_frame_of(after, i)) {
            effects->targets[i].flip = 1.0F;
        }
    }
}

bool effects_advance(Effects *effects, float seconds) {
    bool moving = false;
    for (size_t i = 0; i < MAX_PLAYERS; i++) {
        moving |= ease_toward(&effects->recoils[i], 0.0F, seconds / RECOIL_SECONDS);
        moving |= ease_toward(&effects->smoke_seconds[i], 0.0F, seconds);
    }
    for (TargetEffects *at = effects->targets; at < effects->targets + MAX_TARGETS; at++) {
        moving |= ease_toward(&at->wobble, 0.0F, seconds / WOBBLE_SECONDS);
        moving |= ease_toward(&at->flash, 0.0F, seconds / FLASH_SECONDS);
        ease_toward(&at->flash_wait_seconds, 0.0F, seconds);
        moving |= ease_toward(&at->flip, 0.0F, seconds / FLIP_SECONDS);
    }
    for (size_t i = 0; i < MAX_HIT_RINGS; i++) {
        moving |= ease_toward(&effects->rings[i].left, 0.0F, seconds / RING_SECONDS);
    }
    moving |= particles_advance(&effects->particles, seconds);
    return confetti_advance(&effects->confetti, seconds) || moving;
}

void effects_draw_rings(const Effects *effects, const Props *props, Scene *scene) {
    for (const HitRing *ring = effects->rings; ring < effects->rings + MAX_HIT_RINGS; ring++) {
        const float share = 1.0F - ring->left;
        if (share < 1.0F) {
            const Sprite sprite = props_mark(props, ring->is_bull ? MARK_STAR : MARK_RING);
            const vec3s in_front = vector_step(ring->position, scene->camera.axes.forward, -0.3F);
            scene_add_billboard(scene, sprite, BLEND_ADD, in_front, 0.15F + 0.55F * ease_out(share),
                                color_fade(COLOR_BULB, 1.0F - share));
        }
    }
}
