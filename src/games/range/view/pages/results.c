// How a run went, all on one screen.

#include "../progress/skills.h"
#include "../view.h"
#include "pages.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/scene/ease.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

#define MARGIN 4.0F
#define PADDING 20.0F
#define GAP 8.0F
#define HEAD_HEIGHT 96.0F
#define STATS_HEIGHT 72.0F
#define TALLEST_PLOT 208.0F
#define SHORTEST_PLOT 144.0F
#define PROMPT_HEIGHT 28.0F
#define MEDAL_RADIUS 32.0F
#define REVEAL_SECONDS 0.6F

enum {
    MOST_BUTTON_ROWS = 3,
};

typedef struct Results {
    const RangeState *state;
    Series series;
    int32_t score;
    const RangeHistoryRow *best; // Before this run, or NULL.
    Advice advice;
    float shown;
} Results;

static Results results_of(Ui *ui, const ViewContext *context) {
    const Run *run = context->run;
    const Series series = series_of_run(context->history, run);
    return (Results){
        .state = range_state(run),
        .series = series,
        .score = range_score(&range_state(run)->stats, series.drill),
        .best = series_best(&series, run->id),
        .advice = advice_for(&series),
        .shown = ease_out(ui_intro_progress(ui, REVEAL_SECONDS)),
    };
}

static float draw_tag(Canvas *canvas, const char *text, vec2s left, Color color) {
    const Rect tag = {left.x, left.y - 12.0F, text_width(canvas, text, FONT_SMALL) + 2 * GAP,
                      24.0F};
    canvas_plate(canvas, tag, tag.height, color, color_shade(color, 0.88F));
    text_draw(canvas, text, middle_of(tag), text_centred(FONT_SMALL, COLOR_NIGHT));
    return tag.height + 4.0F;
}

static void draw_score(Canvas *canvas, const Results *results, Rect area) {
    const Phrase score = phrase_grouped(results->score);
    const bool is_best = results->best != NULL && results->score > results->best->score;
    text_draw_fitted(canvas, results->series.name.text, point(area.x, area.y + 20.0F), area.width,
                     text_left(FONT_BODY, COLOR_SUCCESS));
    text_draw(canvas, score.text, point(area.x, area.y + 64.0F),
              (TextStyle){.font = FONT_SIGN, .color = COLOR_BULB, .shadowed = true});
    vec2s tag = point(area.x + text_width(canvas, score.text, FONT_SIGN) + 2 * GAP,
                      area.y + (is_best && results->state->stats.paused ? 52.0F : 64.0F));
    if (is_best) {
        tag.y += draw_tag(canvas, "New best", tag, COLOR_SUCCESS);
    }
    if (results->state->stats.paused) {
        draw_tag(canvas, "Paused", tag, COLOR_MIST);
    }
}

// Returns how far the score has come from the rank that it holds towards the next.
static float progress_to_next_rank(const Drill *drill, int32_t score, Phrase *words) {
    const int32_t earned = drill_ranks_earned(drill, score);
    if (earned == drill->rank_count) {
        *words = phrase("%s", earned > 0 ? "The top rank" : "This one has no ranks");
        return earned > 0 ? 1.0F : 0.0F;
    }
    const Rank *next = &drill->ranks[earned];
    const int32_t from = earned > 0 ? drill->ranks[earned - 1].score : 0;
    *words = phrase("%.16s more for %s", phrase_grouped(next->score - score).text, next->name);
    return (float)(score - from) / (float)(next->score - from);
}

static void draw_rank(Canvas *canvas, const Results *results, Rect area) {
    const Drill *drill = results->series.drill;
    const int32_t earned = drill_ranks_earned(drill, results->score);
    const Color color = earned > 0 ? medal_color(drill, earned) : COLOR_MIST;
    const float left = area.x + 2 * MEDAL_RADIUS + 2 * GAP;
    const float width = area.x + area.width - left;
    Phrase words;
    const float share = progress_to_next_rank(drill, results->score, &words);
    medal_draw(canvas, point(area.x + MEDAL_RADIUS, area.y + 44.0F), MEDAL_RADIUS, drill, earned);
    const char *name = drill_rank_name(drill, results->score);
    const float name_width = text_width(canvas, name, FONT_LARGE) + GAP;
    text_draw_fitted(canvas, name, point(left, area.y + 26.0F), width,
                     text_left(FONT_LARGE, color));
    if (series_has_bot_ranks(&results->series)) {
        const bool fits = name_width + text_width(canvas, "against bots", FONT_SMALL) <= width;
        text_draw(canvas, "against bots",
                  point(fits ? left + name_width : left, area.y + (fits ? 29.0F : 4.0F)),
                  text_left(FONT_SMALL, COLOR_MIST));
    }
    chart_bar(canvas, (Rect){left, area.y + 52.0F, width, 10.0F}, share * results->shown, color);
    text_draw_fitted(canvas, words.text, point(left, area.y + 78.0F), width,
                     text_left(FONT_SMALL, COLOR_CANVAS));
}

static Phrase known_if(bool is_known, Phrase value) {
    return is_known ? value : (Phrase){0};
}

static Stat timing_stat(const RangeState *state) {
    const RangeStats *stats = &state->stats;
    if (drill_is_tracking(&state->drill)) {
        return (Stat){"On target", phrase("%.1f s", seconds_in(stats->hits))};
    }
    if (state->drill.life_seconds > 0.0F) {
        return (Stat){
            "Reaction",
            known_if(stats->kills > 0, phrase("%.0f ms", 1000 * range_reaction_seconds(stats)))};
    }
    return (Stat){"Time per kill",
                  known_if(stats->kills > 0, phrase("%.2f s", range_seconds_per_kill(stats)))};
}

static void draw_stats(Canvas *canvas, const Results *results, Rect strip) {
    const RangeState *state = results->state;
    const RangeStats *stats = &state->stats;
    const int32_t best = results->best != NULL ? history_row_points(results->best) : 0;
    Stat list[5] = {
        {"Accuracy", known_if(stats->shots > 0, phrase("%.1f%%", 100.0 * range_accuracy(stats)))},
        timing_stat(state),
        drill_is_tracking(&state->drill)
            ? (Stat){"Firing", phrase("%.1f s", seconds_in(stats->shots))}
            : (Stat){"Kills", phrase_grouped(stats->kills)},
    };
    int32_t count = 3;
    if (state->drill.adaptive_percent > 0) {
        list[count++] = (Stat){"Last size", phrase("%.0f%%", 100.0F * state->scale)};
    } else if (drill_has_figures(&state->drill)) {
        const double share = (double)stats->head_hits / fmax(stats->hits, 1.0);
        list[count++] =
            (Stat){"Headshots", known_if(stats->hits > 0, phrase("%.0f%%", 100 * share))};
    }
    list[count++] = (Stat){results->score > best ? "Previous best" : "Best",
                           known_if(results->best != NULL, phrase_grouped(best))};
    stats_draw(canvas, list, count, strip);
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

// The text comes before the plots, so that a window too small for both cuts off none of the text.
static void draw_results(const GamePageContext *page, const Results *results, Rect view,
                         float plot_height) {
    Ui *ui = page->ui;
    Canvas *canvas = ui->canvas;
    ui_scroll_begin(ui, view);
    const Rect head = ui_strip(ui, HEAD_HEIGHT);
    draw_score(canvas, results, rect_inset(widget_cell(head, 0, 2), GAP / 2));
    draw_rank(canvas, results, rect_inset(widget_cell(head, 1, 2), GAP / 2));
    draw_stats(canvas, results, ui_strip(ui, STATS_HEIGHT));
    if (results->advice.text[0] != '\0') {
        draw_advice(canvas, results->advice.text,
                    ui_strip(ui, advice_height(canvas, results, view.width)));
    }
    const RangeStats *stats = &results->state->stats;
    RangeHistoryRow row = {0};
    RANGE_HISTORY_FORMAT.fill(page->context->run, &row);
    const Plotter plotter = {canvas,
                             &row,
                             stats->offsets,
                             stats->offset_count,
                             results->state->drill.seconds,
                             color_signals(page->context->settings->view.colour_blind),
                             results->shown};
    plots_draw(ui, &plotter, results->best, plot_height);
    ui_scroll_end(ui);
}

static void add_variants(Buttons *buttons, const Run *run) {
    for (size_t i = 0; i < VARIANT_CHOICES; i++) {
        const VariantChoice variant = range_variant_choice(run, i);
        buttons_add(buttons, variant.label,
                    (GameRequest){.intent = INTENT_VARY, .start = variant.start});
    }
    buttons_add(buttons, "More", (GameRequest){.intent = INTENT_VARIANTS});
}

// What to play, what any game's result offers, and where else to go: each in a row of its own, as
// far as there are rows.
static GameRequest run_buttons(const GamePageContext *page, Rect strip, int32_t row_count) {
    const ViewContext *context = page->context;
    const bool has_own_row = row_count > plots_rows(strip.width);
    Buttons rows[MOST_BUTTON_ROWS] = {0};
    if (context->run->routine.count > 0) {
        buttons_add(rows, "Next drill", (GameRequest){.intent = INTENT_NEXT_STEP});
    }
    buttons_add(rows, "Again", (GameRequest){.intent = INTENT_AGAIN});
    if (has_own_row) {
        const int32_t today = skills_suggest(context->history);
        buttons_add(&rows[row_count == MOST_BUTTON_ROWS], "Today’s drill",
                    (GameRequest){.intent = INTENT_CHOOSE_MODE, .mode = today});
        add_variants(rows, context->run);
    }
    for (size_t i = 0; i < page->notes->choice_count; i++) {
        buttons_add(&rows[has_own_row], page->notes->labels[i],
                    (GameRequest){.intent = page->notes->intents[i]});
    }
    Buttons *last = &rows[row_count - 1];
    buttons_add(last, "History", range_request_page(range_series_page, NO_ROW));
    buttons_add(last, "Drills", (GameRequest){.intent = INTENT_MODES});
    buttons_add(last, "Settings", (GameRequest){.intent = INTENT_SETTINGS});
    buttons_add(last, "Pier", (GameRequest){.intent = INTENT_PIER});
    GameRequest request = {0};
    for (int32_t row = 0; row < row_count; row++) {
        buttons_run(page->ui, &rows[row], strip, &request);
        strip.y += strip.height;
    }
    return request;
}

static Phrase name_next(const ViewContext *context) {
    const Routine *routine = &context->run->routine;
    if (routine->count == 0) {
        return phrase("Today’s drill: %s", catalogue_drill(skills_suggest(context->history))->name);
    }
    const RoutineStep *step = &routine->steps[routine->current + 1];
    const char *name =
        step->mode == RANGE_CUSTOM_MODE ? step->file : catalogue_drill(step->mode)->name;
    return phrase("Next, %d of %d: %.60s", routine->current + 2, routine->count,
                  phrase_clipped(variant_title(name, step->variant).text, 60).text);
}

static void draw_prompt(const GamePageContext *page, Rect strip) {
    const bool has_key = page->restart_key.text[0] != '\0';
    const LongText prompt = long_text("%s%s%s%s", has_key ? "Play again: " : "",
                                      phrase_clipped(page->restart_key.text, 12).text,
                                      has_key ? "   ·   " : "", name_next(page->context).text);
    text_draw_fitted(page->ui->canvas,
                     page->advice.text[0] != '\0' ? page->advice.text : prompt.text,
                     middle_of(strip), strip.width, text_centred(FONT_SMALL, COLOR_MIST));
}

static GameRequest run_results(const GamePageContext *page) {
    Ui *ui = page->ui;
    Canvas *canvas = ui->canvas;
    const Viewport viewport = canvas->viewport;
    const Results results = results_of(ui, page->context);
    const float width = sheet_wide_width(viewport) - 2 * PADDING;
    const float plot_rows = (float)plots_rows(width);
    const float above_plots = HEAD_HEIGHT + STATS_HEIGHT + advice_height(canvas, &results, width);
    const float rest = above_plots + (plot_rows - 1.0F) * GAP;
    const float notes =
        overlay_notes_height(canvas, page->notes->lines, page->notes->line_count, width);
    float frame = PANEL_AWNING_HEIGHT + notes + plot_rows * WIDGET_ROW_HEIGHT + 3 * GAP;
    float spare = viewport.height - 2 * MARGIN - frame - rest - plot_rows * SHORTEST_PLOT;
    // In a short window the plots give way first, then the prompt, and then the row for practice.
    const bool has_practice = range_is_free_practice(page->context) && spare >= WIDGET_ROW_HEIGHT;
    const float practice = has_practice ? WIDGET_ROW_HEIGHT : 0.0F;
    const float prompt = spare - practice >= PROMPT_HEIGHT ? PROMPT_HEIGHT : 0.0F;
    frame += practice + prompt;
    spare -= practice + prompt;
    const float plot_height =
        glm_clamp(SHORTEST_PLOT + floorf(spare / plot_rows), SHORTEST_PLOT, TALLEST_PLOT);
    const float middle = rest + plot_rows * plot_height + fminf(spare, 0.0F);
    const Rect panel =
        rect_around(viewport.width / 2, viewport.height / 2, width + 2 * PADDING, frame + middle);
    const Rect view = {panel.x + PADDING, panel.y + PANEL_AWNING_HEIGHT + GAP, width, middle};
    const Rect buttons = {view.x, view.y + middle + notes + GAP, width, WIDGET_ROW_HEIGHT};

    canvas->opacity = ease_out(ui_intro_progress(ui, PANEL_INTRO_SECONDS));
    panel_dim_background(canvas);
    panel_dialog(canvas, panel);
    draw_results(page, &results, view, plot_height);
    overlay_draw_notes(canvas, page->notes->lines, page->notes->line_count,
                       (Rect){view.x, view.y + middle + GAP / 2, width, notes});
    const GameRequest request = run_buttons(page, buttons, plots_rows(width) + has_practice);
    if (prompt > 0.0F) {
        draw_prompt(page, (Rect){view.x, buttons.y + plot_rows * buttons.height + practice, width,
                                 PROMPT_HEIGHT});
    }
    canvas->opacity = 1.0F;
    return request;
}

GameRequest range_results_page(const GamePageContext *page) {
    const Run *run = page->context->run;
    if (run->routine.count > 0 && !run_is_amid_routine(run)) {
        return range_routine_results(page);
    }
    return range_state(run)->finder.is_on ? range_finder_results(page) : run_results(page);
}
