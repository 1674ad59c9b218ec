#include "view.h"

#include "../rules/world/walker.h"
#include "../rules/yaw_pitch.h"

#include "boardwalk/art/badges.h"
#include "boardwalk/art/crosshair.h"
#include "boardwalk/art/ghost.h"
#include "boardwalk/canvas/text.h"

#define HINT_DROP 96.0F
#define ABOUT_WIDTH 520.0F
#define ABOUT_PADDING 8.0F

enum {
    SHORT_TICKS = 5 * TICKS_PER_SECOND,
    HINT_TICKS = 2 * TICKS_PER_SECOND,
    SEARCH_TICKS = 3 * TICKS_PER_SECOND,
};

// For a player who wonders why nothing scores, or why nothing appears. NULL if all is well.
static const char *hint_for(const Run *run) {
    const RangeState *state = range_state(run);
    const Drill *drill = &state->drill;
    const bool stands = state->walker.position.x == state->walker.x_at_kill;
    if ((drill->walk.stride > 0.0F || drill->screen_count > 0) && drill_walks(drill) && stands &&
        (state->stats.kills == 0 || state->tick - state->stats.last_kill_tick > SEARCH_TICKS)) {
        return "Step sideways to find the figure";
    }
    const bool holds_back = state->tick > HINT_TICKS && state->stats.shots < HINT_TICKS / 4 &&
                            (drill->family != FAMILY_SPRAY || state->stats.shots == 0);
    return !drill_is_clicking(drill) && holds_back ? "Hold fire on the target" : NULL;
}

static void draw_stat(Canvas *canvas, int32_t badge, const char *label, Phrase value, Color color) {
    const float x = middle_of(badge_rect(canvas->viewport, badge)).x;
    badge_label(canvas, x, label);
    badge_value(canvas, x, value, color, 0.0F);
}

static void draw_stats(Canvas *canvas, const RangeState *state) {
    const RangeStats *stats = &state->stats;
    const int32_t ticks_left = range_ticks_left(state);
    const bool times_kills = state->drill.life_seconds > 0.0F;
    const Phrase third = times_kills ? phrase("%.0f ms", 1000.0 * range_reaction_seconds(stats))
                                     : phrase("%.0f%%", 100.0 * range_accuracy(stats));
    draw_stat(canvas, 0, "SCORE", phrase_grouped(range_score(stats, &state->drill)), COLOR_CANVAS);
    draw_stat(canvas, 1, "TIME", badge_clock(ticks_left),
              ticks_left <= SHORT_TICKS ? COLOR_BULB : COLOR_CANVAS);
    draw_stat(canvas, 2, times_kills ? "REACTION" : "ACCURACY",
              (times_kills ? stats->kills : stats->shots) > 0 ? third : phrase("–"), COLOR_CANVAS);
}

static Phrase status_of(const Run *run) {
    const RangeState *state = range_state(run);
    const Routine *routine = &run->routine;
    if (state->finder.is_on) {
        return phrase("Trial %d of %d", finder_trial_at(state->tick) + 1, FINDER_TRIALS);
    }
    const Phrase step =
        phrase("%d of %d · %s", routine->current + 1, routine->count, state->drill.name);
    if (state->drill.adaptive_percent == 0) {
        return routine->count > 0 ? step : (Phrase){0};
    }
    const float size = 100.0F * state->scale;
    return routine->count > 0
               ? phrase("%d of %d · Size %.0f%%", routine->current + 1, routine->count, size)
               : phrase("Size %.0f%%", size);
}

// A routine goes on without a start card. This keeps clear of the figures and of the aim path.
static void draw_about(Canvas *canvas, const char *about) {
    const Rect clock = badge_rect(canvas->viewport, 1);
    const float room = 2.0F * (badge_rect(canvas->viewport, 2).x - middle_of(clock).x);
    const float width = fminf(room, ABOUT_WIDTH) - 4 * ABOUT_PADDING;
    const Rect text = {middle_of(clock).x - width / 2, clock.y + clock.height + 48.0F, width,
                       text_wrapped_height(canvas, about, width, FONT_BODY)};
    canvas_fill(canvas, rect_inset(text, -ABOUT_PADDING), 12.0F, color_fade(COLOR_NIGHT, 0.8F));
    text_draw_wrapped(canvas, about, text, text_centred(FONT_BODY, COLOR_CANVAS));
}

static void draw_status(Canvas *canvas, Phrase status) {
    const Rect clock = badge_rect(canvas->viewport, 1);
    const float width = fminf(text_width(canvas, status.text, FONT_SMALL), 232.0F);
    const Rect plate =
        rect_around(middle_of(clock).x, clock.y + clock.height + 20.0F, width + 24.0F, 24.0F);
    if (width > 0.0F) {
        canvas_fill(canvas, plate, plate.height, color_fade(COLOR_NIGHT, 0.8F));
        text_draw_fitted(canvas, status.text, middle_of(plate), width + 1.0F,
                         text_centred(FONT_SMALL, COLOR_CANVAS));
    }
}

static void draw_ghost(const ViewContext *context, const Frame *frame) {
    const GhostPose pose = ghost_pose(context->ghost, context->run);
    const Aim aim = aim_between(pose.before.aim, pose.now.aim, frame->tick_fraction);
    const Rect score = badge_rect(frame->canvas->viewport, 0);
    const vec2s size = GHOST_LEAD_SIZE;
    const vec3s point_aimed_at =
        range_world_position(range_drill(context->run), pose.now.position, yaw_pitch_of_aim(aim));
    vec2s place;
    if (pose.is_here &&
        camera_project(&frame->scene->camera, frame->canvas->viewport, point_aimed_at, &place)) {
        ghost_draw_crosshair(frame->canvas, place);
    }
    ghost_draw_lead(frame->canvas, (Rect){score.x, score.y + score.height + 8.0F, size.x, size.y},
                    pose.lead, context->settings->view.colour_blind);
}

void range_hud_draw(const RangeView *view, const ViewContext *context, const Frame *frame) {
    Canvas *canvas = frame->canvas;
    const vec2s centre = middle_of(viewport_rect(canvas->viewport));
    const char *hint = hint_for(context->run);
    range_guides_draw(view, context, frame);
    if (context->ghost != NULL) {
        draw_ghost(context, frame);
    }
    crosshair_draw(canvas, viewport_rect(canvas->viewport), &context->settings->practice.crosshair,
                   1.0F);
    if (hint != NULL) {
        text_draw(canvas, hint, point(centre.x, centre.y + HINT_DROP),
                  text_shadowed(FONT_BODY, COLOR_CANVAS));
    }
    if (context->run->routine.current > 0 && range_state(context->run)->tick < HINT_TICKS) {
        draw_about(canvas, range_drill(context->run)->about);
    }
    badges_draw(canvas);
    draw_stats(canvas, range_state(context->run));
    draw_status(canvas, status_of(context->run));
}
