// How a run went, all on one screen.

#include "pages.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/base/memory.h"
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
#define SHOTS_WIDTH 176.0F
#define FLICKS_WIDTH 296.0F
#define MEDAL_RADIUS 32.0F
// Any narrower, and the pace takes a row to itself.
#define ONE_ROW_WIDTH 760.0F
#define REVEAL_SECONDS 0.6F

typedef struct Results {
    const Drill *drill;
    const RangeStats *stats;
    int32_t score;
    const RangeHistoryRow *best; // Before this run, or NULL.
    Advice advice;
    Plotter plotter;
} Results;

static Results results_of(Ui *ui, const ViewContext *context) {
    const Run *run = context->run;
    const Series series = series_of(context->history, run, run->mode);
    const RangeStats *stats = &range_state(run)->stats;
    return (Results){
        .drill = series.drill,
        .stats = stats,
        .score = range_score(stats, series.drill),
        .best = series_best(&series, run),
        .advice = advice_for(&series),
        .plotter = {ui->canvas, stats, color_signals(context->settings->view.colour_blind),
                    ease_out(ui_intro_progress(ui, REVEAL_SECONDS))},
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
    text_draw_fitted(canvas, results->drill->name, point(area.x, area.y + 20.0F), area.width,
                     text_left(FONT_BODY, COLOR_SUCCESS));
    text_draw(canvas, score.text, point(area.x, area.y + 64.0F),
              (TextStyle){.font = FONT_SIGN, .color = COLOR_BULB, .shadowed = true});
    vec2s tag = point(area.x + text_width(canvas, score.text, FONT_SIGN) + 2 * GAP,
                      area.y + (is_best && results->stats->paused ? 52.0F : 64.0F));
    if (is_best) {
        tag.y += draw_tag(canvas, "New best", tag, COLOR_SUCCESS);
    }
    if (results->stats->paused) {
        draw_tag(canvas, "Paused", tag, COLOR_MIST);
    }
}

// Returns how far the score has come from the rank that it holds towards the next.
static float progress_to_next_rank(const Drill *drill, int32_t score, Phrase *words) {
    const int32_t earned = drill_ranks_earned(drill, score);
    if (earned == drill->rank_count) {
        *words = phrase("%s", earned > 0 ? "The top rank" : "This drill has no ranks");
        return earned > 0 ? 1.0F : 0.0F;
    }
    const Rank *next = &drill->ranks[earned];
    const int32_t from = earned > 0 ? drill->ranks[earned - 1].score : 0;
    *words = phrase("%.16s more for %s", phrase_grouped(next->score - score).text, next->name);
    return (float)(score - from) / (float)(next->score - from);
}

static void draw_rank(Canvas *canvas, const Results *results, Rect area) {
    const Drill *drill = results->drill;
    const int32_t earned = drill_ranks_earned(drill, results->score);
    const Color color = earned > 0 ? medal_color(drill, earned) : COLOR_MIST;
    const float left = area.x + 2 * MEDAL_RADIUS + 2 * GAP;
    const float width = area.x + area.width - left;
    Phrase words;
    const float share = progress_to_next_rank(drill, results->score, &words);
    medal_draw(canvas, point(area.x + MEDAL_RADIUS, area.y + 44.0F), MEDAL_RADIUS, drill, earned);
    text_draw_fitted(canvas, drill_rank_name(drill, results->score), point(left, area.y + 26.0F),
                     width, text_left(FONT_LARGE, color));
    chart_bar(canvas, (Rect){left, area.y + 52.0F, width, 10.0F}, share * results->plotter.shown,
              color);
    text_draw_fitted(canvas, words.text, point(left, area.y + 78.0F), width,
                     text_left(FONT_SMALL, COLOR_CANVAS));
}

typedef struct Stat {
    const char *name;
    Phrase value;
} Stat;

static Phrase known_if(bool is_known, Phrase value) {
    return is_known ? value : phrase("–");
}

static void draw_stats(Canvas *canvas, const Results *results, Rect strip) {
    const RangeStats *stats = results->stats;
    const bool tracks = drill_is_tracking(results->drill);
    const int32_t best = results->best != NULL ? results->best->score : 0;
    const Stat list[] = {
        {"Accuracy", known_if(stats->shots > 0, phrase("%.1f%%", 100.0 * range_accuracy(stats)))},
        tracks ? (Stat){"On target", phrase("%.1f s", seconds_in(stats->hits))}
               : (Stat){"Time per kill", known_if(stats->kills > 0,
                                                  phrase("%.2f s", range_seconds_per_kill(stats)))},
        tracks ? (Stat){"Firing", phrase("%.1f s", seconds_in(stats->shots))}
               : (Stat){"Kills", phrase_grouped(stats->kills)},
        {results->score > best ? "Previous best" : "Best",
         known_if(results->best != NULL, phrase_grouped(best))},
    };
    const Color band = color_fade(COLOR_CANVAS, 0.06F);
    strip = (Rect){strip.x - GAP / 2, strip.y - GAP / 2, strip.width + GAP, strip.height};
    for (size_t i = 0; i < COUNT_OF(list); i++) {
        const Rect cell = rect_inset(widget_cell(strip, (int32_t)i, COUNT_OF(list)), GAP / 2);
        const float x = middle_of(cell).x;
        canvas_fill(canvas, cell, 12.0F, band);
        text_draw_fitted(canvas, list[i].value.text, point(x, cell.y + 23.0F), cell.width,
                         text_centred(FONT_LARGE, COLOR_CANVAS));
        text_draw(canvas, list[i].name, point(x, cell.y + 50.0F),
                  text_centred(FONT_SMALL, COLOR_MIST));
    }
}

static void draw_plots(Ui *ui, const Results *results, float height) {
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
    plot_pace(&results->plotter, pace, results->best);
    plot_shots(&results->plotter, offsets);
    if (drill_is_tracking(results->drill)) {
        plot_misses(&results->plotter, errors);
    } else {
        plot_flicks(&results->plotter, errors);
    }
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
static void draw_results(Ui *ui, const Results *results, Rect view, float plot_height) {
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
    draw_plots(ui, results, plot_height);
    ui_scroll_end(ui);
}

typedef struct Buttons {
    const char *labels[1 + MAX_RESULT_CHOICES + 4];
    Intent intents[1 + MAX_RESULT_CHOICES + 4];
    int32_t count;
} Buttons;

static void add_button(Buttons *buttons, const char *label, Intent intent) {
    buttons->labels[buttons->count] = label;
    buttons->intents[buttons->count++] = intent;
}

// The last four take a row to themselves, if there are two.
static GameRequest run_buttons(const GamePageContext *page, Rect strip, bool has_two_rows) {
    Buttons buttons = {0};
    add_button(&buttons, "Again", INTENT_AGAIN);
    for (size_t i = 0; i < page->notes->choice_count; i++) {
        add_button(&buttons, page->notes->labels[i], page->notes->intents[i]);
    }
    const int32_t upper = has_two_rows ? buttons.count : buttons.count + 4;
    add_button(&buttons, "History", INTENT_HISTORY);
    add_button(&buttons, "Drills", INTENT_MODES);
    add_button(&buttons, "Settings", INTENT_SETTINGS);
    add_button(&buttons, "Pier", INTENT_PIER);
    int32_t chosen = widget_button_row(page->ui, strip, buttons.labels, upper);
    strip.y += strip.height;
    const int32_t below =
        widget_button_row(page->ui, strip, buttons.labels + upper, buttons.count - upper);
    chosen = below >= 0 ? upper + below : chosen;
    return (GameRequest){.intent = chosen >= 0 ? buttons.intents[chosen] : INTENT_NONE,
                         .mode = page->context->run->mode};
}

static void draw_prompt(const GamePageContext *page, Rect strip) {
    const ViewContext *context = page->context;
    const int32_t today = progress_suggest(context->history, context->run);
    const bool has_key = page->restart_key.text[0] != '\0';
    const Phrase prompt =
        phrase("%s%s%sToday’s drill: %s", has_key ? "Play again: " : "",
               phrase_clipped(page->restart_key.text, 12).text, has_key ? "   ·   " : "",
               range_content(context->run)->drills[today].name);
    const Phrase *shown = page->advice.text[0] != '\0' ? &page->advice : &prompt;
    text_draw(page->ui->canvas, shown->text, middle_of(strip),
              text_centred(FONT_SMALL, COLOR_MIST));
}

GameRequest range_results_page(const GamePageContext *page) {
    Ui *ui = page->ui;
    Canvas *canvas = ui->canvas;
    const Viewport viewport = canvas->viewport;
    const Results results = results_of(ui, page->context);
    const float width = sheet_wide_width(viewport) - 2 * PADDING;
    const float plot_rows = width >= ONE_ROW_WIDTH ? 1.0F : 2.0F;
    const float above_plots = HEAD_HEIGHT + STATS_HEIGHT + advice_height(canvas, &results, width);
    const float rest = above_plots + (plot_rows - 1.0F) * GAP;
    const float notes =
        overlay_notes_height(canvas, page->notes->lines, page->notes->line_count, width);
    const float fixed_height =
        PANEL_AWNING_HEIGHT + notes + plot_rows * WIDGET_ROW_HEIGHT + 3 * GAP;
    const float room = viewport.height - 2 * MARGIN - fixed_height;
    // In a short window the plots give way first, and then the prompt.
    const bool shows_prompt = room - rest - plot_rows * SHORTEST_PLOT >= PROMPT_HEIGHT;
    const float prompt = shows_prompt ? PROMPT_HEIGHT : 0.0F;
    const float plot_height =
        glm_clamp(floorf((room - prompt - rest) / plot_rows), SHORTEST_PLOT, TALLEST_PLOT);
    const float frame = fixed_height + prompt;
    const float middle = fminf(rest + plot_rows * plot_height, room - prompt);
    const Rect panel =
        rect_around(viewport.width / 2, viewport.height / 2, width + 2 * PADDING, frame + middle);
    const Rect view = {panel.x + PADDING, panel.y + PANEL_AWNING_HEIGHT + GAP, width, middle};
    const Rect buttons = {view.x - 4.0F, view.y + middle + notes + GAP, width + 8.0F,
                          WIDGET_ROW_HEIGHT};

    canvas->opacity = ease_out(ui_intro_progress(ui, PANEL_INTRO_SECONDS));
    panel_dim_background(canvas);
    panel_dialog(canvas, panel);
    draw_results(ui, &results, view, plot_height);
    overlay_draw_notes(canvas, page->notes->lines, page->notes->line_count,
                       (Rect){view.x, view.y + middle + GAP / 2, width, notes});
    const GameRequest request = run_buttons(page, buttons, plot_rows > 1.0F);
    if (shows_prompt) {
        draw_prompt(page,
                    (Rect){view.x, buttons.y + plot_rows * buttons.height, width, PROMPT_HEIGHT});
    }
    canvas->opacity = 1.0F;
    return request;
}
