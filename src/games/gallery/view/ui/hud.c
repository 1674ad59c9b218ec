#include "../draw_context.h"

#include "../../rules/levels/goal.h"
#include "../../rules/levels/level.h"

#include "boardwalk/art/badges.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/scene/ease.h"

#define PIP_PITCH 20.0F
#define LINE_HEIGHT 28.0F

// `highlight` falls from 1 to 0 after the value has changed.
static void draw_stat(const DrawContext *context, float x, const char *label, Phrase value,
                      float highlight) {
    badge_label(context->canvas, x, label);
    badge_value(context->canvas, x, value, color_mix(COLOR_CANVAS, COLOR_BULB, highlight),
                0.15F * highlight * context->motion_scale);
}

static void draw_totals(const DrawContext *context) {
    const Gallery gallery = context->gallery;
    const LevelStats total = scoring_total(gallery);
    const float right = badge_rect(context->canvas->viewport, 2).x;
    const float first = right + BADGE_WIDTH * 0.28F;
    const float second = right + BADGE_WIDTH * 0.72F;

    draw_stat(context, BADGE_MARGIN + BADGE_WIDTH / 2, "SCORE", phrase_grouped(total.points),
              context->view->effects.hit_marker);
    if (gallery.state->mode == MODE_ENDLESS) {
        draw_stat(context, first, "ROUND", phrase("%d", gallery.state->round.number), 0.0F);
        draw_stat(context, second, "TO HIT", phrase("%d", goal_targets_left(gallery)), 0.0F);
    } else {
        draw_stat(context, first, "HITS", phrase("%d", total.hits), 0.0F);
        draw_stat(context, second, "SHOTS", phrase("%d", total.shots), 0.0F);
    }
}

// Filled for a level that is done, ringed for this one, and small for those to come.
static void draw_level_pips(const DrawContext *context) {
    const Gallery gallery = context->gallery;
    Canvas *canvas = context->canvas;
    const int32_t count = gallery.content->level_count;
    for (int32_t level = 0; level < count; level++) {
        const vec2s centre =
            point(canvas->viewport.width / 2 + ((float)level - (float)(count - 1) / 2) * PIP_PITCH,
                  BADGE_LABEL_Y);
        if (level < scoring_levels_completed(gallery.state)) {
            canvas_dot(canvas, centre, 6.0F, context->signals.success);
        } else if (level == gallery.state->level) {
            canvas_ring(canvas, centre, 8.0F, 2.0F, COLOR_BULB);
            canvas_dot(canvas, centre, 4.0F, COLOR_BULB);
        } else {
            canvas_dot(canvas, centre, 3.0F, color_fade(COLOR_MIST, 0.7F));
        }
    }
}

static void draw_clock(const DrawContext *context) {
    const Gallery gallery = context->gallery;
    const Effects *effects = &context->view->effects;
    Canvas *canvas = context->canvas;
    const int32_t ticks = gallery_stats(gallery)->ticks_left;
    const float middle = canvas->viewport.width / 2;
    Color color = level_clock_is_running(gallery) ? COLOR_CANVAS : COLOR_MIST;
    float extra_scale = 0.0F;
    if (level_time_is_short(gallery)) {
        color = color_mix(context->signals.danger, COLOR_CANVAS, 0.2F);
        extra_scale = 0.25F * context->motion_scale *
                      ease_in((float)(ticks % TICKS_PER_SECOND) * TICK_SECONDS);
    }
    color = color_mix(color, context->signals.success, 2.0F * effects->time_won);
    color = color_mix(color, context->signals.danger, 2.0F * effects->time_lost);

    if (gallery.state->mode == MODE_CLASSIC) {
        draw_level_pips(context);
    } else {
        badge_label(canvas, middle, "TIME");
    }
    badge_value(canvas, middle, badge_clock(ticks), color, extra_scale);
}

static void draw_spokes(Canvas *canvas, vec2s centre, float turn, float from, float to,
                        float thickness, Color color) {
    for (int32_t i = 0; i < 4; i++) {
        const float angle = turn + GLM_PI_2f * (float)i;
        const vec2s out = point(cosf(angle), sinf(angle));
        canvas_line(canvas, glms_vec2_add(centre, glms_vec2_scale(out, from)),
                    glms_vec2_add(centre, glms_vec2_scale(out, to)), thickness, color);
    }
}

static void draw_crosshair(const DrawContext *context, vec2s centre) {
    const Effects *effects = &context->view->effects;
    Canvas *canvas = context->canvas;
    const float gap = 7.0F + 3.0F * context->motion_scale * effects->recoil;
    const Color edge = color_fade(COLOR_NIGHT, 0.85F);
    draw_spokes(canvas, centre, 0.0F, gap - 1.2F, gap + 9.2F, 4.6F, edge);
    draw_spokes(canvas, centre, 0.0F, gap, gap + 8.0F, 2.2F, COLOR_WHITE);
    canvas_dot(canvas, centre, 2.8F, edge);
    canvas_dot(canvas, centre, 1.6F, COLOR_WHITE);
    if (effects->hit_marker > 0.0F) {
        const float from = 20.0F - 8.0F * context->motion_scale * effects->hit_marker;
        draw_spokes(canvas, centre, GLM_PI_4f, from, from + 9.0F, 3.0F,
                    color_fade(COLOR_BULB, 2.0F * effects->hit_marker));
    }
}

// The multiplier, and a pip for each hit towards the next one.
static void draw_streak(const DrawContext *context, vec2s centre) {
    const Gallery gallery = context->gallery;
    const Effects *effects = &context->view->effects;
    Canvas *canvas = context->canvas;
    const GunDef *gun = &gallery_stage(gallery)->gun;
    const int32_t multiplier = scoring_multiplier(gallery);
    const bool at_most = multiplier == gallery.content->tuning.max_multiplier;
    const int32_t lit =
        at_most ? gun->hits_per_multiplier : gallery.state->streak % gun->hits_per_multiplier;
    const bool lost = gallery.state->streak == 0;
    const Color color = lost ? context->signals.danger : COLOR_BULB;
    const float width = 48.0F + 12.0F * (float)gun->hits_per_multiplier;
    const float drop = lost ? 12.0F * context->motion_scale * (1.0F - effects->streak_lost) : 0.0F;
    const Rect plate = rect_around(centre.x, centre.y + 68.0F + drop, width, 26.0F);
    const float y = plate.y + plate.height / 2;
    canvas->opacity = lost ? effects->streak_lost : 1.0F;
    canvas_fill(canvas, plate, plate.height, color_fade(COLOR_NIGHT, 0.65F));
    for (int32_t i = 0; i < gun->hits_per_multiplier; i++) {
        canvas_ring(canvas, point(plate.x + 46.0F + 12.0F * (float)i, y), 4.5F,
                    i < lit ? 4.5F : 1.2F, color);
    }
    text_draw(canvas, phrase("×%d", multiplier).text, point(plate.x + 22.0F, y),
              (TextStyle){.font = FONT_BODY,
                          .color = color,
                          .align = ALIGN_CENTRE,
                          .extra_scale = 0.4F * context->motion_scale * effects->hit_marker});
    canvas->opacity = 1.0F;
}

// A loss has a plate behind it, or its colour would be lost in the blast and the woodwork.
static void draw_time_gained(const DrawContext *context, int32_t ticks, vec2s place,
                             TextStyle style, float opacity) {
    if (ticks < 0) {
        canvas_fill(context->canvas,
                    rect_around(place.x, place.y, 120.0F * (1.0F + style.extra_scale), 44.0F),
                    22.0F, color_fade(COLOR_NIGHT, opacity));
    }
    const Color signal = ticks < 0 ? context->signals.danger : context->signals.success;
    style.color = color_fade(color_mix(signal, COLOR_WHITE, 0.3F), opacity);
    text_draw(context->canvas,
              phrase("%s%.1f s", ticks < 0 ? "–" : "+", fabs(seconds_in(ticks))).text, place,
              style);
}

// From the bottom up: the time won or lost, the points, and a word for a special hit.
static void draw_popup(const DrawContext *context, const HitPopup *popup, vec2s place) {
    const GalleryEvent *cause = &popup->cause;
    const float share = 1.0F - popup->seconds_left / POPUP_SECONDS;
    const float opacity = 3.0F * (1.0F - share);

    const bool special = popup->gold || cause->ring == RING_BULL;
    TextStyle style =
        text_shadowed(FONT_LARGE, color_fade(special ? COLOR_BULB : COLOR_CANVAS, opacity));
    style.extra_scale = 0.4F * context->motion_scale * (1.0F - ease_out(share * 5.0F));
    place.y -= 32.0F + 32.0F * context->motion_scale * ease_out(share);
    if (cause->ticks_gained != 0) {
        draw_time_gained(context, cause->ticks_gained, place, style, opacity);
        place.y -= LINE_HEIGHT;
        style.font = FONT_BODY;
    }
    if (cause->kind == GALLERY_EVENT_HIT) {
        text_draw(context->canvas, phrase("+%d", cause->points).text, place, style);
    }
    if (special) {
        place.y -= text_line_height(style.font) * 0.75F;
        style.font = FONT_SMALL;
        text_draw(context->canvas, popup->gold ? "BANKED" : "BULLSEYE", place, style);
    }
}

static void draw_popups(const DrawContext *context) {
    const HitPopup *popups = context->view->effects.popups;
    for (const HitPopup *popup = popups; popup < popups + MAX_POPUPS; popup++) {
        vec2s place;
        if (popup->seconds_left > 0.0F &&
            camera_project(&context->scene->camera, context->canvas->viewport,
                           popup->cause.position, &place)) {
            draw_popup(context, popup, place);
        }
    }
}

// Shapes come before text where they can, since each change between the two is a draw call.
void gallery_hud_draw(const DrawContext *context, bool in_play) {
    const Viewport viewport = context->canvas->viewport;
    const vec2s centre = point(viewport.width / 2, viewport.height / 2);
    if (in_play) {
        draw_popups(context);
        prompts_draw(context);
        draw_crosshair(context, centre);
        draw_streak(context, centre);
    }
    badges_draw(context->canvas);
    draw_clock(context);
    draw_totals(context);
}
