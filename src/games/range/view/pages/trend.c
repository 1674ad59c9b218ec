// The chart of a drill's history.

#include "pages.h"

#define KEY_GAP 8.0F

#define RANK_NAMES_SHARE 0.32F // Of the width, at most.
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
    bool has_assisted;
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
            extent.has_assisted |= entry->assists != 0;
            extent.lowest = fminf(extent.lowest, score_of(entry));
            extent.highest = fmaxf(extent.highest, score_of(entry));
        }
    }
    return extent;
}

static float names_width(Canvas *canvas, Rect room, const Drill *drill) {
    float width = 0.0F;
    for (const Rank *rank = drill->ranks; rank < drill->ranks + drill->rank_count; rank++) {
        width = fmaxf(width, text_width(canvas, words_rank(rank->name), FONT_SMALL) + LABEL_GAP);
    }
    return fminf(width, RANK_NAMES_SHARE * room.width);
}

// It reaches from the lowest rank held to the next, which is what there is to aim for.
static Chart frame(Canvas *canvas, Rect room, const Drill *drill, const Extent *extent) {
    const int32_t next = drill_ranks_earned(drill, (int32_t)extent->highest);
    const float top = next < drill->rank_count ? (float)drill->ranks[next].score : extent->highest;
    const int32_t held = drill_ranks_earned(drill, (int32_t)extent->lowest);
    const float foot = held > 0 ? (float)drill->ranks[held - 1].score : extent->lowest;
    const float margin = 0.08F * (top - foot) + 1.0F;
    const float gutter = plot_gutter(canvas, top + margin);
    return (Chart){
        .canvas = canvas,
        .area = {room.x + gutter, room.y + 8.0F,
                 room.width - gutter - names_width(canvas, room, drill),
                 room.height - 8.0F - KEY_GAP},
        .min = point(-0.5F, fmaxf(foot - margin, 0.0F)),
        .max = point((float)extent->runs - 0.5F, top + margin),
    };
}

// Where lines crowd together, their names move up, as far as leaves room for the names above.
static void draw_ranks(const Chart *chart, const Drill *drill, float width) {
    const int32_t end = drill_ranks_earned(drill, (int32_t)chart->max.y);
    const Rect area = chart->area;
    float name_y = INFINITY;
    for (int32_t i = drill_ranks_earned(drill, (int32_t)chart->min.y); i < end; i++) {
        const float score = (float)drill->ranks[i].score;
        const Color color = medal_color(drill, i + 1);
        name_y = fmaxf(fminf(chart_point(chart, 0.0F, score).y, name_y - LABEL_HEIGHT),
                       area.y + (float)(end - 1 - i) * LABEL_HEIGHT);
        chart_threshold(chart, score, color);
        text_draw_fitted(chart->canvas, words_rank(drill->ranks[i].name),
                         point(area.x + area.width + LABEL_GAP, name_y), width - LABEL_GAP / 2,
                         unspoken(text_left(FONT_SMALL, color)));
    }
}

static void mark_best(Canvas *canvas, vec2s place) {
    vec2s corner = point(DIAMOND_RADIUS, 0.0F);
    for (int32_t side = 0; side < 4; side++) {
        const vec2s next = point(-corner.y, corner.x);
        canvas_stroke(canvas, glms_vec2_add(place, corner), glms_vec2_add(place, next), 2.0F,
                      COLOR_SUCCESS);
        corner = next;
    }
}

// An assisted run is square, and a paused one hollow.
static void draw_run(Canvas *canvas, vec2s place, float radius, const RangeHistoryRow *row,
                     Color color) {
    const float reach = radius + (row->paused || row->assists != 0 ? 1.5F : 0.0F);
    const Rect rect = rect_around(place.x, place.y, 2 * reach, 2 * reach);
    const float corner = row->assists != 0 ? 0.0F : reach;
    canvas_fill(canvas, rect, corner, row->paused ? COLOR_TROUGH : color);
    if (row->paused) {
        canvas_outline(canvas, rect, corner, 1.5F, color);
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
        draw_run(chart->canvas, place, recedes ? 1.75F : 3.5F, entry,
                 color_fade(color_of(series, entry), recedes ? 0.5F : 1.0F));
        if (entry == best) {
            mark_best(chart->canvas, place);
        }
    }
}

static void draw_paused_symbol(Canvas *canvas, vec2s centre) {
    draw_run(canvas, centre, 3.5F, &(RangeHistoryRow){.paused = true}, COLOR_BULB);
}

static void draw_assisted_symbol(Canvas *canvas, vec2s centre) {
    draw_run(canvas, centre, 3.5F, &(RangeHistoryRow){.assists = ASSIST_ALL}, COLOR_BULB);
}

static void draw_change_symbol(Canvas *canvas, vec2s centre) {
    canvas_fill(canvas, rect_around(centre.x, centre.y, 1.5F, 16.0F), 0.0F, COLOR_MIST);
}

// Returns what is left of `room`, above the key.
static Rect draw_key(Canvas *canvas, Rect room, const Extent *extent) {
    Symbol symbols[4] = {{tr("Best"), mark_best},
                         {tr_in("of a run", "Paused"), draw_paused_symbol}};
    int32_t count = 2;
    if (extent->has_assisted) {
        symbols[count++] = (Symbol){tr_in("of a run", "Assisted"), draw_assisted_symbol};
    }
    if (extent->changes > 0) {
        symbols[count++] = (Symbol){tr("The drill changed"), draw_change_symbol};
    }
    const float height = key_height(canvas, symbols, count, room.width);
    room.height -= height;
    key_draw(canvas, symbols, count, (Rect){room.x, room.y + room.height, room.width, height});
    return room;
}

static Phrase count_runs(const Extent *extent) {
    const TextArg count = arg_int((int64_t)extent->runs);
    return extent->first->header.date[0] != '\0'
               ? tr_plural("{count} run since {date}", "{count} runs since {date}", count,
                           arg_text(words_row_day(extent->first).text))
               : tr_plural("{count} run", "{count} runs", count);
}

static void draw_empty(Ui *ui, Rect tile) {
    const char *words = tr("Finish a run of this drill, and it appears here.");
    text_draw_in(ui->canvas, words, plot_begin(ui, tile, tr("No runs yet"), NULL, words),
                 unspoken(text_centred(FONT_BODY, COLOR_MIST)));
}

void trend_draw(Ui *ui, Rect tile, const Series *series) {
    const Extent extent = measure(series);
    if (extent.first == NULL || extent.last == NULL) {
        draw_empty(ui, tile);
        return;
    }
    const RangeHistoryRow *best = series_best(series, 0);
    const Phrase note = best != NULL
                            ? tr_format("Best {score}", arg_text(words_row_score(best).text))
                            : tr_phrase("The drill has changed since");
    // Translators: spoken, of the first and the latest score in a chart.
    const Phrase summary =
        tr_format("From {first} to {latest}", arg_text(words_row_score(extent.first).text),
                  arg_text(words_row_score(extent.last).text));
    const Rect room = plot_begin(ui, tile, count_runs(&extent).text, note.text,
                                 extent.runs > 1 ? summary.text : "");
    const Chart chart =
        frame(ui->canvas, draw_key(ui->canvas, room, &extent), series->drill, &extent);
    chart_grid(&chart);
    draw_ranks(&chart, series->drill, names_width(ui->canvas, room, series->drill));
    draw_curve(&chart, series, &extent);
    draw_runs(&chart, series, &extent, best);
}
