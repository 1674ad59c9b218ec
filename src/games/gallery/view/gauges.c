#include "view.h"

#include "../rules/course.h"
#include "../rules/scoring.h"
#include "../rules/tour.h"

#include "boardwalk/hud/panels.h"
#include "boardwalk/hud/type.h"
#include "boardwalk/scene/ease.h"

#define MARGIN 16.0F
#define BADGE_WIDTH 168.0F
#define BADGE_HEIGHT 72.0F
#define LABEL_Y (MARGIN + 18.0F)
#define FIGURE_Y (MARGIN + 47.0F)
#define PIP_PITCH 20.0F
#define ARROW_SIZE 40.0F

static void draw_figure(Canvas *canvas, float x, const char *label, Phrase figure, float swell) {
    type_draw(canvas, label, point(x, LABEL_Y),
              (TypeStyle){.font = FONT_SMALL, .color = COLOR_MIST, .align = ALIGN_CENTRE});
    type_draw(canvas, figure.text, point(x, FIGURE_Y),
              (TypeStyle){.font = FONT_LARGE,
                          .color = color_mix(COLOR_CANVAS, COLOR_BULB, 6.0F * swell),
                          .align = ALIGN_CENTRE,
                          .swell = swell});
}

static void draw_totals(Canvas *canvas, Gallery gallery, float hit_marker) {
    const Tally total = scoring_total(gallery);
    const float right = canvas->viewport.width - MARGIN - BADGE_WIDTH;
    panel_badge(canvas, (Rect){MARGIN, MARGIN, BADGE_WIDTH, BADGE_HEIGHT});
    panel_badge(canvas, (Rect){right, MARGIN, BADGE_WIDTH, BADGE_HEIGHT});
    draw_figure(canvas, MARGIN + BADGE_WIDTH / 2, "SCORE", phrase_grouped(total.points),
                0.15F * hit_marker);
    draw_figure(canvas, right + BADGE_WIDTH * 0.27F, "HITS", phrase("%d", total.hits), 0.0F);
    draw_figure(canvas, right + BADGE_WIDTH * 0.71F, "SHOTS", phrase("%d", total.shots), 0.0F);
}

// Filled for a level that is done, ringed for this one, and small for those to come.
static void draw_level_pips(Canvas *canvas, Gallery gallery) {
    const int32_t count = gallery.content->level_count;
    for (int32_t level = 0; level < count; level++) {
        const vec2s centre =
            point(canvas->viewport.width / 2 + ((float)level - (float)(count - 1) / 2) * PIP_PITCH,
                  LABEL_Y);
        if (gallery.state->mode == MODE_CLASSIC &&
            level < scoring_levels_completed(gallery.state)) {
            canvas_dot(canvas, centre, 6.0F, COLOR_SUCCESS);
        } else if (level == gallery.state->level) {
            canvas_ring(canvas, centre, 8.0F, 2.0F, COLOR_BULB);
            canvas_dot(canvas, centre, 4.0F, COLOR_BULB);
        } else {
            canvas_dot(canvas, centre, 3.0F, color_fade(COLOR_MIST, 0.7F));
        }
    }
}

static void draw_clock(Canvas *canvas, Gallery gallery) {
    const int32_t ticks = gallery.state->tallies[gallery.state->level].ticks_left;
    const int32_t tenths = (ticks * 10 + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    const float middle = canvas->viewport.width / 2;
    TypeStyle style = {.font = FONT_LARGE,
                       .color = tour_clock_is_running(gallery) ? COLOR_CANVAS : COLOR_MIST,
                       .align = ALIGN_CENTRE};
    if (tour_time_is_short(gallery)) {
        style.color = color_mix(COLOR_STRIPE, COLOR_CANVAS, 0.2F);
        style.swell = 0.25F * ease_in((float)(ticks % TICKS_PER_SECOND) * TICK_SECONDS);
    }
    panel_badge(canvas, (Rect){middle - BADGE_WIDTH / 2, MARGIN, BADGE_WIDTH, BADGE_HEIGHT});
    draw_level_pips(canvas, gallery);
    type_draw(canvas, phrase("%d.%d", tenths / 10, tenths % 10).text, point(middle, FIGURE_Y),
              style);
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

static void draw_crosshair(Canvas *canvas, vec2s centre, const Effects *effects) {
    const float gap = 7.0F + 3.0F * effects->recoil;
    const Color edge = color_fade(COLOR_NIGHT, 0.85F);
    draw_spokes(canvas, centre, 0.0F, gap - 1.2F, gap + 9.2F, 4.6F, edge);
    draw_spokes(canvas, centre, 0.0F, gap, gap + 8.0F, 2.2F, COLOR_WHITE);
    canvas_dot(canvas, centre, 2.8F, edge);
    canvas_dot(canvas, centre, 1.6F, COLOR_WHITE);
    if (effects->hit_marker > 0.0F) {
        const float from = 20.0F - 8.0F * effects->hit_marker;
        draw_spokes(canvas, centre, GLM_PI_4f, from, from + 9.0F, 3.0F,
                    color_fade(COLOR_BULB, 2.0F * effects->hit_marker));
    }
}

// The multiplier, and a pip for each hit towards the next one.
static void draw_streak(Canvas *canvas, vec2s centre, Gallery gallery, const Effects *effects) {
    const Tuning *tuning = &gallery.content->tuning;
    const int32_t multiplier = scoring_multiplier(gallery);
    const bool at_most = multiplier == tuning->max_multiplier;
    const int32_t lit =
        at_most ? tuning->hits_per_multiplier : gallery.state->streak % tuning->hits_per_multiplier;
    const bool lost = gallery.state->streak == 0;
    const Color color = lost ? COLOR_STRIPE : COLOR_BULB;
    const float width = 48.0F + 12.0F * (float)tuning->hits_per_multiplier;
    const Rect plate = rect_around(
        centre.x, centre.y + 68.0F + (lost ? 12.0F * (1.0F - effects->streak_lost) : 0.0F), width,
        26.0F);
    const float y = plate.y + plate.height / 2;
    const Color night = color_fade(COLOR_NIGHT, 0.65F);
    canvas->opacity = lost ? effects->streak_lost : 1.0F;
    canvas_plate(canvas, plate, plate.height, night, night);
    type_draw(canvas, phrase("×%d", multiplier).text, point(plate.x + 22.0F, y),
              (TypeStyle){.font = FONT_BODY,
                          .color = color,
                          .align = ALIGN_CENTRE,
                          .swell = 0.4F * effects->hit_marker});
    for (int32_t i = 0; i < tuning->hits_per_multiplier; i++) {
        canvas_ring(canvas, point(plate.x + 46.0F + 12.0F * (float)i, y), 4.5F,
                    i < lit ? 4.5F : 1.2F, color);
    }
    canvas->opacity = 1.0F;
}

// Over the next target, where nothing can hide it; or at the window's edge, pointing the way.
static void draw_next_arrow(const GalleryView *view, Gallery gallery, const Frame *frame) {
    const int32_t next = scoring_next_target(gallery);
    if (next < 0) {
        return;
    }
    const Viewport viewport = frame->canvas->viewport;
    const Camera *camera = &frame->scene->camera;
    const double tick = gallery.state->tick - 1.0 + frame->tick_fraction;
    const Disc disc = course_target(gallery, next, tick);
    const float bob = 4.0F * sinf(7.0F * (float)tick * TICK_SECONDS);
    const Rect screen = {0.0F, 0.0F, viewport.width, viewport.height};
    vec2s place;
    vec2s heading = point(0.0F, 1.0F);
    if (camera_project(camera, viewport, vector_step(disc.centre, GLMS_YUP, disc.radius), &place) &&
        rect_contains(screen, place.x, place.y)) {
        place.y -= ARROW_SIZE / 2 + 6.0F;
    } else {
        const vec3s offset = glms_vec3_sub(disc.centre, camera->eye);
        heading = glms_vec2_normalize(point(glms_vec3_dot(offset, camera->axes.right),
                                            -glms_vec3_dot(offset, camera->axes.up)));
        place = point(viewport.width / 2 + heading.x * (viewport.width / 2 - 48.0F),
                      viewport.height / 2 + heading.y * (viewport.height / 2 - 120.0F));
    }
    const float half = ARROW_SIZE / 2;
    triangles_add_sprite(&frame->canvas->triangles, props_mark(&view->props, MARK_ARROW),
                         BLEND_OVER,
                         vector(place.x + heading.x * bob, place.y + heading.y * bob, 0.0F),
                         vector(heading.y * half, -heading.x * half, 0.0F),
                         vector(-heading.x * half, -heading.y * half, 0.0F), COLOR_WHITE);
}

static void draw_banner(Canvas *canvas, Gallery gallery) {
    const GalleryState *state = gallery.state;
    const bool all_down =
        state->stage == STAGE_CLEARED && gallery_level(gallery)->goal != GOAL_SCORE;
    const float arrived = ease_out((float)(state->tick - state->outro_tick) * TICK_SECONDS / 0.2F);
    const vec2s centre = point(canvas->viewport.width / 2,
                               canvas->viewport.height / 2 - 136.0F - 16.0F * (1.0F - arrived));
    canvas->opacity = arrived;
    panel_badge(canvas, rect_around(centre.x, centre.y, 288.0F, 80.0F));
    type_draw(canvas, all_down ? "All down!" : "Time!", centre,
              (TypeStyle){.font = FONT_SIGN, .color = COLOR_BULB, .align = ALIGN_CENTRE});
    canvas->opacity = 1.0F;
}

void gauges_draw(const GalleryView *view, const GalleryContent *content, const Frame *frame) {
    const Gallery gallery = {content, &view->latest};
    const Stage stage = gallery.state->stage;
    Canvas *canvas = frame->canvas;
    const vec2s centre = point(canvas->viewport.width / 2, canvas->viewport.height / 2);
    if (frame->in_play) {
        effects_draw_scores(&view->effects, &frame->scene->camera, canvas);
        draw_next_arrow(view, gallery, frame);
        draw_crosshair(canvas, centre, &view->effects);
        draw_streak(canvas, centre, gallery, &view->effects);
    }
    draw_totals(canvas, gallery, view->effects.hit_marker);
    draw_clock(canvas, gallery);
    if (frame->in_play && (stage == STAGE_CLEARED || stage == STAGE_EXPIRED)) {
        draw_banner(canvas, gallery);
    }
}
