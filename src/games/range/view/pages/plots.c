// The plots of one run.

#include "pages.h"

#include "boardwalk/base/integer.h"

#include <stdlib.h>

#define LINE_HEIGHT 24.0F
#define LEAST_DIRECTION_WIDTH 56.0F
#define MOST_DIRECTION_WIDTH 80.0F
#define END_WIDTH 52.0F
#define NUMBER_WIDTH 44.0F
#define BAR_HEIGHT 14.0F
#define RADII_SHOWN 2.25F
#define GAP 8.0F
#define SHOTS_WIDTH 176.0F
#define FLICKS_WIDTH 296.0F
// Any narrower, and the pace takes a row to itself.
#define ONE_ROW_WIDTH 760.0F
// Any narrower, and each does.
#define TWO_ROWS_WIDTH 460.0F

// More shots than this are drawn fainter, so that their middle does not become a blot.
enum {
    CROWDED_COUNT = 200,
};

static const char *const DIRECTION_NAMES[FLICK_DIRECTION_COUNT] = {
    [FLICK_LEFT] = TR_NOOP_IN("direction", "Left"),
    [FLICK_RIGHT] = TR_NOOP_IN("direction", "Right"),
    [FLICK_UP] = TR_NOOP_IN("direction", "Up"),
    [FLICK_DOWN] = TR_NOOP_IN("direction", "Down"),
};

static void label(Canvas *canvas, const char *text, vec2s place, float width, Color color,
                  Align align) {
    text_draw_fitted(canvas, text, place, width,
                     (TextStyle){FONT_SMALL, color, align, .role = TEXT_UNSPOKEN});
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

static void draw_run_symbol(Canvas *canvas, vec2s centre) {
    canvas_line(canvas, point(centre.x - 8.0F, centre.y), point(centre.x + 8.0F, centre.y), 3.0F,
                COLOR_BULB);
}

static void draw_best_symbol(Canvas *canvas, vec2s centre) {
    for (int32_t i = -1; i <= 1; i++) {
        canvas_dot(canvas, point(centre.x + 6.0F * (float)i, centre.y), 2.0F, COLOR_CANVAS);
    }
}

// Returns what is left of `room`, above the key.
static Rect draw_pace_key(Canvas *canvas, Rect room, int32_t seconds, bool has_best) {
    const Symbol symbols[] = {{tr("This run"), draw_run_symbol}, {tr("Best"), draw_best_symbol}};
    const float width = room.width - END_WIDTH - GAP;
    const float height = key_height(canvas, symbols, 1 + has_best, width);
    room.height -= height;
    key_draw(canvas, symbols, 1 + has_best, (Rect){room.x, room.y + room.height, width, height});
    label(canvas, seconds > 0 ? words_seconds(seconds, 0).text : tr_in("of a run", "End"),
          point(room.x + room.width, room.y + room.height + LINE_HEIGHT / 2 - 1.0F), END_WIDTH,
          color_fade(COLOR_MIST, 0.7F), ALIGN_RIGHT);
    return room;
}

static Phrase compare_pace(const RangeHistoryRow *row, const RangeHistoryRow *best) {
    if (best == NULL) {
        return tr_phrase("First run");
    }
    const int32_t lead = history_row_points(row) - history_row_points(best);
    if (lead == 0) {
        return tr_phrase("Level with your best");
    }
    return tr_format(lead > 0 ? TR_NOOP("{points} past your best")
                              : TR_NOOP("{points} behind your best"),
                     arg_int(abs(lead)));
}

static void plot_pace(const Plotter *plotter, Rect tile, const RangeHistoryRow *best) {
    Canvas *canvas = plotter->ui->canvas;
    const int32_t *pace = plotter->row->pace;
    const bool has_best = best != NULL && best->pace[PACE_POINTS - 1] != HISTORY_BLANK;
    // Translators: the title of a chart of the score through a run.
    Rect room =
        plot_begin(plotter->ui, tile, tr("Pace"), compare_pace(plotter->row, best).text, "");
    room = draw_pace_key(canvas, room, plotter->seconds, has_best);
    const float peak = fmaxf(pace_peak(pace), has_best ? pace_peak(best->pace) : 0.0F);
    const float gutter = plot_gutter(canvas, peak);
    const Chart chart = {
        .canvas = canvas,
        .area = {room.x + gutter, room.y + 10.0F, room.width - gutter - 4.0F, room.height - 16.0F},
        .max = point(PACE_POINTS, peak),
    };
    chart_grid(&chart);
    draw_run_pace(&chart, pace, (int32_t)(plotter->shown * (float)PACE_POINTS));
    if (has_best) {
        draw_best_pace(&chart, best->pace);
    }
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

static bool has_mean_shot(const RangeHistoryRow *row) {
    return row->hundredths_right != HISTORY_BLANK && row->hundredths_up != HISTORY_BLANK;
}

// All that the first release kept of a run whose replay is gone.
static void draw_mean_shot(Canvas *canvas, const RangeHistoryRow *row, Rect room, float radius) {
    const vec2s mean = point((float)row->hundredths_right / 100, -(float)row->hundredths_up / 100);
    if (has_mean_shot(row)) {
        const vec2s offset = glms_vec2_clamp(mean, -RADII_SHOWN, RADII_SHOWN);
        canvas_dot(canvas, glms_vec2_muladds(offset, radius, middle_of(room)), 4.0F, COLOR_BULB);
    }
}

static bool is_off_target(ShotOffset shot) {
    return glms_vec2_norm(in_radii(shot)) > 1.0F;
}

static Phrase describe_shots(const Plotter *plotter) {
    if (plotter->shots == NULL) {
        // Translators: of the places where a run's shots landed.
        return tr_phrase(has_mean_shot(plotter->row) ? TR_NOOP("Only their mean was kept")
                                                     : TR_NOOP("They were not kept"));
    }
    int32_t inside = 0;
    for (int32_t i = 0; i < plotter->shot_count; i++) {
        inside += !is_off_target(plotter->shots[i]);
    }
    return plotter->shot_count > 0
               ? words_labelled(tr("On target"),
                                words_percent((double)inside / plotter->shot_count, 0).text)
               : tr_phrase("Nothing to measure");
}

static void plot_shots(const Plotter *plotter, Rect tile) {
    Canvas *canvas = plotter->ui->canvas;
    const Phrase summary = describe_shots(plotter);
    const Rect room = plot_begin(plotter->ui, tile, tr("Where shots landed"), NULL, summary.text);
    const vec2s centre = middle_of(room);
    const float radius = (fminf(room.width, room.height) / 2 - 2.0F) / RADII_SHOWN;
    const float opacity = plotter->shot_count > CROWDED_COUNT ? 0.3F : 0.7F;
    draw_target(canvas, centre, radius);
    if (plotter->shots == NULL) {
        draw_mean_shot(canvas, plotter->row, room, radius);
        text_draw_in(canvas, summary.text,
                     rect_around(centre.x, room.y + room.height - GAP, room.width + GAP, 28.0F),
                     unspoken(text_centred(FONT_SMALL, COLOR_CANVAS)));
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
    chart_bar(plotter->ui->canvas, track, direction * share * plotter->shown, color);
    label(plotter->ui->canvas, whole > 0 ? words_percent(share, 0).text : NO_NUMBER,
          point(leftward ? cell.x - 4.0F : cell.x + cell.width + 4.0F, y), NUMBER_WIDTH + 2.0F,
          share > 0.0F ? COLOR_CANVAS : color_fade(COLOR_MIST, 0.5F),
          leftward ? ALIGN_LEFT : ALIGN_RIGHT);
}

static Rect row_of(Rect room, FlickDirection direction) {
    const float height = room.height / (float)FLICK_DIRECTION_COUNT;
    return (Rect){room.x + 4.0F, room.y + (float)direction * height, room.width - 8.0F, height};
}

static float direction_width(Canvas *canvas) {
    float width = LEAST_DIRECTION_WIDTH;
    for (FlickDirection direction = 0; direction < FLICK_DIRECTION_COUNT; direction++) {
        width = fmaxf(width, text_width(canvas, tr(DIRECTION_NAMES[direction]), FONT_SMALL) + GAP);
    }
    return fminf(width, MOST_DIRECTION_WIDTH);
}

static Phrase describe_flicks(const FlickCounts *flicks) {
    double all = 0.0;
    double under = 0.0;
    double over = 0.0;
    for (const FlickCounts *counts = flicks; counts < flicks + FLICK_DIRECTION_COUNT; counts++) {
        all += int_max(counts->all, 0);
        under += int_max(counts->under, 0);
        over += int_max(counts->over, 0);
    }
    if (all == 0.0) {
        return tr_phrase("Nothing to measure");
    }
    // Translators: of flicks that stopped short of the target.
    Phrase words = words_labelled(tr("Undershot"), words_percent(under / all, 0).text);
    // Translators: of flicks that passed the target.
    phrase_add_item(&words, words_labelled(tr("Overshot"), words_percent(over / all, 0).text).text);
    return words;
}

static void plot_flicks(const Plotter *plotter, Rect tile) {
    Canvas *canvas = plotter->ui->canvas;
    // Translators: a flick is one quick move of the aim to a target.
    Rect room = plot_begin(plotter->ui, tile, tr("Flicks"), NULL,
                           describe_flicks(plotter->row->flicks).text);
    const Color cool = color_shade(COLOR_SEA, 1.55F);
    const float name_width = direction_width(canvas);
    text_draw_pair(canvas, (Rect){room.x, room.y, room.width, LINE_HEIGHT}, tr("Undershot"),
                   unspoken(text_left(FONT_SMALL, cool)), tr("Overshot"), COLOR_DUSK_LOW);
    room.y += LINE_HEIGHT;
    room.height -= LINE_HEIGHT;
    for (FlickDirection direction = 0; direction < FLICK_DIRECTION_COUNT; direction++) {
        const FlickCounts counts = plotter->row->flicks[direction];
        Rect cell = row_of(room, direction);
        label(canvas, tr(DIRECTION_NAMES[direction]), middle_of(cell), name_width, COLOR_MIST,
              ALIGN_CENTRE);
        cell.width = (cell.width - name_width) / 2 - 2.0F;
        draw_share(plotter, cell, counts.under, counts.all, -1.0F, cool);
        cell.x += cell.width + name_width + 4.0F;
        draw_share(plotter, cell, counts.over, counts.all, 1.0F, COLOR_DUSK_LOW);
    }
}

static Phrase describe_misses(const int32_t *misses, int32_t shots) {
    Phrase words = shots > 0 ? (Phrase){0} : tr_phrase("Nothing to measure");
    for (FlickDirection direction = 0; shots > 0 && direction < FLICK_DIRECTION_COUNT;
         direction++) {
        const Phrase share = words_percent((double)misses[direction] / shots, 0);
        phrase_add_item(&words, words_labelled(tr(DIRECTION_NAMES[direction]), share.text).text);
    }
    return words;
}

static void plot_misses(const Plotter *plotter, Rect tile) {
    Canvas *canvas = plotter->ui->canvas;
    int32_t misses[FLICK_DIRECTION_COUNT] = {0};
    for (int32_t i = 0; i < plotter->shot_count; i++) {
        const ShotOffset shot = plotter->shots[i];
        misses[flick_direction(shot.right, shot.up)] += is_off_target(shot);
    }
    const Rect room = plot_begin(plotter->ui, tile, tr("Off the target, by side"), NULL,
                                 describe_misses(misses, plotter->shot_count).text);
    const float name_width = direction_width(canvas);
    for (FlickDirection direction = 0; direction < FLICK_DIRECTION_COUNT; direction++) {
        const Rect row = row_of(room, direction);
        label(canvas, tr(DIRECTION_NAMES[direction]), point(room.x, middle_of(row).y), name_width,
              COLOR_MIST, ALIGN_LEFT);
        draw_share(plotter, (Rect){row.x + name_width, row.y, row.width - name_width, row.height},
                   misses[direction], plotter->shot_count, 1.0F, COLOR_DUSK_LOW);
    }
}

int32_t plots_rows(float width) {
    return 1 + (width < ONE_ROW_WIDTH) + (width < TWO_ROWS_WIDTH);
}

// Tracking and spraying have no flicks.
static bool has_flicks(const RangeHistoryRow *row) {
    return !text_matches(row->family, FAMILY_IDS[FAMILY_SMOOTH]) &&
           !text_matches(row->family, FAMILY_IDS[FAMILY_REACTIVE]) &&
           !text_matches(row->family, FAMILY_IDS[FAMILY_SPRAY]);
}

static Rect next_row(Ui *ui, float height) {
    ui_strip(ui, GAP);
    return ui_strip(ui, height);
}

// Leaves `rect` that wide, and returns what lay beyond.
static Rect split(Rect *rect, float width) {
    const Rect rest = {rect->x + width + GAP, rect->y, rect->width - width - GAP, rect->height};
    rect->width = width;
    return rest;
}

void plots_draw(const Plotter *plotter, const RangeHistoryRow *best, float height) {
    Ui *ui = plotter->ui;
    Rect pace = ui_strip(ui, height);
    const int32_t rows = plots_rows(pace.width);
    const float share = SHOTS_WIDTH / (SHOTS_WIDTH + FLICKS_WIDTH);
    Rect shots = rows == 1 ? split(&pace, pace.width - SHOTS_WIDTH - FLICKS_WIDTH - 2 * GAP)
                           : next_row(ui, height);
    const Rect errors =
        rows <= 2 ? split(&shots, (shots.width - GAP) * share) : next_row(ui, height);
    plot_pace(plotter, pace, best);
    plot_shots(plotter, shots);
    if (has_flicks(plotter->row)) {
        plot_flicks(plotter, errors);
    } else {
        plot_misses(plotter, errors);
    }
}
