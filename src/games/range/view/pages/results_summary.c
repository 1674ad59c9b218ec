#include "results.h"

#include "boardwalk/ui/widgets.h"

#define GAP 8.0F
#define HEAD_HEIGHT 96.0F
#define TAG_HEIGHT 24.0F
#define MEDAL_RADIUS 32.0F
// Any narrower, and the rank stands under the score.
#define SIDE_BY_SIDE_WIDTH 460.0F

enum {
    MOST_STATS = 5,
};

// In the middle of the left of `room`.
static void draw_tag(Canvas *canvas, const char *text, Rect room, Color color) {
    const float width = fminf(text_width(canvas, text, FONT_SMALL), room.width - 2 * GAP);
    const Rect tag = {room.x, middle_of(room).y - TAG_HEIGHT / 2, width + 2 * GAP, TAG_HEIGHT};
    canvas_plate(canvas, tag, tag.height, color, color_shade(color, 0.88F));
    text_draw_fitted(canvas, text, middle_of(tag), width, text_centred(FONT_SMALL, COLOR_NIGHT));
}

static void draw_score(Canvas *canvas, const Results *results, Rect area) {
    const Phrase score = phrase_grouped(results->score);
    const bool is_best = results->best != NULL && results->score > results->best->score;
    const bool is_paused = results->state->stats.paused;
    const float indent = fminf(text_width(canvas, score.text, FONT_SIGN), area.width / 2) + 2 * GAP;
    text_draw_in(canvas, words_series(&results->series).text,
                 (Rect){area.x, area.y - 2.0F, area.width, 42.0F},
                 text_left(FONT_BODY, COLOR_SUCCESS));
    text_draw_fitted(canvas, score.text, point(area.x, area.y + 64.0F), area.width / 2,
                     (TextStyle){FONT_SIGN, COLOR_BULB, .shadowed = true, .role = TEXT_UNSPOKEN});
    canvas_narrate(canvas, words_labelled(tr("Score"), score.text).text);
    Rect tag = {area.x + indent, area.y + (is_best && is_paused ? 38.0F : 50.0F),
                area.width - indent, TAG_HEIGHT + 4.0F};
    if (is_best) {
        draw_tag(canvas, tr("New best"), tag, COLOR_SUCCESS);
        tag.y += tag.height;
    }
    if (is_paused) {
        draw_tag(canvas, tr_in("of a run", "Paused"), tag, COLOR_MIST);
    }
}

// Returns how far the score has come from the rank that it holds towards the next.
static float progress_to_next_rank(const Drill *drill, int32_t score, Phrase *words) {
    const int32_t earned = drill_ranks_earned(drill, score);
    if (earned == drill->rank_count) {
        *words = earned > 0 ? tr_phrase("The top rank") : tr_phrase("This one has no ranks");
        return earned > 0 ? 1.0F : 0.0F;
    }
    const Rank *next = &drill->ranks[earned];
    const int32_t from = earned > 0 ? drill->ranks[earned - 1].score : 0;
    *words = tr_format("{points} more for {rank}", arg_int(next->score - score),
                       arg_text(words_rank(next->name)));
    return (float)(score - from) / (float)(next->score - from);
}

// `left` is on the line of the rank's name, which they follow if they fit, and otherwise stand
// over.
static void draw_bots(Canvas *canvas, const char *rank, vec2s left, float width) {
    // Translators: small print beside a rank, which is set from the scores of bots.
    const char *words = tr("against bots");
    const float name_width = text_width(canvas, rank, FONT_LARGE) + GAP;
    const bool fits = name_width + text_width(canvas, words, FONT_SMALL) <= width;
    text_draw_fitted(canvas, words,
                     fits ? point(left.x + name_width, left.y + 3.0F)
                          : point(left.x, left.y - 24.0F),
                     width, unspoken(text_left(FONT_SMALL, COLOR_MIST)));
}

static void draw_rank(Canvas *canvas, const Results *results, Rect area) {
    const Drill *drill = results->series.drill;
    const int32_t earned = drill_ranks_earned(drill, results->score);
    const Color color = earned > 0 ? medal_color(drill, earned) : COLOR_MIST;
    const vec2s left = point(area.x + 2 * MEDAL_RADIUS + 2 * GAP, area.y + 26.0F);
    const float width = area.x + area.width - left.x;
    const char *name = words_rank_for(drill, results->score);
    const bool has_bots = series_has_bot_ranks(&results->series);
    Phrase words;
    const float share = progress_to_next_rank(drill, results->score, &words);
    medal_draw(canvas, point(area.x + MEDAL_RADIUS, area.y + 44.0F), MEDAL_RADIUS, drill, earned);
    text_draw_fitted(canvas, name, left, width, unspoken(text_left(FONT_LARGE, color)));
    if (has_bots) {
        draw_bots(canvas, name, left, width);
    }
    if (drill->rank_count > 0) {
        canvas_narrate(
            canvas,
            words_labelled(tr("Rank"), has_bots ? words_against_bots(name).text : name).text);
    }
    chart_bar(canvas, (Rect){left.x, area.y + 52.0F, width, 10.0F}, share * results->shown, color);
    text_draw_in(canvas, words.text, (Rect){left.x, area.y + 64.0F, width, 28.0F},
                 text_left(FONT_SMALL, COLOR_CANVAS));
}

static Phrase known_if(bool is_known, Phrase value) {
    return is_known ? value : (Phrase){0};
}

static Stat timing_stat(const RangeState *state) {
    const RangeStats *stats = &state->stats;
    if (drill_is_tracking(&state->drill)) {
        return (Stat){tr_in("time spent", "On target"), words_seconds(seconds_in(stats->hits), 1)};
    }
    if (state->drill.life_seconds > 0.0F) {
        return (Stat){tr("Reaction"), known_if(stats->kills > 0,
                                               words_milliseconds(range_reaction_seconds(stats)))};
    }
    return (Stat){tr("Time per kill"),
                  known_if(stats->kills > 0, words_seconds(range_seconds_per_kill(stats), 2))};
}

static Stat best_stat(const Results *results) {
    if (results->best == NULL) {
        return (Stat){.name = tr("Previous best")};
    }
    const int32_t best = history_row_points(results->best);
    return (Stat){results->score > best ? tr("Previous best") : words_best_label(results->best),
                  phrase_grouped(best)};
}

static void draw_stats(Ui *ui, const Results *results) {
    const RangeState *state = results->state;
    const RangeStats *stats = &state->stats;
    Stat list[MOST_STATS] = {
        {tr("Accuracy"), known_if(stats->shots > 0, words_percent(range_accuracy(stats), 1))},
        timing_stat(state),
        drill_is_tracking(&state->drill)
            // Translators: the time for which fire was held.
            ? (Stat){tr("Firing"), words_seconds(seconds_in(stats->shots), 1)}
            : (Stat){tr("Kills"), phrase_grouped(stats->kills)},
    };
    int32_t count = 3;
    if (state->drill.adaptive_percent > 0) {
        // Translators: of the targets, at the end of a run in which they shrink and grow.
        list[count++] = (Stat){tr("Last size"), words_percent(state->scale, 0)};
    } else if (drill_has_figures(&state->drill)) {
        const double share = (double)stats->head_hits / fmax(stats->hits, 1.0);
        list[count++] = (Stat){tr("Headshots"), known_if(stats->hits > 0, words_percent(share, 0))};
    }
    list[count++] = best_stat(results);
    stats_draw(ui, list, count,
               ui_strip(ui, stats_height(ui->canvas->viewport, count, ui->scroll.view.width)));
}

static void draw_advice(Canvas *canvas, const char *advice, Rect strip) {
    const Rect plate = {strip.x, strip.y, strip.width, strip.height - GAP};
    Rect text = rect_inset(plate, GAP);
    text.y = middle_of(plate).y - text_wrapped_height(canvas, advice, text.width, FONT_SMALL) / 2;
    canvas_fill(canvas, plate, 12.0F, color_fade(COLOR_BULB, 0.12F));
    text_draw_wrapped(canvas, advice, text, text_centred(FONT_SMALL, COLOR_BULB));
}

static float advice_height(Canvas *canvas, const Results *results, float width) {
    const float text =
        text_wrapped_height(canvas, results->advice.text, width - 2 * GAP, FONT_SMALL);
    return text > 0.0F ? text + 3 * GAP : 0.0F;
}

float results_summary_height(Canvas *canvas, const Results *results, float width) {
    return HEAD_HEIGHT + stats_height(canvas->viewport, MOST_STATS, width) +
           advice_height(canvas, results, width);
}

void results_draw_summary(Ui *ui, const Results *results) {
    Canvas *canvas = ui->canvas;
    const Rect head = ui_strip(ui, HEAD_HEIGHT);
    const bool is_wide = head.width >= SIDE_BY_SIDE_WIDTH;
    draw_score(canvas, results, rect_inset(is_wide ? widget_cell(head, 0, 2) : head, GAP / 2));
    draw_rank(
        canvas, results,
        rect_inset(is_wide ? widget_cell(head, 1, 2) : ui_strip(ui, HEAD_HEIGHT + GAP), GAP / 2));
    draw_stats(ui, results);
    if (results->advice.text[0] != '\0') {
        draw_advice(canvas, results->advice.text,
                    ui_strip(ui, advice_height(canvas, results, head.width)));
    }
}
