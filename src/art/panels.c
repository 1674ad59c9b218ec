#include "boardwalk/art/panels.h"

#include "boardwalk/base/text.h"
#include "boardwalk/base/translate.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/scene/ease.h"

#define RADIUS 16.0F
#define STRIPE_WIDTH 40.0F
#define COUNTDOWN_FROM_GAZE 160.0F
#define COUNTDOWN_ROOM 56.0F
#define NOTICE_WIDTH 608.0F

void panel_dim_background(Canvas *canvas) {
    const float more = canvas->has_high_contrast ? 0.45F : 0.0F;
    canvas_begin_layer(canvas);
    canvas_backdrop(canvas, color_fade(COLOR_NIGHT, 0.25F + more),
                    color_fade(COLOR_NIGHT, 0.45F + more));
}

void panel_badge(Canvas *canvas, Rect rect) {
    const Color night = color_fade(COLOR_NIGHT, 0.94F);
    canvas_plate(canvas, rect, RADIUS, color_mix(night, COLOR_DUSK_HIGH, 0.15F), night);
    // The rim separates it from deep water or a dark wall, which are nearly its own colour.
    canvas_outline(canvas, rect, RADIUS, 1.5F, color_fade(COLOR_BRASS, 0.7F));
}

void panel_banner(Canvas *canvas, vec2s centre, float width, const char *title, const char *line) {
    const float room = width - 2 * RADIUS;
    panel_badge(canvas, rect_around(centre.x, centre.y, width, PANEL_BANNER_HEIGHT));
    text_draw_fitted(canvas, title, point(centre.x, centre.y - 16.0F), room,
                     text_centred(FONT_SIGN, COLOR_BULB));
    text_draw_in(canvas, line, rect_around(centre.x, centre.y + 30.0F, room, 40.0F),
                 text_centred(FONT_BODY, COLOR_CANVAS));
}

static void draw_awning(Canvas *canvas, Rect rect) {
    // An odd number, so that both ends are red.
    const int32_t stripes = (int32_t)(rect.width / STRIPE_WIDTH) | 1;
    const float width = rect.width / (float)stripes;
    for (int32_t i = 0; i < stripes; i++) {
        const Color color = i % 2 == 0 ? COLOR_STRIPE : COLOR_CANVAS;
        const Rect scallop = {rect.x + (float)i * width, rect.y + rect.height - width, width,
                              width};
        const Rect shadow = {scallop.x, scallop.y + 5.0F, width, width};
        const Rect cloth = {scallop.x, rect.y, width, rect.height - width / 2};
        canvas_fill(canvas, shadow, width, color_fade(COLOR_BLACK, 0.3F));
        canvas_dot(canvas, middle_of(scallop), width / 2, color);
        canvas_plate(canvas, cloth, 1.0F, color_shade(color, 0.72F), color);
    }
    const Rect rod = {rect.x - 8.0F, rect.y - 6.0F, rect.width + 16.0F, 10.0F};
    canvas_plate(canvas, rod, rod.height, COLOR_BULB, color_shade(COLOR_BRASS, 0.7F));
}

void panel_dialog(Canvas *canvas, Rect rect) {
    const bool has_room = !viewport_is_compact(canvas->viewport);
    const Rect shadow = {rect.x - 4.0F, rect.y + 16.0F, rect.width + 8.0F, rect.height - 6.0F};
    canvas_fill(canvas, shadow, RADIUS + 4.0F, color_fade(COLOR_BLACK, has_room ? 0.3F : 0.0F));
    canvas_plate(canvas, rect, RADIUS, color_mix(COLOR_NIGHT, COLOR_DUSK_HIGH, 0.2F), COLOR_NIGHT);
    canvas_outline(canvas, rect, RADIUS, 3.0F, COLOR_BRASS);
    if (has_room) {
        draw_awning(canvas, (Rect){rect.x - 8.0F, rect.y - 4.0F, rect.width + 16.0F,
                                   PANEL_AWNING_HEIGHT + 4.0F});
    }
}

void panel_button(Canvas *canvas, Rect rect, const char *label, float highlight, bool pressed) {
    const Rect face = rect_inset(rect, pressed ? 3.0F : 2.0F - 2.0F * highlight);
    const Color fill =
        color_mix(color_mix(COLOR_NIGHT, COLOR_CANVAS, 0.08F), COLOR_BULB, highlight);
    canvas_plate(canvas, face, 12.0F, color_shade(fill, 1.08F), color_shade(fill, 0.9F));
    canvas_outline(canvas, face, 12.0F, 2.0F,
                   color_mix(color_shade(COLOR_BULB, 0.75F), COLOR_CANVAS, highlight));
    text_draw_in(canvas, label, rect_inset(rect, 6.0F),
                 text_centred(FONT_BODY, highlight > 0.5F ? COLOR_NIGHT : COLOR_CANVAS));
}

void panel_progress_bar(Canvas *canvas, Rect rect, float share) {
    canvas_fill(canvas, rect, rect.height, COLOR_TROUGH);
    rect.width = glm_lerpc(rect.height, rect.width, share);
    canvas_plate(canvas, rect, rect.height, COLOR_BULB, COLOR_DUSK_LOW);
}

void panel_compact_pause(Canvas *canvas) {
    const Viewport viewport = canvas->viewport;
    const char *advice = tr("Make the window bigger to play");
    const float width = viewport.width - 32.0F;
    const float title_height = text_line_height(FONT_SIGN);
    const float height = title_height + text_wrapped_height(canvas, advice, width, FONT_SMALL);
    const float top = fmaxf((viewport.height - height) / 2, 0.0F);
    canvas_backdrop(canvas, color_mix(COLOR_NIGHT, COLOR_DUSK_HIGH, 0.2F), COLOR_NIGHT);
    canvas_outline(canvas, rect_inset(viewport_rect(viewport), 4.0F), RADIUS, 2.0F, COLOR_BRASS);
    text_draw_fitted(canvas, tr("Paused"), point(viewport.width / 2, top + title_height / 2), width,
                     text_centred(FONT_SIGN, COLOR_BULB));
    text_draw_wrapped(canvas, advice, (Rect){16.0F, top + title_height, width, 0.0F},
                      text_centred(FONT_SMALL, COLOR_CANVAS));
}

void panel_countdown(Canvas *canvas, float beats_left, vec2s gaze) {
    const float beat = fmaxf(ceilf(beats_left), 1.0F);
    const float arrived = ease_overshoot((beat - beats_left) * 3.0F);
    const bool fits_below =
        gaze.y + COUNTDOWN_FROM_GAZE + COUNTDOWN_ROOM <= canvas->viewport.height;
    const vec2s centre =
        point(glm_clamp(gaze.x, COUNTDOWN_ROOM, canvas->viewport.width - COUNTDOWN_ROOM),
              gaze.y + (fits_below ? COUNTDOWN_FROM_GAZE : -COUNTDOWN_FROM_GAZE));
    const float radius = 32.0F + 12.0F * arrived;
    // Whatever lies under it must still show.
    canvas_dot(canvas, centre, radius, color_fade(COLOR_NIGHT, 0.55F));
    canvas_ring(canvas, centre, radius, 4.0F, COLOR_BULB);
    text_draw(canvas, phrase("%.0f", beat).text, centre,
              (TextStyle){FONT_SIGN, COLOR_CANVAS, ALIGN_CENTRE, .role = TEXT_SCENERY});
}

float panel_notice(Canvas *canvas, const char *text, float top, Color edge) {
    const float width = fminf(NOTICE_WIDTH, canvas->viewport.width - 8.0F);
    const float height = text_wrapped_height(canvas, text, width - 32.0F, FONT_SMALL) + 16.0F;
    const Rect rect = {(canvas->viewport.width - width) / 2, top, width, height};
    canvas_begin_layer(canvas);
    widget_list_add(&canvas->widgets, ROLE_ALERT, rect, tr("Notice"))->value = phrase("%s", text);
    canvas_fill(canvas, rect, 12.0F, COLOR_CANVAS);
    canvas_outline(canvas, rect, 12.0F, 3.0F, edge);
    text_draw_wrapped(canvas, text, (Rect){rect.x + 16.0F, rect.y + 8.0F, rect.width - 32.0F, 0.0F},
                      text_centred(FONT_SMALL, COLOR_NIGHT));
    return top + height;
}

static void draw_touch_area(Canvas *canvas, Rect rect, const char *label, bool active) {
    const Color color = active ? COLOR_BULB : color_fade(COLOR_CANVAS, 0.8F);
    widget_list_add(&canvas->widgets, ROLE_BUTTON, rect, label);
    canvas_outline(canvas, rect, 24.0F, 2.5F, color);
    text_draw_fitted(canvas, label, point(middle_of(rect).x, rect.y + rect.height - 20.0F),
                     rect.width - 24.0F, text_shadowed(FONT_SMALL, color));
}

static void draw_walking_stick(Canvas *canvas, const TouchControls *controls, Color faint) {
    const vec2s rest = middle_of(controls->move);
    draw_touch_area(canvas, controls->move, tr("WALK"), controls->moving);
    canvas_ring(canvas, controls->moving ? point(controls->stick_x, controls->stick_y) : rest,
                56.0F, 2.0F, faint);
    canvas_dot(canvas, controls->moving ? point(controls->knob_x, controls->knob_y) : rest, 24.0F,
               controls->moving ? COLOR_BULB : faint);
}

void panel_touch_controls(Canvas *canvas, const TouchControls *controls) {
    const Color faint = color_fade(COLOR_CANVAS, 0.6F);
    if (controls->walks) {
        draw_walking_stick(canvas, controls, faint);
    }
    const vec2s trigger = middle_of(controls->fire);
    draw_touch_area(canvas, controls->fire, tr("FIRE"), controls->firing);
    canvas_ring(canvas, trigger, 44.0F, 4.0F, controls->firing ? COLOR_BULB : faint);
    canvas_dot(canvas, trigger, controls->firing ? 34.0F : 28.0F, color_fade(COLOR_STRIPE, 0.9F));
}

void panel_pause_button(Canvas *canvas, Rect rect) {
    const vec2s pause = middle_of(rect);
    widget_list_add(&canvas->widgets, ROLE_BUTTON, rect, tr("Pause"));
    panel_badge(canvas, rect);
    for (int32_t side = -1; side <= 1; side += 2) {
        canvas_fill(canvas, rect_around(pause.x + 7.0F * (float)side, pause.y, 7.0F, 24.0F), 2.0F,
                    COLOR_BULB);
    }
}
