// The chart of a drill's history.

#include "pages.h"

#include "boardwalk/canvas/text.h"

#include <string.h>

#define KEY_HEIGHT 28.0F
#define RANK_NAMES_WIDTH 108.0F
#define LABEL_HEIGHT 16.0F
#define LABEL_GAP 12.0F
#define DIAMOND_RADIUS 9.0F

// Beyond these, one dot or one point of the curve stands for several runs.
enum {
    MOST_DOTS = 400,
    MOST_POINTS = 60,
    MOST_CHANGES = 40,
};

typedef struct Extent {
    size_t runs;
    size_t changes; // Of the drill's version, from one run to the next.
    float lowest;
    float highest;
    const RangeHistoryRow *first;
    const RangeHistoryRow *last;
} Extent;

static float score_of(const RangeHistoryRow *entry) {
    return glm_clamp((float)entry->score, 0.0F, DRILL_MAX_SCORE);
}

static Extent measure(const Series *series) {
    Extent extent = {.lowest = DRILL_MAX_SCORE};
    for (size_t i = 0; i < series->history->count; i++) {
        const RangeHistoryRow *entry = range_history_row(series->history, i);
        if (series_includes(series, entry)) {
            extent.changes += extent.last != NULL && entry->version != extent.last->version;
            extent.first = extent.runs++ == 0 ? entry : extent.first;
            extent.last = entry;
            extent.lowest = fminf(extent.lowest, score_of(entry));
            extent.highest = fmaxf(extent.highest, score_of(entry));
        }
    }
    return extent;
}

// It reaches from the lowest rank held to the next, which is what there is to aim for.
static Chart frame(Canvas *canvas, Rect room, const Drill *drill, const Extent *extent) {
    const int32_t next = drill_ranks_earned(drill, (int32_t)extent->highest);
    const float top = next < drill->rank_count ? (float)drill->ranks[next].score : extent->highest;
    const int32_t held = drill_ranks_earned(drill, (int32_t)extent->lowest);
    const float foot = held > 0 ? (float)drill->ranks[held - 1].score : extent->lowest;
    const float margin = 0.08F * (top - foot) + 1.0F;
    const float gutter = text_width(canvas, phrase("%.0f,", top + margin).text, FONT_SMALL) + 8.0F;
    return (Chart){
        .canvas = canvas,
        .area = {room.x + gutter, room.y + 8.0F,
                 room.width - gutter - (drill->rank_count > 0 ? RANK_NAMES_WIDTH : 0.0F),
                 room.height - 8.0F - KEY_HEIGHT},
        .min = point(-0.5F, fmaxf(foot - margin, 0.0F)),
        .max = point((float)extent->runs - 0.5F, top + margin),
    };
}

// Where lines crowd together, their names move up, as far as leaves room for the names above.
static void draw_ranks(const Chart *chart, const Drill *drill) {
    const int32_t end = drill_ranks_earned(drill, (int32_t)chart->max.y);
    const Rect area = chart->area;
    float name_y = INFINITY;
    for (int32_t i = drill_ranks_earned(drill, (int32_t)chart->min.y); i < end; i++) {
        const float score = (float)drill->ranks[i].score;
        const Color color = medal_color(drill, i + 1);
        name_y = fmaxf(fminf(chart_point(chart, 0.0F, score).y, name_y - LABEL_HEIGHT),
                       area.y + (float)(end - 1 - i) * LABEL_HEIGHT);
        chart_threshold(chart, score, color);
        text_draw_fitted(chart->canvas, drill->ranks[i].name,
                         point(area.x + area.width + LABEL_GAP, name_y),
                         RANK_NAMES_WIDTH - LABEL_GAP, text_left(FONT_SMALL, color));
    }
}

static void mark_best(const Chart *chart, vec2s place) {
    vec2s corner = point(DIAMOND_RADIUS, 0.0F);
    for (int32_t side = 0; side < 4; side++) {
        const vec2s next = point(-corner.y, corner.x);
        canvas_stroke(chart->canvas, glms_vec2_add(place, corner), glms_vec2_add(place, next), 2.0F,
                      COLOR_SUCCESS);
        corner = next;
    }
}

static void draw_run(Canvas *canvas, vec2s place, float radius, bool paused, Color color) {
    if (paused) {
        canvas_dot(canvas, place, radius + 1.0F, COLOR_TROUGH);
        canvas_ring(canvas, place, radius + 1.5F, 1.5F, color);
    } else {
        canvas_dot(canvas, place, radius, color);
    }
}

// The line through the mean of each few runs.
typedef struct MeanLine {
    size_t runs_per_point;
    size_t runs;
    vec2s sum;
    bool is_down;
    vec2s place;
    Color color;
} MeanLine;

static void mean_line_advance(MeanLine *line, const Chart *chart) {
    if (line->runs == 0) {
        return;
    }
    const vec2s place = glms_vec2_divs(line->sum, (float)line->runs);
    if (line->is_down) {
        chart_fill_under(chart, line->place, place, line->color);
        canvas_stroke(chart->canvas, line->place, place, 2.0F, line->color);
    }
    *line = (MeanLine){.runs_per_point = line->runs_per_point,
                       .is_down = true,
                       .place = place,
                       .color = line->color};
}

static void mark_change(const Chart *chart, float x) {
    const Rect line = {chart_point(chart, x, 0.0F).x - 0.75F, chart->area.y, 1.5F,
                       chart->area.height};
    canvas_fill(chart->canvas, line, 0.0F, color_fade(COLOR_CANVAS, 0.4F));
}

static Color color_of(const Series *series, const RangeHistoryRow *entry) {
    return entry->version == series->version ? COLOR_BULB : color_shade(COLOR_MIST, 0.7F);
}

static void draw_curve(const Chart *chart, const Series *series, const Extent *extent) {
    MeanLine line = {.runs_per_point = 1 + (extent->runs - 1) / MOST_POINTS};
    uint64_t version = extent->first->version;
    for (size_t i = 0, number = 0; i < series->history->count; i++) {
        const RangeHistoryRow *entry = range_history_row(series->history, i);
        if (!series_includes(series, entry)) {
            continue;
        }
        if (entry->version != version && extent->changes <= MOST_CHANGES) {
            mean_line_advance(&line, chart);
            line.is_down = false;
            mark_change(chart, (float)number - 0.5F);
        }
        version = entry->version;
        line.color = color_of(series, entry);
        line.sum = glms_vec2_add(line.sum, chart_point(chart, (float)number++, score_of(entry)));
        if (++line.runs == line.runs_per_point) {
            mean_line_advance(&line, chart);
        }
    }
    mean_line_advance(&line, chart);
}

static void draw_runs(const Chart *chart, const Series *series, const Extent *extent,
                      const RangeHistoryRow *best) {
    const size_t stride = 1 + (extent->runs - 1) / MOST_DOTS;
    const bool is_crowded = extent->runs > MOST_POINTS;
    for (size_t i = 0, number = 0; i < series->history->count; i++) {
        const RangeHistoryRow *entry = range_history_row(series->history, i);
        if (!series_includes(series, entry) || (number++ % stride != 0 && entry != best)) {
            continue;
        }
        const vec2s place = chart_point(chart, (float)(number - 1), score_of(entry));
        const bool recedes = is_crowded && entry != best;
        draw_run(chart->canvas, place, recedes ? 1.75F : 3.5F, entry->paused,
                 color_fade(color_of(series, entry), recedes ? 0.5F : 1.0F));
        if (entry == best) {
            mark_best(chart, place);
        }
    }
}

// Returns where the next one starts.
static float name_symbol(Canvas *canvas, const char *name, vec2s symbol) {
    text_draw(canvas, name, point(symbol.x + 14.0F, symbol.y), text_left(FONT_SMALL, COLOR_MIST));
    return symbol.x + text_width(canvas, name, FONT_SMALL) + 38.0F;
}

static void draw_key(const Chart *chart, const Extent *extent) {
    Canvas *canvas = chart->canvas;
    const Rect area = chart->area;
    vec2s at = point(area.x + 8.0F, area.y + area.height + KEY_HEIGHT / 2 + 4.0F);
    mark_best(chart, at);
    at.x = name_symbol(canvas, "Best", at);
    draw_run(canvas, at, 3.5F, true, COLOR_BULB);
    at.x = name_symbol(canvas, "Paused", at);
    if (extent->changes > 0) {
        canvas_fill(canvas, rect_around(at.x, at.y, 1.5F, 16.0F), 0.0F, COLOR_MIST);
        name_symbol(canvas, "The drill changed", at);
    }
}

void trend_draw(Canvas *canvas, Rect tile, const Series *series) {
    const Extent extent = measure(series);
    if (extent.first == NULL || extent.last == NULL) {
        text_draw(canvas, "Finish a run of this drill, and it appears here.",
                  middle_of(chart_tile(canvas, tile, "No runs yet", NULL)),
                  text_centred(FONT_BODY, COLOR_MIST));
        return;
    }
    const RangeHistoryRow *best = series_best(series, 0);
    const char *date = extent.first->header.date;
    const Phrase title = phrase("%.16s run%s%s%.*s", phrase_grouped((int32_t)extent.runs).text,
                                extent.runs == 1 ? "" : "s", date[0] != '\0' ? " since " : "",
                                (int)strcspn(date, " T"), date);
    const Phrase note = best != NULL ? phrase("Best %.16s", history_row_score(best).text)
                                     : phrase("The drill has changed since");
    const Chart chart =
        frame(canvas, chart_tile(canvas, tile, title.text, note.text), series->drill, &extent);
    chart_grid(&chart);
    draw_ranks(&chart, series->drill);
    draw_curve(&chart, series, &extent);
    draw_runs(&chart, series, &extent, best);
    draw_key(&chart, &extent);
}
