#include "view.h"

#include "../rules/fire.h"
#include "../rules/yaw_pitch.h"

#include "boardwalk/art/badges.h"
#include "boardwalk/art/crosshair.h"
#include "boardwalk/art/ghost.h"
#include "boardwalk/canvas/text.h"

#define BAR_WIDTH 40.0F
#define BAR_HEIGHT 7.0F
#define POINTER_DISTANCE 64.0F
#define POINTER_SIZE 16.0F

enum {
    SHORT_TICKS = 5 * TICKS_PER_SECOND,
    HINT_TICKS = 2 * TICKS_PER_SECOND,
};

static void draw_health(const Frame *frame, const Drill *drill, const RangeTarget *target) {
    Canvas *canvas = frame->canvas;
    YawPitch top = yaw_pitch_of_target(target, frame->tick_fraction);
    top.pitch += drill->radius;
    vec2s place;
    if (camera_project(&frame->scene->camera, canvas->viewport, range_world_position(top),
                       &place)) {
        const Rect trough = rect_around(place.x, place.y - 9.0F, BAR_WIDTH, BAR_HEIGHT);
        const Color color = target->damage_ticks > 0 ? COLOR_BULB : COLOR_CANVAS;
        Rect bar = rect_inset(trough, 1.5F);
        bar.width *= fire_health_left(drill, target);
        canvas_fill(canvas, trough, BAR_HEIGHT / 2, COLOR_TROUGH);
        canvas_fill(canvas, bar, 2.0F, color);
    }
}

static bool is_in_sight(const Frame *frame, const RangeTarget *target) {
    const Viewport viewport = frame->canvas->viewport;
    const vec3s centre = range_world_position(yaw_pitch_of_target(target, frame->tick_fraction));
    vec2s place;
    return camera_project(&frame->scene->camera, viewport, centre, &place) &&
           rect_contains(viewport_rect(viewport), place.x, place.y);
}

// A chevron leads back to the targets, for a player who has lost sight of them all.
static void draw_arrow_to_targets(const Frame *frame, const Drill *drill, const RangeState *state,
                                  vec2s centre) {
    for (int32_t i = 0; i < drill->target_count; i++) {
        if (is_in_sight(frame, &state->targets[i])) {
            return;
        }
    }
    const YawPitch step = yaw_pitch_offset(yaw_pitch_of_aim(state->aim),
                                           yaw_pitch_of_target(&state->targets[0], 1.0F));
    const vec2s way = glms_vec2_normalize(point(step.yaw, -step.pitch));
    const vec2s tip = glms_vec2_muladds(way, POINTER_DISTANCE, centre);
    for (int32_t side = -1; side <= 1; side += 2) {
        const vec2s arm = glms_vec2_rotate(way, (float)side * 0.75F * GLM_PIf);
        canvas_line(frame->canvas, tip, glms_vec2_muladds(arm, POINTER_SIZE, tip), 4.0F,
                    COLOR_BULB);
    }
}

// For a player who tracks without firing, or only clicks, and wonders why nothing scores.
static void draw_hint(Canvas *canvas, const Drill *drill, const RangeState *state) {
    if (!drill_is_clicking(drill) && state->tick > HINT_TICKS &&
        state->stats.shots < HINT_TICKS / 4) {
        text_draw(canvas, "Hold fire on the target",
                  point(canvas->viewport.width / 2, canvas->viewport.height / 2 + 96.0F),
                  text_shadowed(FONT_BODY, COLOR_CANVAS));
    }
}

static void draw_stat(Canvas *canvas, int32_t badge, const char *label, Phrase value, Color color) {
    const float x = middle_of(badge_rect(canvas->viewport, badge)).x;
    badge_label(canvas, x, label);
    badge_value(canvas, x, value, color, 0.0F);
}

static void draw_stats(Canvas *canvas, const Drill *drill, const RangeState *state) {
    const RangeStats *stats = &state->stats;
    const int32_t ticks_left = DRILL_TICKS - state->tick;
    draw_stat(canvas, 0, "SCORE", phrase_grouped(range_score(stats, drill)), COLOR_CANVAS);
    draw_stat(canvas, 1, "TIME", badge_clock(ticks_left),
              ticks_left <= SHORT_TICKS ? COLOR_BULB : COLOR_CANVAS);
    draw_stat(canvas, 2, "ACCURACY",
              stats->shots > 0 ? phrase("%.0f%%", 100.0 * range_accuracy(stats)) : phrase("–"),
              COLOR_CANVAS);
}

static void draw_ghost(const ViewContext *context, const Frame *frame) {
    const GhostPose pose = ghost_pose(context->ghost, context->run);
    const Aim aim = aim_between(pose.before.aim, pose.now.aim, frame->tick_fraction);
    const Rect score = badge_rect(frame->canvas->viewport, 0);
    const vec2s size = GHOST_LEAD_SIZE;
    vec2s place;
    if (pose.is_here && camera_project(&frame->scene->camera, frame->canvas->viewport,
                                       range_world_position(yaw_pitch_of_aim(aim)), &place)) {
        ghost_draw_crosshair(frame->canvas, place);
    }
    ghost_draw_lead(frame->canvas, (Rect){score.x, score.y + score.height + 8.0F, size.x, size.y},
                    pose.lead, context->settings->view.colour_blind);
}

void range_hud_draw(const ViewContext *context, const Frame *frame) {
    const Drill *drill = range_drill(context->run);
    const RangeState *state = range_state(context->run);
    Canvas *canvas = frame->canvas;
    for (int32_t i = 0; drill->family == FAMILY_SWITCHING && i < drill->target_count; i++) {
        draw_health(frame, drill, &state->targets[i]);
    }
    const vec2s centre = point(canvas->viewport.width / 2, canvas->viewport.height / 2);
    if (context->ghost != NULL) {
        draw_ghost(context, frame);
    }
    crosshair_draw(canvas, centre, &context->settings->practice.crosshair);
    draw_arrow_to_targets(frame, drill, state, centre);
    draw_hint(canvas, drill, state);
    badges_draw(canvas);
    draw_stats(canvas, drill, state);
}
