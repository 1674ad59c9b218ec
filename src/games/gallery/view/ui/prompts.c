// The arrows and banners that tell the player what to do next.
#include "../draw_context.h"

#include "../../rules/gun/bank_shot.h"
#include "../../rules/levels/rounds.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/scene/ease.h"

#define ARROW_SIZE 40.0F
#define BANNER_ABOVE_MIDDLE 136.0F
#define BANNER_EASE_SECONDS 0.2F
// How long a round's banner stays after its targets have arrived.
#define BANNER_LINGER_SECONDS 0.4F

static bool find_on_screen(const DrawContext *context, vec3s position, vec2s *place) {
    const Viewport viewport = context->canvas->viewport;
    return camera_project(&context->scene->camera, viewport, position, place) &&
           rect_contains(viewport_rect(viewport), place->x, place->y);
}

// Over the disc, where nothing can hide it; or at the window's edge, pointing the way.
static void draw_arrow(const DrawContext *context, Disc disc) {
    const Viewport viewport = context->canvas->viewport;
    const Camera *camera = &context->scene->camera;
    const float bob = 4.0F * draw_sway(context, 7.0F, 0.0F);
    vec2s place;
    vec2s heading = point(0.0F, 1.0F);
    if (find_on_screen(context, vector_step(disc.centre, GLMS_YUP, disc.radius), &place)) {
        place.y -= ARROW_SIZE / 2 + 6.0F;
    } else {
        const vec3s offset = glms_vec3_sub(disc.centre, camera->eye);
        heading = glms_vec2_normalize(point(glms_vec3_dot(offset, camera->axes.right),
                                            -glms_vec3_dot(offset, camera->axes.up)));
        place = point(viewport.width / 2 + heading.x * (viewport.width / 2 - 48.0F),
                      viewport.height / 2 + heading.y * (viewport.height / 2 - 120.0F));
    }
    const float half = ARROW_SIZE / 2;
    triangles_add_sprite(&context->canvas->triangles, props_mark(&context->view->props, MARK_ARROW),
                         BLEND_OVER,
                         vector(place.x + heading.x * bob, place.y + heading.y * bob, 0.0F),
                         vector(heading.y * half, -heading.x * half, 0.0F),
                         vector(-heading.x * half, -heading.y * half, 0.0F), COLOR_WHITE);
}

// Until the first has been banked, an arrow points out the spot.
static void draw_bank_advice(const DrawContext *context) {
    const Colliders *colliders = &context->colliders;
    if (colliders->shield_count == 0) {
        return;
    }
    const TargetDisc *shield = &colliders->shields[0];
    Disc spot;
    vec2s place;
    if (bank_shot_spot(context->gallery, shield->target, context->tick, context->scene->camera.eye,
                       &spot)) {
        if (context->gallery.state->bank_shots == 0) {
            draw_arrow(context, spot);
        }
    } else if (find_on_screen(context,
                              vector_step(shield->disc.centre, GLMS_YUP, -shield->disc.radius),
                              &place)) {
        text_draw(context->canvas, "Bank it from the middle", place,
                  text_shadowed(FONT_SMALL, COLOR_BULB));
    }
}

// `shown` runs from 0 to 1 as it comes, and back as it goes. `hint` may be empty.
static void draw_banner(const DrawContext *context, const char *title, const char *hint,
                        float width, float shown) {
    Canvas *canvas = context->canvas;
    const float hint_height = hint[0] == '\0' ? 0.0F : 32.0F;
    const vec2s centre =
        point(canvas->viewport.width / 2, canvas->viewport.height / 2 - BANNER_ABOVE_MIDDLE -
                                              16.0F * context->motion_scale * (1.0F - shown));
    canvas->opacity = shown;
    panel_badge(canvas,
                rect_around(centre.x, centre.y + hint_height / 2, width, 80.0F + hint_height));
    text_draw(canvas, title, centre, text_centred(FONT_SIGN, COLOR_BULB));
    text_draw(canvas, hint, point(centre.x, centre.y + 44.0F),
              text_centred(FONT_BODY, COLOR_CANVAS));
    canvas->opacity = 1.0F;
}

static float eased_in_since(const DrawContext *context, int32_t tick) {
    return ease_out(draw_seconds_since(context, tick) / BANNER_EASE_SECONDS);
}

static void draw_round_banner(const DrawContext *context) {
    const Gallery gallery = context->gallery;
    const RoundDef *def = rounds_current_def(gallery);
    const int32_t leaves = rounds_opening_tick(gallery) + ticks_in(BANNER_LINGER_SECONDS);
    const float shown =
        eased_in_since(context, gallery.state->round.spawn_tick) - eased_in_since(context, leaves);
    if (shown > 0.0F) {
        draw_banner(context, def->name, rounds_gives_hint(gallery) ? def->hint : "", 400.0F, shown);
    }
}

void prompts_draw(const DrawContext *context) {
    const Gallery gallery = context->gallery;
    const GalleryState *state = gallery.state;
    const int32_t next = target_next_in_order(gallery);
    if (next >= 0) {
        draw_arrow(context, target_disc(gallery, next, context->tick));
    }
    draw_bank_advice(context);
    if (state->phase == LEVEL_CLEARED || state->phase == LEVEL_EXPIRED) {
        const bool all_down =
            state->phase == LEVEL_CLEARED && gallery_stage(gallery)->goal != GOAL_SCORE;
        draw_banner(context, all_down ? "All down!" : "Time!", "", 288.0F,
                    eased_in_since(context, state->outro_tick));
    } else if (state->mode == MODE_ENDLESS) {
        draw_round_banner(context);
    }
}
