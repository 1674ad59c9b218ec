// The plots of one run.

#include "pages.h"

#include "boardwalk/base/integer.h"
#include "boardwalk/canvas/text.h"

#include <stdlib.h>

#define LINE_HEIGHT 24.0F
#define DIRECTION_WIDTH 56.0F
#define NUMBER_WIDTH 44.0F
#define BAR_HEIGHT 14.0F
#define RADII_SHOWN 2.25F
#define GAP 8.0F
#define SHOTS_WIDTH 176.0F
#define FLICKS_WIDTH 296.0F
// Any narrower, and the pace takes a row to itself.
#define ONE_ROW_WIDTH 760.0F

// More shots than this are drawn fainter, so that their middle does not become a blot.
enum {
    CROWDED_COUNT = 200,
};

static const char *const DIRECTION_NAMES[FLICK_DIRECTION_COUNT] = {
    [FLICK_LEFT] = "Left", [FLICK_RIGHT] = "Right", [FLICK_UP] = "Up", [FLICK_DOWN] = "Down"};

static void label(Canvas *canvas, const char *text, vec2s place, Color color, Align align) {
    text_draw(canvas, text, place, (TextStyle){.font = FONT_SMALL, .color = color, .align = align});
}

static vec2s pace_place(const Chart *chart, const int32_t *pace, int32_t seconds) {
    return chart_point(chart, (float)seconds,
                       seconds > 0 ? fmaxf((float)pace[seconds - 1], 0.0F) : 0.0F);
}

static float pace_peak(const int32_t *pace) {
    int32_t peak = 1;
    for (int32_t i = 0; i < PACE_POINTS; i++) {
        peak = int_max(pace[i], peak);
    }
    return (float)peak;
}

static void draw_best_pace(const Chart *chart, const int32_t *pace) {
    for (int32_t second = 0; second < PACE_POINTS; second += 2) {
        canvas_dot(chart->canvas, pace_place(chart, pace, second + 2), 2.0F, COLOR_CANVAS);
    }
}

static void draw_run_pace(const Chart *chart, const int32_t *pace, int32_t seconds) {
    for (int32_t second = 0; second < seconds; second++) {
        const vec2s from = pace_place(chart, pace, second);
        const vec2s to = pace_place(chart, pace, second + 1);
        chart_fill_under(chart, from, to, COLOR_BULB);
        canvas_stroke(chart->canvas, from, to, 2.5F, COLOR_BULB);
    }
    canvas_dot(chart->canvas, pace_place(chart, pace, seconds), 4.5F, COLOR_BULB);
}

static void draw_pace_key(Canvas *canvas, Rect foot, int32_t seconds, bool has_best) {
    const vec2s middle = middle_of(foot);
    const float x = middle.x - (has_best ? 76.0F : 40.0F);
    label(canvas, "0", point(foot.x, middle.y), color_fade(COLOR_MIST, 0.7F), ALIGN_LEFT);
    label(canvas, seconds > 0 ? phrase("%d s", seconds).text : "End",
          point(foot.x + foot.width + 4.0F, middle.y), color_fade(COLOR_MIST, 0.7F), ALIGN_RIGHT);
    canvas_line(canvas, point(x - 8.0F, middle.y), point(x + 8.0F, middle.y), 3.0F, COLOR_BULB);
    label(canvas, "This run", point(x + 14.0F, middle.y), COLOR_BULB, ALIGN_LEFT);
    if (has_best) {
        for (int32_t i = 0; i < 3; i++) {
            canvas_dot(canvas, point(x + 88.0F + 6.0F * (float)i, middle.y), 2.0F, COLOR_CANVAS);
        }
        label(canvas, "Best", point(x + 108.0F, middle.y), COLOR_CANVAS, ALIGN_LEFT);
    }
}

static Phrase compare_pace(const RangeHistoryRow *row, const RangeHistoryRow *best) {
    if (best == NULL) {
        return phrase("First run");
    }
    const int32_t lead = history_row_points(row) - history_row_points(best);
    if (lead == 0) {
        return phrase("Level with your best");
    }
    return phrase("%.16s %s your best", phrase_grouped(abs(lead)).text,
                  lead > 0 ? "past" : "behind");
}

static void plot_pace(const Plotter *plotter, Rect tile, const RangeHistoryRow *best) {
    Canvas *canvas = plotter->canvas;
    const int32_t *pace = plotter->row->pace;
    const bool has_best = best != NULL && best->pace[PACE_POINTS - 1] != HISTORY_BLANK;
    const Rect room = chart_tile(canvas, tile, "Pace", compare_pace(plotter->row, best).text);
    const float peak = fmaxf(pace_peak(pace), has_best ? pace_peak(best->pace) : 0.0F);
    const float gutter = text_width(canvas, phrase("%.0f,", peak).text, FONT_SMALL) + 8.0F;
    const Chart chart = {
        .canvas = canvas,
        .area = {room.x + gutter, room.y + 10.0F, room.width - gutter - 4.0F,
                 room.height - 14.0F - LINE_HEIGHT},
        .max = point(PACE_POINTS, peak),
    };
    chart_grid(&chart);
    draw_run_pace(&chart, pace, (int32_t)(plotter->shown * (float)PACE_POINTS));
    if (has_best) {
        draw_best_pace(&chart, best->pace);
    }
    draw_pace_key(
        canvas,
        (Rect){chart.area.x, room.y + room.height - LINE_HEIGHT, chart.area.width, LINE_HEIGHT},
        plotter->seconds, has_best);
}

static vec2s in_radii(ShotOffset shot) {
    return glms_vec2_divs(point(shot.right, -(float)shot.up), OFFSET_STEPS_PER_RADIUS);
}

static void draw_target(Canvas *canvas, vec2s centre, float radius) {
    const Color faint = color_fade(COLOR_CANVAS, 0.1F);
    const float reach = RADII_SHOWN * radius;
    canvas_dot(canvas, centre, radius, color_fade(COLOR_SEA, 0.55F));
    canvas_ring(canvas, centre, radius, 1.5F, color_shade(COLOR_SEA, 1.5F));
    canvas_ring(canvas, centre, 2.0F * radius, 1.0F, faint);
    canvas_fill(canvas, rect_around(centre.x, centre.y, 2 * reach, 1.0F), 0.0F, faint);
    canvas_fill(canvas, rect_around(centre.x, centre.y, 1.0F, 2 * reach), 0.0F, faint);
}

// All that the first release kept of a run whose replay is gone.
static void draw_mean_shot(Canvas *canvas, const RangeHistoryRow *row, Rect room, float radius) {
    const bool is_known =
        row->hundredths_right != HISTORY_BLANK && row->hundredths_up != HISTORY_BLANK;
    const vec2s mean = point((float)row->hundredths_right / 100, -(float)row->hundredths_up / 100);
    if (is_known) {
        const vec2s offset = glms_vec2_clamp(mean, -RADII_SHOWN, RADII_SHOWN);
        canvas_dot(canvas, glms_vec2_muladds(offset, radius, middle_of(room)), 4.0F, COLOR_BULB);
    }
    label(canvas, is_known ? "Only their mean was kept" : "They were not kept",
          point(middle_of(room).x, room.y + room.height - 8.0F), COLOR_CANVAS, ALIGN_CENTRE);
}

static void plot_shots(const Plotter *plotter, Rect tile) {
    Canvas *canvas = plotter->canvas;
    const Rect room = chart_tile(canvas, tile, "Where shots landed", NULL);
    const vec2s centre = middle_of(room);
    const float radius = (fminf(room.width, room.height) / 2 - 2.0F) / RADII_SHOWN;
    const float opacity = plotter->shot_count > CROWDED_COUNT ? 0.3F : 0.7F;
    draw_target(canvas, centre, radius);
    if (plotter->shots == NULL) {
        draw_mean_shot(canvas, plotter->row, room, radius);
        return;
    }
    for (int32_t i = 0; i < (int32_t)(plotter->shown * (float)plotter->shot_count); i++) {
        const vec2s offset = in_radii(plotter->shots[i]);
        const float distance = glms_vec2_norm(offset);
        const vec2s place = glms_vec2_add(
            centre, glms_vec2_scale_as(offset, radius * fminf(distance, RADII_SHOWN)));
        if (distance <= 1.0F) {
            canvas_dot(canvas, place, 2.0F, color_fade(COLOR_CANVAS, opacity));
        } else {
            canvas_ring(canvas, place, 3.0F, 1.5F, plotter->signals.danger);
        }
    }
}

// The number stands at the end of `cell` that the bar grows towards: its left if `direction` is -1.
static void draw_share(const Plotter *plotter, Rect cell, int32_t part, int32_t whole,
                       float direction, Color color) {
    const float share = whole > 0 ? glm_clamp_zo((float)part / (float)whole) : 0.0F;
    const float y = middle_of(cell).y;
    const bool leftward = direction < 0.0F;
    const Rect track = {cell.x + (leftward ? NUMBER_WIDTH : 0.0F), y - BAR_HEIGHT / 2,
                        cell.width - NUMBER_WIDTH, BAR_HEIGHT};
    chart_bar(plotter->canvas, track, direction * share * plotter->shown, color);
    label(plotter->canvas, whole > 0 ? phrase("%.0f%%", 100.0F * share).text : "–",
          point(leftward ? cell.x - 4.0F : cell.x + cell.width + 4.0F, y),
          share > 0.0F ? COLOR_CANVAS : color_fade(COLOR_MIST, 0.5F),
          leftward ? ALIGN_LEFT : ALIGN_RIGHT);
}

static Rect row_of(Rect room, FlickDirection direction) {
    const float height = room.height / (float)FLICK_DIRECTION_COUNT;
    return (Rect){room.x + 4.0F, room.y + (float)direction * height, room.width - 8.0F, height};
}

static void plot_flicks(const Plotter *plotter, Rect tile) {
    Canvas *canvas = plotter->canvas;
    Rect room = chart_tile(canvas, tile, "Flicks", NULL);
    const Color cool = color_shade(COLOR_SEA, 1.55F);
    const float head = room.y + LINE_HEIGHT / 2;
    label(canvas, "Undershot", point(room.x, head), cool, ALIGN_LEFT);
    label(canvas, "Overshot", point(room.x + room.width, head), COLOR_DUSK_LOW, ALIGN_RIGHT);
    room.y += LINE_HEIGHT;
    room.height -= LINE_HEIGHT;
    for (FlickDirection direction = 0; direction < FLICK_DIRECTION_COUNT; direction++) {
        const FlickCounts counts = plotter->row->flicks[direction];
        Rect cell = row_of(room, direction);
        label(canvas, DIRECTION_NAMES[direction], middle_of(cell), COLOR_MIST, ALIGN_CENTRE);
        cell.width = (cell.width - DIRECTION_WIDTH) / 2 - 2.0F;
        draw_share(plotter, cell, counts.under, counts.all, -1.0F, cool);
        cell.x += cell.width + DIRECTION_WIDTH + 4.0F;
        draw_share(plotter, cell, counts.over, counts.all, 1.0F, COLOR_DUSK_LOW);
    }
}

static void plot_misses(const Plotter *plotter, Rect tile) {
    const Rect room = chart_tile(plotter->canvas, tile, "Off the target, by side", NULL);
    int32_t misses[FLICK_DIRECTION_COUNT] = {0};
    for (int32_t i = 0; i < plotter->shot_count; i++) {
        const ShotOffset shot = plotter->shots[i];
        misses[flick_direction(shot.right, shot.up)] += glms_vec2_norm(in_radii(shot)) > 1.0F;
    }
    for (FlickDirection direction = 0; direction < FLICK_DIRECTION_COUNT; direction++) {
        const Rect row = row_of(room, direction);
        label(plotter->canvas, DIRECTION_NAMES[direction], point(room.x, middle_of(row).y),
              COLOR_MIST, ALIGN_LEFT);
        draw_share(plotter,
                   (Rect){row.x + DIRECTION_WIDTH, row.y, row.width - DIRECTION_WIDTH, row.height},
                   misses[direction], plotter->shot_count, 1.0F, COLOR_DUSK_LOW);
    }
}

int32_t plots_rows(float width) {
    return width >= ONE_ROW_WIDTH ? 1 : 2;
}

// Tracking and spraying have no flicks.
static bool has_flicks(const RangeHistoryRow *row) {
    return !text_matches(row->family, FAMILY_IDS[FAMILY_SMOOTH]) &&
           !text_matches(row->family, FAMILY_IDS[FAMILY_REACTIVE]) &&
           !text_matches(row->family, FAMILY_IDS[FAMILY_SPRAY]);
}

void plots_draw(Ui *ui, const Plotter *plotter, const RangeHistoryRow *best, float height) {
    Rect row = ui_strip(ui, height);
    Rect pace = row;
    if (row.width >= ONE_ROW_WIDTH) {
        pace.width -= SHOTS_WIDTH + FLICKS_WIDTH + 2 * GAP;
        row = (Rect){pace.x + pace.width + GAP, row.y, row.width - pace.width - GAP, row.height};
    } else {
        ui_strip(ui, GAP);
        row = ui_strip(ui, height);
    }
    const float share = SHOTS_WIDTH / (SHOTS_WIDTH + FLICKS_WIDTH);
    const Rect offsets = {row.x, row.y, (row.width - GAP) * share, row.height};
    const Rect errors = {row.x + offsets.width + GAP, row.y, row.width - offsets.width - GAP,
                         row.height};
    plot_pace(plotter, pace, best);
    plot_shots(plotter, offsets);
    if (!has_flicks(plotter->row)) {
        plot_misses(plotter, errors);
    } else {
        plot_flicks(plotter, errors);
    }
}
