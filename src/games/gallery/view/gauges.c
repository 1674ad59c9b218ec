#include "painter.h"

#include "../rules/rounds.h"
#include "../rules/scoring.h"
#include "../rules/tour.h"

#include "boardwalk/art/badges.h"
#include "boardwalk/canvas/type.h"
#include "boardwalk/scene/ease.h"

#define PIP_PITCH 20.0F
#define FIGURE_LINE 28.0F

// `stress` runs from 1 to 0 after the figure has changed.
static void draw_figure(const Painter *painter, float x, const char *label, Phrase figure,
                        float stress) {
    badge_label(painter->canvas, x, label);
    badge_figure(painter->canvas, x, figure, color_mix(COLOR_CANVAS, COLOR_BULB, stress),
                 0.15F * stress * painter->liveliness);
}

static void draw_totals(const Painter *painter) {
    const Gallery gallery = painter->gallery;
    const Tally total = scoring_total(gallery);
    const float right = badge_place(painter->canvas->viewport, 2).x;
    const float first = right + BADGE_WIDTH * 0.28F;
    const float second = right + BADGE_WIDTH * 0.72F;

    draw_figure(painter, BADGE_MARGIN + BADGE_WIDTH / 2, "SCORE", phrase_grouped(total.points),
                painter->view->effects.hit_marker);
    if (gallery.state->mode == MODE_ENDLESS) {
        draw_figure(painter, first, "ROUND", phrase("%d", gallery.state->round.number), 0.0F);
        draw_figure(painter, second, "TO HIT", phrase("%d", rounds_targets_left(gallery)), 0.0F);
    } else {
        draw_figure(painter, first, "HITS", phrase("%d", total.hits), 0.0F);
        draw_figure(painter, second, "SHOTS", phrase("%d", total.shots), 0.0F);
    }
}

// Filled for a level that is done, ringed for this one, and small for those to come.
static void draw_level_pips(const Painter *painter) {
    const Gallery gallery = painter->gallery;
    Canvas *canvas = painter->canvas;
    const int32_t count = gallery.content->level_count;
    for (int32_t level = 0; level < count; level++) {
        const vec2s centre =
            point(canvas->viewport.width / 2 + ((float)level - (float)(count - 1) / 2) * PIP_PITCH,
                  BADGE_LABEL_Y);
        if (level < scoring_levels_completed(gallery.state)) {
            canvas_dot(canvas, centre, 6.0F, painter->signals.success);
        } else if (level == gallery.state->level) {
            canvas_ring(canvas, centre, 8.0F, 2.0F, COLOR_BULB);
            canvas_dot(canvas, centre, 4.0F, COLOR_BULB);
        } else {
            canvas_dot(canvas, centre, 3.0F, color_fade(COLOR_MIST, 0.7F));
        }
    }
}

static void draw_clock(const Painter *painter) {
    const Gallery gallery = painter->gallery;
    const Effects *effects = &painter->view->effects;
    Canvas *canvas = painter->canvas;
    const int32_t ticks = gallery.state->tallies[gallery.state->level].ticks_left;
    const float middle = canvas->viewport.width / 2;
    Color color = tour_clock_is_running(gallery) ? COLOR_CANVAS : COLOR_MIST;
    float swell = 0.0F;
    if (tour_time_is_short(gallery)) {
        color = color_mix(painter->signals.danger, COLOR_CANVAS, 0.2F);
        swell =
            0.25F * painter->liveliness * ease_in((float)(ticks % TICKS_PER_SECOND) * TICK_SECONDS);
    }
    color = color_mix(color, painter->signals.success, 2.0F * effects->time_won);
    color = color_mix(color, painter->signals.danger, 2.0F * effects->time_lost);

    if (gallery.state->mode == MODE_CLASSIC) {
        draw_level_pips(painter);
    } else {
        badge_label(canvas, middle, "TIME");
    }
    badge_figure(canvas, middle, badge_clock(ticks), color, swell);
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

static void draw_crosshair(const Painter *painter, vec2s centre) {
    const Effects *effects = &painter->view->effects;
    Canvas *canvas = painter->canvas;
    const float gap = 7.0F + 3.0F * painter->liveliness * effects->recoil;
    const Color edge = color_fade(COLOR_NIGHT, 0.85F);
    draw_spokes(canvas, centre, 0.0F, gap - 1.2F, gap + 9.2F, 4.6F, edge);
    draw_spokes(canvas, centre, 0.0F, gap, gap + 8.0F, 2.2F, COLOR_WHITE);
    canvas_dot(canvas, centre, 2.8F, edge);
    canvas_dot(canvas, centre, 1.6F, COLOR_WHITE);
    if (effects->hit_marker > 0.0F) {
        const float from = 20.0F - 8.0F * painter->liveliness * effects->hit_marker;
        draw_spokes(canvas, centre, GLM_PI_4f, from, from + 9.0F, 3.0F,
                    color_fade(COLOR_BULB, 2.0F * effects->hit_marker));
    }
}

// The multiplier, and a pip for each hit towards the next one.
static void draw_streak(const Painter *painter, vec2s centre) {
    const Gallery gallery = painter->gallery;
    const Effects *effects = &painter->view->effects;
    Canvas *canvas = painter->canvas;
    const Tuning *tuning = &gallery.content->tuning;
    const int32_t multiplier = scoring_multiplier(gallery);
    const bool at_most = multiplier == tuning->max_multiplier;
    const int32_t lit =
        at_most ? tuning->hits_per_multiplier : gallery.state->streak % tuning->hits_per_multiplier;
    const bool lost = gallery.state->streak == 0;
    const Color color = lost ? painter->signals.danger : COLOR_BULB;
    const float width = 48.0F + 12.0F * (float)tuning->hits_per_multiplier;
    const float drop = lost ? 12.0F * painter->liveliness * (1.0F - effects->streak_lost) : 0.0F;
    const Rect plate = rect_around(centre.x, centre.y + 68.0F + drop, width, 26.0F);
    const float y = plate.y + plate.height / 2;
    const Color night = color_fade(COLOR_NIGHT, 0.65F);
    canvas->opacity = lost ? effects->streak_lost : 1.0F;
    canvas_plate(canvas, plate, plate.height, night, night);
    for (int32_t i = 0; i < tuning->hits_per_multiplier; i++) {
        canvas_ring(canvas, point(plate.x + 46.0F + 12.0F * (float)i, y), 4.5F,
                    i < lit ? 4.5F : 1.2F, color);
    }
    type_draw(canvas, phrase("×%d", multiplier).text, point(plate.x + 22.0F, y),
              (TypeStyle){.font = FONT_BODY,
                          .color = color,
                          .align = ALIGN_CENTRE,
                          .swell = 0.4F * painter->liveliness * effects->hit_marker});
    canvas->opacity = 1.0F;
}

// A loss has a plate behind it, or its colour would be lost in the blast and the woodwork.
static void draw_time_bought(const Painter *painter, int32_t ticks, vec2s place, TypeStyle style,
                             float opacity) {
    const Color night = color_fade(COLOR_NIGHT, opacity);
    if (ticks < 0) {
        canvas_plate(painter->canvas,
                     rect_around(place.x, place.y, 120.0F * (1.0F + style.swell), 44.0F), 22.0F,
                     night, night);
    }
    const Color signal = ticks < 0 ? painter->signals.danger : painter->signals.success;
    style.color = color_fade(color_mix(signal, COLOR_WHITE, 0.3F), opacity);
    type_draw(painter->canvas,
              phrase("%s%.1f s", ticks < 0 ? "–" : "+", fabs(seconds_in(ticks))).text, place,
              style);
}

// From the bottom up: the time won or lost, the points, and a word for a special hit.
static void draw_burst(const Painter *painter, const Burst *burst, vec2s place) {
    const GalleryEvent *cause = &burst->cause;
    const float share = 1.0F - burst->seconds_left / BURST_SECONDS;
    const float opacity = 3.0F * (1.0F - share);

    const bool special = burst->gold || cause->ring == RING_BULL;
    TypeStyle style = {
        .font = FONT_LARGE,
        .align = ALIGN_CENTRE,
        .shadowed = true,
        .swell = 0.4F * painter->liveliness * (1.0F - ease_out(share * 5.0F)),
    };
    place.y -= 32.0F + 32.0F * painter->liveliness * ease_out(share);
    if (cause->ticks_bought != 0) {
        draw_time_bought(painter, cause->ticks_bought, place, style, opacity);
        place.y -= FIGURE_LINE;
        style.font = FONT_BODY;
    }
    style.color = color_fade(special ? COLOR_BULB : COLOR_CANVAS, opacity);
    if (cause->kind == GALLERY_EVENT_HIT) {
        type_draw(painter->canvas, phrase("+%d", cause->points).text, place, style);
    }
    if (special) {
        place.y -= type_line_height(style.font) * 0.75F;
        style.font = FONT_SMALL;
        type_draw(painter->canvas, burst->gold ? "BANKED" : "BULLSEYE", place, style);
    }
}

static void draw_bursts(const Painter *painter) {
    const Burst *bursts = painter->view->effects.bursts;
    for (const Burst *burst = bursts; burst < bursts + MAX_BURSTS; burst++) {
        vec2s place;
        if (burst->seconds_left > 0.0F &&
            camera_project(&painter->scene->camera, painter->canvas->viewport,
                           burst->cause.position, &place)) {
            draw_burst(painter, burst, place);
        }
    }
}

// Shapes come before text where they can, since each change between the two is a draw call.
void gauges_draw(const Painter *painter, bool in_play) {
    const Viewport viewport = painter->canvas->viewport;
    const vec2s centre = point(viewport.width / 2, viewport.height / 2);
    if (in_play) {
        draw_bursts(painter);
        prompts_draw(painter);
        draw_crosshair(painter, centre);
        draw_streak(painter, centre);
    }
    badges_draw(painter->canvas);
    draw_clock(painter);
    draw_totals(painter);
}
