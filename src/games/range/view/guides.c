// What the HUD draws in and around the targets: health, stray shots, and help with aiming.

#include "view.h"

#include "../rules/fire.h"
#include "../rules/world/walker.h"
#include "../rules/yaw_pitch.h"

#include "boardwalk/art/badges.h"
#include "boardwalk/canvas/text.h"

#define BAR_WIDTH 40.0F
#define BAR_HEIGHT 7.0F
#define POINTER_DISTANCE 64.0F
#define POINTER_SIZE 16.0F

#define MARKER_GAP 13.0F
#define MARKER_END 19.0F

#define GAUGE_WIDTH 96.0F
#define GAUGE_DROP 132.0F
#define PATTERN_SIZE 112.0F

static bool project(const Frame *frame, const Drill *drill, YawPitch direction, vec2s *place) {
    return camera_project(&frame->scene->camera, frame->canvas->viewport,
                          range_world_position(drill, GLMS_VEC3_ZERO, direction), place);
}

static void draw_health(const Frame *frame, const RangeState *state, const RangeTarget *target) {
    Canvas *canvas = frame->canvas;
    YawPitch top = yaw_pitch_of_target(target, frame->tick_fraction);
    top.pitch += range_radius(state);
    vec2s place;
    if (project(frame, &state->drill, top, &place)) {
        const Rect trough = rect_around(place.x, place.y - 9.0F, BAR_WIDTH, BAR_HEIGHT);
        const float left = fire_health_left(&state->drill, target);
        Rect bar = rect_inset(trough, 1.5F);
        bar.width *= left;
        canvas_fill(canvas, trough, BAR_HEIGHT / 2, COLOR_TROUGH);
        canvas_fill(canvas, bar, 2.0F, color_mix(COLOR_BULB, COLOR_CANVAS, left));
    }
}

static bool is_in_sight(const Frame *frame, const Drill *drill, const RangeTarget *target) {
    vec2s place;
    return project(frame, drill, yaw_pitch_of_target(target, frame->tick_fraction), &place) &&
           rect_contains(viewport_rect(frame->canvas->viewport), place.x, place.y);
}

// A chevron leads back to the targets, for a player who has lost sight of them all.
static void draw_arrow_to_targets(const Frame *frame, const Drill *drill, const RangeState *state,
                                  vec2s centre) {
    for (int32_t i = 0; i < drill->target_count; i++) {
        if (is_in_sight(frame, drill, &state->targets[i])) {
            return;
        }
    }
    const YawPitch step =
        yaw_pitch_offset(yaw_pitch_of_aim(state->aim), yaw_pitch_seen(&state->targets[0], 1.0F));
    const vec2s way = glms_vec2_normalize(point(step.yaw, -step.pitch));
    const vec2s tip = glms_vec2_muladds(way, POINTER_DISTANCE, centre);
    for (int32_t side = -1; side <= 1; side += 2) {
        const vec2s arm = glms_vec2_rotate(way, (float)side * 0.75F * GLM_PIf);
        canvas_line(frame->canvas, tip, glms_vec2_muladds(arm, POINTER_SIZE, tip), 4.0F,
                    COLOR_BULB);
    }
}

static void draw_impacts(const RangeView *view, const RangeState *state, const Frame *frame) {
    for (const Impact *impact = view->impacts; impact < view->impacts + MAX_IMPACTS; impact++) {
        const float opacity = (float)(impact->gone_at_tick - state->tick) / (float)IMPACT_TICKS;
        vec2s place;
        if (opacity > 0.0F && opacity <= 1.0F &&
            camera_project(&frame->scene->camera, frame->canvas->viewport, impact->position,
                           &place)) {
            canvas_dot(frame->canvas, place, 3.5F, color_fade(COLOR_NIGHT, opacity));
            if (impact->hit) {
                canvas_dot(frame->canvas, place, 2.2F, color_fade(COLOR_WHITE, opacity));
            } else {
                canvas_ring(frame->canvas, place, 3.5F, 1.2F, color_fade(COLOR_BULB, opacity));
            }
        }
    }
}

// Four strokes around the crosshair say what the target's brightening does.
static void draw_contact(Canvas *canvas, vec2s centre) {
    for (int32_t i = 0; i < 4; i++) {
        const vec2s way = glms_vec2_rotate(point(1.0F, 0.0F), GLM_PI_2f * ((float)i + 0.5F));
        const vec2s from = glms_vec2_muladds(way, MARKER_GAP, centre);
        const vec2s to = glms_vec2_muladds(way, MARKER_END, centre);
        canvas_stroke(canvas, from, to, 3.5F, color_fade(COLOR_NIGHT, 0.7F));
        canvas_stroke(canvas, from, to, 1.5F, COLOR_CANVAS);
    }
}

vec2s range_below_crosshair(Viewport viewport, float drop) {
    const float share = fminf(viewport.height / VIEWPORT_UNITS, 1.0F);
    return point(viewport.width / 2, viewport.height / 2 + share * drop);
}

// A shot is true while the bar is short of its mark.
static void draw_speed(const ViewContext *context, Canvas *canvas, bool is_steady) {
    const vec2s place = range_below_crosshair(canvas->viewport, GAUGE_DROP);
    const RangeState *state = range_state(context->run);
    const SignalColors signals = color_signals(context->settings->view.colour_blind);

    const Rect trough = rect_around(place.x, place.y, GAUGE_WIDTH, 10.0F);
    Rect bar = rect_inset(trough, 2.0F);
    const float mark = bar.x + ACCURATE_SPEED_SHARE * bar.width;
    bar.width = fmaxf(bar.width * walker_speed_share(state), bar.height);
    canvas_fill(canvas, trough, 5.0F, COLOR_TROUGH);
    canvas_fill(canvas, bar, 3.0F, is_steady ? signals.success : signals.danger);
    canvas_fill(canvas, rect_around(mark, middle_of(trough).y, 2.0F, 16.0F), 0.0F, COLOR_CANVAS);
    // Translators: whether the player stands still enough for a shot to be true.
    text_draw(canvas, is_steady ? tr("Steady") : tr("Moving"), point(place.x, trough.y + 26.0F),
              text_shadowed(FONT_SMALL, COLOR_CANVAS));
}

// The path for the hand, which is the pattern turned round, with the next shot lit.
static void draw_pattern(Canvas *canvas, const RangeState *state) {
    const GunRules *gun = &state->drill.gun;
    const Rect badge = badge_rect(canvas->viewport, 2);
    const Rect tile = {badge.x, badge.y + badge.height + 8.0F, badge.width, PATTERN_SIZE + 24.0F};
    const float extent = fmaxf(fmaxf(gun->rise, 1.4F * fabsf(gun->sway)), 1.0F);
    const float scale = (PATTERN_SIZE - 24.0F) / extent;
    const bool is_reloading = state->gun.shots == 0 && state->gun.ticks_to_shot > 0;
    // Translators: under the path along which to pull against recoil. The number is of bullets.
    const Phrase rounds =
        tr_format("Aim path · {rounds} left", arg_int(gun->rounds - state->gun.shots));
    canvas_fill(canvas, tile, 12.0F, color_fade(COLOR_NIGHT, 0.8F));
    text_draw_in(
        canvas, is_reloading ? tr("Reloading") : rounds.text,
        rect_around(middle_of(tile).x, tile.y + PATTERN_SIZE + 8.0F, tile.width - 12.0F, 28.0F),
        text_centred(FONT_SMALL, COLOR_MIST));
    for (int32_t shot = 0; shot <= gun->rounds; shot++) {
        const bool is_next = shot == gun->rounds; // It is drawn last, over the rest.
        const YawPitch recoil = fire_recoil(gun, is_next ? state->gun.shots : shot);
        const vec2s place =
            point(middle_of(tile).x - scale * recoil.yaw, tile.y + 14.0F + scale * recoil.pitch);
        canvas_dot(canvas, place, is_next ? 5.0F : 2.0F, is_next ? COLOR_BULB : COLOR_MIST);
    }
}

void range_guides_draw(const RangeView *view, const ViewContext *context, const RangeState *state,
                       const Frame *frame) {
    const Drill *drill = &state->drill;
    const vec2s centre = middle_of(viewport_rect(frame->canvas->viewport));
    for (int32_t i = 0; i < drill->target_count; i++) {
        const RangeTarget *target = &state->targets[i];
        if (drill->health_seconds > 0.0F || (target->damage > 0 && drill->screen_count == 0)) {
            draw_health(frame, state, target);
        }
    }
    draw_impacts(view, state, frame);
    draw_arrow_to_targets(frame, drill, state, centre);
    if (view->lights.contact.is_on) {
        draw_contact(frame->canvas, centre);
    }
    // The first countdown is in its place.
    if (drill_walks(drill) && state->tick > 0) {
        draw_speed(context, frame->canvas, !view->lights.moving.is_on);
    }
    if (drill->family == FAMILY_SPRAY) {
        draw_pattern(frame->canvas, state);
    }
}
