#include "view.h"

#include "../rules/world/walker.h"
#include "../rules/yaw_pitch.h"
#include "words.h"

#include "boardwalk/art/badges.h"
#include "boardwalk/art/crosshair.h"
#include "boardwalk/art/ghost.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/ui/widgets.h"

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
        return tr("Step sideways to find the figure");
    }
    const bool holds_back = state->tick > HINT_TICKS && state->stats.shots < HINT_TICKS / 4 &&
                            (drill->family != FAMILY_SPRAY || state->stats.shots == 0);
    return !drill_is_clicking(drill) && holds_back ? tr("Keep firing at the target") : NULL;
}

static void draw_stat(Canvas *canvas, int32_t badge, const char *label, Phrase value, Color color) {
    const float x = middle_of(badge_rect(canvas->viewport, badge)).x;
    badge_label(canvas, x, label);
    badge_value(canvas, x, value, color, 0.0F);
}

static void draw_stats(Canvas *canvas, const RangeState *state) {
    const RangeStats *stats = &state->stats;
    const int32_t ticks_left = range_ticks_left(state);
    const bool is_short = ticks_left <= SHORT_TICKS;
    const bool times_kills = state->drill.life_seconds > 0.0F;
    const Phrase third = times_kills ? words_milliseconds(range_reaction_seconds(stats))
                                     : words_percent(range_accuracy(stats), 0);
    draw_stat(canvas, 0, tr("SCORE"), phrase_grouped(range_score(stats, &state->drill)),
              COLOR_CANVAS);
    draw_stat(canvas, 1, tr("TIME"), badge_clock(ticks_left), is_short ? COLOR_BULB : COLOR_CANVAS);
    if (is_short) {
        canvas_outline(canvas, badge_rect(canvas->viewport, 1), 16.0F, 3.0F, COLOR_BULB);
    }
    draw_stat(canvas, 2, times_kills ? tr("REACTION") : tr("ACCURACY"),
              (times_kills ? stats->kills : stats->shots) > 0 ? third : phrase(NO_NUMBER),
              COLOR_CANVAS);
}

static Phrase status_of(const Run *run) {
    const RangeState *state = range_state(run);
    const Routine *routine = &run->routine;
    if (state->finder.is_on) {
        return tr_format("Trial {number} of {total}", arg_int(finder_trial_at(state->tick) + 1),
                         arg_int(FINDER_TRIALS));
    }
    Phrase status =
        routine->count > 0 ? widget_place_text(routine->current + 1, routine->count) : (Phrase){0};
    if (state->drill.adaptive_percent > 0) {
        phrase_add_item(
            &status,
            tr_format("Size {percent}", arg_text(words_percent(state->scale, 0).text)).text);
    } else if (routine->count > 0) {
        phrase_add_item(&status, words_drill_of_run(run));
    }
    return status;
}

// A routine goes on without a start card. This keeps clear of the figures and of the aim path, and
// where it would reach the crosshair it spreads to the left.
static void draw_about(Canvas *canvas, const char *about) {
    const Rect clock = badge_rect(canvas->viewport, 1);
    const float right = badge_rect(canvas->viewport, 2).x - 2 * ABOUT_PADDING;
    const float width = fminf(2.0F * (right - middle_of(clock).x), ABOUT_WIDTH - 4 * ABOUT_PADDING);
    Rect text = {middle_of(clock).x - width / 2, clock.y + clock.height + 48.0F, width,
                 text_wrapped_height(canvas, about, width, FONT_BODY)};
    const float room = canvas->viewport.height / 2 - 2 * ABOUT_PADDING - text.y;
    if (text.height > room) {
        const float left = fmaxf(right - ABOUT_WIDTH, BADGE_MARGIN + ABOUT_PADDING);
        text = (Rect){left, text.y, right - left, room};
    }
    if (about[0] != '\0') {
        canvas_fill(canvas, rect_inset(text, -ABOUT_PADDING), 12.0F, color_fade(COLOR_NIGHT, 0.8F));
        text_draw_in(canvas, about, text, text_centred(FONT_BODY, COLOR_CANVAS));
    }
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

void range_hud_draw(const ViewContext *context, const Frame *frame) {
    Canvas *canvas = frame->canvas;
    if (context->ghost != NULL) {
        draw_ghost(context, frame);
    }
    crosshair_draw(canvas, viewport_rect(canvas->viewport), &context->settings->practice.crosshair,
                   1.0F);
    text_draw_fitted(canvas, hint_for(context->run),
                     range_below_crosshair(canvas->viewport, HINT_DROP), ABOUT_WIDTH,
                     text_shadowed(FONT_BODY, COLOR_CANVAS));
    if (context->run->routine.current > 0 && range_state(context->run)->tick < HINT_TICKS) {
        draw_about(canvas, words_about(range_drill(context->run)));
    }
    badges_draw(canvas);
    draw_stats(canvas, range_state(context->run));
    draw_status(canvas, status_of(context->run));
}
