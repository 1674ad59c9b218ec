#include "effects.h"

#include "boardwalk/scene/ease.h"

#include <string.h>

#define RING_SECONDS 0.25F
#define RECOIL_SECONDS 0.18F
#define MARKER_SECONDS 0.25F
#define STREAK_LOST_SECONDS 0.5F
#define CLOCK_FLASH_SECONDS 0.5F
#define WOBBLE_SECONDS 0.6F
#define CONFETTI_SECONDS 1.3F
#define SLOWEST_TRAIL_SPEED 5.0F

enum {
    TICKS_PER_TRAIL_POINT = 5,
};

static void add_popup(Effects *effects, const GalleryEvent *cause, bool gold) {
    effects->popups[effects->next_popup++ % MAX_POPUPS] = (HitPopup){*cause, gold, POPUP_SECONDS};
}

static void react_to_hit(Effects *effects, const GalleryEvent *hit, bool gold) {
    effects->hit_marker = 1.0F;
    effects->time_won = hit->ticks_gained > 0 ? 1.0F : 0.0F;
    effects->wobbles[hit->target] = 1.0F;
    add_popup(effects, hit, gold);
    confetti_throw(&effects->confetti, hit->position, gold ? 90 : 12 + 10 * (int32_t)hit->ring,
                   gold ? 5.5F : 3.5F, CONFETTI_SECONDS);
}

void effects_react(Effects *effects, Gallery gallery, const GalleryEvent *event) {
    switch (event->kind) {
    case GALLERY_EVENT_SHOT:
        effects->recoil = 1.0F;
        effects->trails[event->ball] = (Trail){{event->position}, 1};
        break;
    case GALLERY_EVENT_HIT:
        react_to_hit(effects, event, set_has_shield(gallery_set_of(gallery, event->target)));
        break;
    case GALLERY_EVENT_PENALTY:
        effects->time_lost = 1.0F;
        add_popup(effects, event, false);
        break;
    case GALLERY_EVENT_WRONG_TARGET:
        effects->wobbles[event->target] = 1.0F;
        break;
    case GALLERY_EVENT_STREAK_LOST:
        effects->streak_lost = 1.0F;
        break;
    case GALLERY_EVENT_ROUND_CLEARED:
    case GALLERY_EVENT_CLEARED:
        confetti_throw(&effects->confetti, vector(-2.0F, 3.8F, -0.5F), 80, 5.0F, CONFETTI_SECONDS);
        confetti_throw(&effects->confetti, vector(2.0F, 3.8F, -0.5F), 80, 5.0F, CONFETTI_SECONDS);
        break;
    default:
        break;
    }
}

void effects_follow_balls(Effects *effects, const GalleryState *state) {
    if (state->tick % TICKS_PER_TRAIL_POINT != 0) {
        return;
    }
    for (size_t i = 0; i < MAX_BALLS; i++) {
        Trail *trail = &effects->trails[i];
        if (glms_vec3_norm(state->balls[i].velocity) < SLOWEST_TRAIL_SPEED) {
            trail->count = trail->count > 3 ? trail->count - 3 : 0;
        }
        memmove(trail->points + 1, trail->points, (TRAIL_LENGTH - 1) * sizeof *trail->points);
        trail->points[0] = state->balls[i].position;
        trail->count += trail->count < TRAIL_LENGTH;
    }
}

bool effects_advance(Effects *effects, float seconds) {
    bool moving = ease_toward(&effects->recoil, 0.0F, seconds / RECOIL_SECONDS);
    moving |= ease_toward(&effects->hit_marker, 0.0F, seconds / MARKER_SECONDS);
    moving |= ease_toward(&effects->streak_lost, 0.0F, seconds / STREAK_LOST_SECONDS);
    moving |= ease_toward(&effects->time_won, 0.0F, seconds / CLOCK_FLASH_SECONDS);
    moving |= ease_toward(&effects->time_lost, 0.0F, seconds / CLOCK_FLASH_SECONDS);
    for (size_t i = 0; i < MAX_TARGETS; i++) {
        moving |= ease_toward(&effects->wobbles[i], 0.0F, seconds / WOBBLE_SECONDS);
    }
    for (size_t i = 0; i < MAX_POPUPS; i++) {
        moving |= ease_toward(&effects->popups[i].seconds_left, 0.0F, seconds);
    }
    return confetti_advance(&effects->confetti, seconds) || moving;
}

// The two edges of a ribbon at one of its points. It is seen nearly end on, so it always spreads
// along the camera's right, and it thins out close to the eye.
static void ribbon_edges(const Camera *camera, vec3s at, float radius, float strength,
                         Corner edges[2]) {
    const float nearness = glm_clamp_zo(glms_vec3_distance(at, camera->eye) / 5.0F);
    const vec3s side = glms_vec3_scale(camera->axes.right, radius * strength * nearness);
    const Color color = color_fade(color_mix(COLOR_CANVAS, COLOR_BULB, strength), 0.9F * strength);
    edges[0] = (Corner){.position = glms_vec3_sub(at, side), .color = color};
    edges[1] = (Corner){.position = glms_vec3_add(at, side), .color = color};
}

void effects_draw_trail(const Trail *trail, vec3s ball, float radius, Scene *scene) {
    Corner near[2];
    ribbon_edges(&scene->camera, ball, radius, 1.0F, near);
    // The newest point may be ahead of the ball, which is drawn between two ticks.
    for (size_t i = 1; i < trail->count; i++) {
        Corner far[2];
        ribbon_edges(&scene->camera, trail->points[i], radius,
                     1.0F - (float)i / (float)(trail->count - 1), far);
        triangles_add_quad(&scene->blended, NULL, BLEND_OVER,
                           (Corner[]){near[0], near[1], far[1], far[0]});
        memcpy(near, far, sizeof near);
    }
}

void effects_draw_rings(const Effects *effects, const Props *props, Scene *scene) {
    for (const HitPopup *popup = effects->popups; popup < effects->popups + MAX_POPUPS; popup++) {
        const float share = (POPUP_SECONDS - popup->seconds_left) / RING_SECONDS;
        if (share < 1.0F && popup->cause.kind == GALLERY_EVENT_HIT) {
            const Sprite sprite =
                props_mark(props, popup->cause.ring == RING_BULL ? MARK_STAR : MARK_RING);
            const vec3s in_front =
                vector_step(popup->cause.position, scene->camera.axes.forward, -0.3F);
            scene_add_billboard(scene, sprite, BLEND_ADD, in_front, 0.15F + 0.55F * ease_out(share),
                                color_fade(COLOR_BULB, 1.0F - share));
        }
    }
}
