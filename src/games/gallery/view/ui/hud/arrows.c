// The arrows that point to what should be hit next.
#include "layout.h"

#include "../../../rules/gun/bank_shot.h"
#include "../../../rules/levels/goal.h"

#include "boardwalk/canvas/text.h"
#include "boardwalk/scene/ease.h"

#define ARROW_SIZE 40.0F
#define COMPASS_ARROW_SIZE 32.0F
// Slow enough that a target which only passes out of view for a moment shows no arrow.
#define EDGE_ARROW_SECONDS 0.5F
#define COMPASS_ABOVE_MIDDLE 104.0F

static void draw_pointer(const HudLayout *layout, vec2s place, vec2s heading, float size,
                         float opacity) {
    const float bob = 0.1F * size * draw_sway(layout->context, 7.0F, 0.0F);
    const float half = size / 2;
    triangles_add_sprite(
        &layout->canvas->triangles, props_mark(&layout->context->view->props, MARK_ARROW),
        BLEND_OVER, vector(place.x + heading.x * bob, place.y + heading.y * bob, 0.0F),
        vector(heading.y * half, -heading.x * half, 0.0F),
        vector(-heading.x * half, -heading.y * half, 0.0F), color_fade(COLOR_WHITE, opacity));
}

// The way to turn, in the window. What lies behind is reached by turning sideways.
static vec2s heading_to(const Camera *camera, vec3s position) {
    const vec3s offset = glms_vec3_sub(position, camera->eye);
    const float right = glms_vec3_dot(offset, camera->axes.right);
    const float behind = fmaxf(-glms_vec3_dot(offset, camera->axes.forward), 0.0F);
    return glms_vec2_normalize(
        point(right + copysignf(behind, right), -glms_vec3_dot(offset, camera->axes.up)));
}

// On an oval that passes between the gauges and the captions.
static vec2s edge_place(const HudLayout *layout, vec2s heading) {
    return point(layout->centre.x + heading.x * (layout->centre.x - 48.0F),
                 layout->centre.y + heading.y * (layout->centre.y - 144.0F));
}

// Over the disc, where nothing can hide it; or at the window's edge, pointing the way.
static void point_out(const HudLayout *layout, Disc disc) {
    vec2s place;
    if (layout_find_on_screen(layout, vector_step(disc.centre, GLMS_YUP, disc.radius), &place)) {
        place.y -= ARROW_SIZE / 2 + 6.0F;
        draw_pointer(layout, place, point(0.0F, 1.0F), ARROW_SIZE, 1.0F);
    } else {
        const vec2s heading = heading_to(&layout->context->scene->camera, disc.centre);
        draw_pointer(layout, edge_place(layout, heading), heading, ARROW_SIZE, 1.0F);
    }
}

// Until the first has been banked, an arrow points out the spot.
static void draw_bank_advice(const HudLayout *layout) {
    const DrawContext *context = layout->context;
    if (context->colliders.shield_count == 0) {
        return;
    }
    const TargetDisc *shield = &context->colliders.shields[0];
    Disc spot;
    vec2s place;
    if (bank_shot_spot(context->gallery, shield->target, context->tick, context->scene->camera.eye,
                       &spot)) {
        if (context->gallery.state->bank_shots == 0) {
            point_out(layout, spot);
        }
    } else if (gallery_stage(context->gallery)->walks &&
               layout_find_on_screen(
                   layout, vector_step(shield->disc.centre, GLMS_YUP, -shield->disc.radius),
                   &place)) {
        // Translators: advice to stand in the middle, and bounce the ball off a side wall.
        const char *advice = tr("Bank it from the middle");
        text_draw(layout->canvas, advice, place,
                  (TextStyle){FONT_SMALL, COLOR_BULB, ALIGN_CENTRE, .shadowed = true,
                              .role = TEXT_SCENERY});
    }
}

// Any of a puzzle's targets will do, so that no arrow gives away its answer. Those in order have an
// arrow of their own, and an optional one is left for the player to find.
static bool deserves_arrow(Gallery gallery, int32_t target) {
    return goal_requires(gallery, target) &&
           gallery_set_of(gallery, target)->effect.kind != EFFECT_ORDER;
}

// Returns whether any target that deserves one is in view.
static bool draw_edge_arrows(HudLayout *layout) {
    const DrawContext *context = layout->context;
    EdgeArrow *arrows = layout->hud->arrows;
    float goals[ARROW_SECTORS] = {0};
    bool any_in_view = false;
    for (int32_t i = 0; i < context->colliders.target_count; i++) {
        const TargetDisc *target = &context->colliders.targets[i];
        vec2s place;
        if (!deserves_arrow(context->gallery, target->target)) {
            continue;
        }
        if (layout_find_on_screen(layout, target->disc.centre, &place)) {
            any_in_view = true;
            continue;
        }
        const vec2s heading = heading_to(&context->scene->camera, target->disc.centre);
        const float turns = atan2f(heading.y, heading.x) / (2 * GLM_PIf) + 1.0F;
        const size_t sector = (size_t)lroundf(turns * (float)ARROW_SECTORS) % ARROW_SECTORS;
        arrows[sector].heading = heading;
        goals[sector] = 1.0F;
    }
    for (size_t i = 0; i < ARROW_SECTORS; i++) {
        ease_toward(&arrows[i].shown, goals[i], layout->seconds / EDGE_ARROW_SECONDS);
        const float opacity = 2.0F * arrows[i].shown - 1.0F;
        const vec2s place = edge_place(layout, arrows[i].heading);
        if (opacity > 0.0F) {
            draw_pointer(layout, place, arrows[i].heading, ARROW_SIZE, opacity);
            layout_name(layout, rect_around(place.x, place.y, ARROW_SIZE, ARROW_SIZE), "arrow",
                        (Phrase){0});
        }
    }
    return any_in_view;
}

// Points along the ground to the nearest target that appears only when the player comes near.
static void draw_compass(HudLayout *layout) {
    const Gallery gallery = layout->context->gallery;
    const Camera *camera = &layout->context->scene->camera;
    vec3s nearest = {0};
    float distance = INFINITY;
    for (int32_t i = 0; i < gallery_stage(gallery)->target_count; i++) {
        const Target *target = &gallery.state->targets[i];
        const vec3s offset = glms_vec3_sub(target->origin, camera->eye);
        if (target->presence == PRESENCE_DUE && gallery_set_of(gallery, i)->timing.within > 0.0F &&
            goal_requires(gallery, i) && glms_vec3_norm(offset) < distance) {
            nearest = offset;
            distance = glms_vec3_norm(offset);
        }
    }
    if (isinf(distance)) {
        return;
    }
    const vec3s ahead = glms_vec3_cross(GLMS_YUP, camera->axes.right);
    const vec2s heading = glms_vec2_normalize(
        point(glms_vec3_dot(nearest, camera->axes.right), -glms_vec3_dot(nearest, ahead)));
    const Phrase metres = tr_format("{metres} m", arg_int(lroundf(distance)));
    Rect plate = layout_find_high(layout, point(104.0F, 40.0F));
    plate.y = fmaxf(plate.y, layout->centre.y - COMPASS_ABOVE_MIDDLE - plate.height / 2);
    const float y = middle_of(plate).y;
    layout_name(layout, plate, "nearest", metres);
    canvas_fill(layout->canvas, plate, plate.height, color_fade(COLOR_NIGHT, 0.65F));
    draw_pointer(layout, point(plate.x + 24.0F, y), heading, COMPASS_ARROW_SIZE, 1.0F);
    text_draw_fitted(layout->canvas, metres.text, point(plate.x + 68.0F, y), 56.0F,
                     text_centred(FONT_BODY, COLOR_CANVAS));
}

void arrows_draw(HudLayout *layout) {
    const Gallery gallery = layout->context->gallery;
    const int32_t next = target_next_in_order(gallery);
    if (next >= 0) {
        point_out(layout, target_disc(gallery, next, layout->context->tick));
    }
    draw_bank_advice(layout);
    if (gallery_is_midway(gallery) && !gallery_is_party(gallery) &&
        gallery.state->phase == LEVEL_PLAYING) {
        const bool any_in_view = draw_edge_arrows(layout);
        if (gallery_stage(gallery)->walks && !any_in_view) {
            draw_compass(layout);
        }
    }
}
