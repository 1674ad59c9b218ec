#include "layout.h"

#include "../../../rules/gun/gun.h"

#include "boardwalk/canvas/text.h"

#define HEAT_RADIUS 34.0F
#define HEAT_RADIANS 1.5F
// Below this the gauge is hidden, so that a careful player hardly sees it.
#define NOTABLE_HEAT 0.2F
// It gives way to a target that is behind it.
#define LEAST_STREAK_OPACITY 0.4F
#define STREAK_BELOW_MIDDLE 68.0F

enum {
    HEAT_SEGMENTS = 8,
};

static vec2s along(vec2s centre, float angle, float radius) {
    return point(centre.x + radius * cosf(angle), centre.y + radius * sinf(angle));
}

static void draw_spokes(const HudLayout *layout, float turn, float from, float to, float thickness,
                        Color color) {
    for (int32_t i = 0; i < 4; i++) {
        const float angle = turn + GLM_PI_2f * (float)i;
        canvas_line(layout->canvas, along(layout->centre, angle, from),
                    along(layout->centre, angle, to), thickness, color);
    }
}

// While the gun cannot fire, it is turned into a cross.
static void draw_crosshair(const HudLayout *layout, bool is_stopped) {
    const DrawContext *context = layout->context;
    const float hit = layout->hud->flashes[FLASH_HIT];
    const float gap = 7.0F + 3.0F * context->motion_scale * context->view->effects.recoils[0];
    const float turn = is_stopped ? GLM_PI_4f : 0.0F;
    const Color edge = color_fade(COLOR_NIGHT, 0.85F);
    const Color color =
        is_stopped ? color_mix(context->signals.danger, COLOR_WHITE, 0.3F) : COLOR_WHITE;
    draw_spokes(layout, turn, gap - 1.2F, gap + 9.2F, 4.6F, edge);
    draw_spokes(layout, turn, gap, gap + 8.0F, 2.2F, color);
    canvas_dot(layout->canvas, layout->centre, 2.8F, edge);
    canvas_dot(layout->canvas, layout->centre, 1.6F, color);
    if (hit > 0.0F) {
        const float from = 20.0F - 8.0F * context->motion_scale * hit;
        draw_spokes(layout, GLM_PI_4f, from, from + 9.0F, 3.0F, color_fade(COLOR_BULB, 2.0F * hit));
    }
}

// Up the right of the crosshair, for `share` of its length.
static void draw_arc(const HudLayout *layout, float share, float thickness, Color color) {
    const float step = HEAT_RADIANS * share / (float)HEAT_SEGMENTS;
    for (int32_t i = 0; i < HEAT_SEGMENTS; i++) {
        const float angle = HEAT_RADIANS / 2 - step * (float)i;
        canvas_stroke(layout->canvas, along(layout->centre, angle, HEAT_RADIUS),
                      along(layout->centre, angle - step, HEAT_RADIUS), thickness, color);
    }
}

static void draw_heat(HudLayout *layout) {
    const Shooter *gun = gallery_shooter(layout->context->gallery);
    const Color danger = layout->context->signals.danger;
    const float shown = gun->is_overheated ? 1.0F : (gun->heat - NOTABLE_HEAT) / 0.1F;
    if (shown <= 0.0F) {
        return;
    }
    const Color warm = color_mix(COLOR_CANVAS, COLOR_BULB, 2.0F * gun->heat);
    layout->canvas->opacity = fminf(shown, 1.0F);
    draw_arc(layout, 1.0F, 7.0F, COLOR_NIGHT);
    draw_arc(layout, gun->heat, 4.0F,
             color_mix(warm, danger, gun->is_overheated ? 1.0F : 4.0F * gun->heat - 2.4F));
    layout->canvas->opacity = 1.0F;
    layout_name(layout, rect_around(layout->centre.x + HEAT_RADIUS, layout->centre.y, 16.0F, 56.0F),
                "heat", phrase_percent(phrase_grouped(lroundf(100.0F * gun->heat))));
}

// The multiplier, and a pip for each hit towards the next one.
static void draw_streak(HudLayout *layout) {
    const DrawContext *context = layout->context;
    const Gallery gallery = context->gallery;
    const float *flashes = layout->hud->flashes;
    Canvas *canvas = layout->canvas;
    const int32_t pips = gallery_stage(gallery)->gun.hits_per_multiplier;
    const int32_t multiplier = scoring_multiplier(gallery);
    const bool at_most = multiplier == gallery.content->tuning.max_multiplier;
    const int32_t lit = at_most ? pips : gallery_shooter(gallery)->streak % pips;
    const bool lost = gallery_shooter(gallery)->streak == 0;
    const Color color = lost ? context->signals.danger : COLOR_BULB;
    const float fall = 12.0F * context->motion_scale * (1.0F - flashes[FLASH_STREAK_LOST]);
    const float y = layout->centre.y + STREAK_BELOW_MIDDLE + (lost ? fall : 0.0F);
    const Rect plate = rect_around(layout->centre.x, y, 48.0F + 12.0F * (float)pips, 26.0F);
    const Phrase factor = phrase("×%d", multiplier);
    if (!lost) {
        layout_name(layout, plate, "streak", factor);
    }
    canvas->opacity = (lost ? flashes[FLASH_STREAK_LOST] : 1.0F) *
                      layout_opacity(layout, plate, LEAST_STREAK_OPACITY);
    canvas_fill(canvas, plate, plate.height, color_fade(COLOR_NIGHT, 0.65F));
    for (int32_t i = 0; i < pips; i++) {
        canvas_ring(canvas, point(plate.x + 46.0F + 12.0F * (float)i, y), 4.5F,
                    i < lit ? 4.5F : 1.2F, color);
    }
    text_draw(canvas, factor.text, point(plate.x + 22.0F, y),
              (TextStyle){.font = FONT_BODY,
                          .color = color,
                          .align = ALIGN_CENTRE,
                          .extra_scale = 0.4F * context->motion_scale * flashes[FLASH_HIT]});
    canvas->opacity = 1.0F;
}

// In the streak's place. It swells at each click that the gun cannot answer.
static void draw_stoppage(HudLayout *layout, const char *cause) {
    const float swell = 0.2F * layout->context->motion_scale * layout->hud->flashes[FLASH_AMMO];
    const float width = text_width(layout->canvas, cause, FONT_BODY) + 24.0F;
    const Rect plate = rect_around(layout->centre.x, layout->centre.y + STREAK_BELOW_MIDDLE,
                                   width * (1.0F + swell), 30.0F);
    layout_name(layout, plate, "gun", phrase("%s", cause));
    canvas_fill(layout->canvas, plate, plate.height, COLOR_NIGHT);
    canvas_outline(layout->canvas, plate, plate.height, 2.5F, layout->context->signals.danger);
    text_draw(layout->canvas, cause, middle_of(plate),
              (TextStyle){FONT_BODY, COLOR_CANVAS, ALIGN_CENTRE, .extra_scale = swell});
}

void reticle_draw(HudLayout *layout) {
    const Gallery gallery = layout->context->gallery;
    const bool is_empty = gun_is_empty(gallery);
    const bool is_stopped = gallery.state->phase == LEVEL_PLAYING &&
                            (is_empty || gallery_shooter(gallery)->is_overheated);
    layout_take(layout, rect_around(layout->centre.x, layout->centre.y, 48.0F, 48.0F));
    draw_crosshair(layout, is_stopped);
    draw_heat(layout);
    if (is_stopped) {
        draw_stoppage(layout, is_empty ? tr_in("gun", "EMPTY") : tr_in("gun", "TOO HOT"));
    } else {
        draw_streak(layout);
    }
}
