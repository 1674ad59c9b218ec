#include "view.h"

#include "../rules/bearing.h"
#include "../rules/fire.h"

#include "boardwalk/aiming/badges.h"
#include "boardwalk/hud/crosshair.h"
#include "boardwalk/hud/type.h"

#define BAR_WIDTH 40.0F
#define BAR_HEIGHT 7.0F

enum {
    SHORT_TICKS = 5 * TICKS_PER_SECOND,
    HINT_TICKS = 2 * TICKS_PER_SECOND,
};

static void draw_health(const Frame *frame, const Drill *drill, const RangeTarget *target) {
    Canvas *canvas = frame->canvas;
    Bearing top = bearing_of_target(target, frame->tick_fraction);
    top.pitch += drill->radius;
    vec2s place;
    if (camera_project(&frame->scene->camera, canvas->viewport, range_place_of(top), &place)) {
        const Rect trough = rect_around(place.x, place.y - 9.0F, BAR_WIDTH, BAR_HEIGHT);
        const Color color = target->damage_ticks > 0 ? COLOR_BULB : COLOR_CANVAS;
        Rect bar = rect_inset(trough, 1.5F);
        bar.width *= fire_health_left(drill, target);
        canvas_plate(canvas, trough, BAR_HEIGHT / 2, COLOR_TROUGH, COLOR_TROUGH);
        canvas_plate(canvas, bar, 2.0F, color, color);
    }
}

// For a player who tracks without firing, or only clicks, and wonders why nothing scores.
static void draw_hint(Canvas *canvas, const Drill *drill, const RangeState *state) {
    if (!drill_is_clicking(drill) && state->tick > HINT_TICKS &&
        state->tally.shots < HINT_TICKS / 4) {
        type_draw(
            canvas, "Hold fire on the target",
            point(canvas->viewport.width / 2, canvas->viewport.height / 2 + 96.0F),
            (TypeStyle){
                .font = FONT_BODY, .color = COLOR_CANVAS, .align = ALIGN_CENTRE, .shadowed = true});
    }
}

static void draw_figure(Canvas *canvas, int32_t badge, const char *label, Phrase figure,
                        Color color) {
    const float x = middle_of(badge_place(canvas->viewport, badge)).x;
    badge_label(canvas, x, label);
    badge_figure(canvas, x, figure, color, 0.0F);
}

static void draw_figures(Canvas *canvas, const Drill *drill, const RangeState *state) {
    const RangeTally *tally = &state->tally;
    const int32_t ticks_left = DRILL_TICKS - state->tick;
    draw_figure(canvas, 0, "SCORE", phrase_grouped(tally_score(tally, drill)), COLOR_CANVAS);
    draw_figure(canvas, 1, "TIME", badge_clock(ticks_left),
                ticks_left <= SHORT_TICKS ? COLOR_BULB : COLOR_CANVAS);
    draw_figure(canvas, 2, "ACCURACY",
                tally->shots > 0 ? phrase("%.0f%%", 100.0 * tally_accuracy(tally)) : phrase("–"),
                COLOR_CANVAS);
}

void range_gauges_draw(const Situation *situation, const Frame *frame) {
    const Drill *drill = range_drill(situation->run);
    const RangeState *state = range_state(situation->run);
    Canvas *canvas = frame->canvas;
    if (frame->in_play) {
        for (int32_t i = 0; drill->family == FAMILY_SWITCHING && i < drill->target_count; i++) {
            draw_health(frame, drill, &state->targets[i]);
        }
        crosshair_draw(canvas, point(canvas->viewport.width / 2, canvas->viewport.height / 2),
                       &situation->settings->practice.crosshair);
        draw_hint(canvas, drill, state);
    }
    badges_draw(canvas);
    draw_figures(canvas, drill, state);
}
