// How a run went, all on one screen.

#include "results.h"

#include "../progress/skills.h"
#include "../view.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/scene/ease.h"
#include "boardwalk/ui/widgets.h"

#define MARGIN 4.0F
#define PADDING 20.0F
#define GAP 8.0F
#define TALLEST_PLOT 208.0F
#define SHORTEST_PLOT 144.0F
#define COMPACT_PLOT 168.0F
#define PROMPT_HEIGHT 28.0F
#define REVEAL_SECONDS 0.6F

enum {
    BUTTON_GROUPS = 3,
};

// Each group starts a row. Some may be empty.
typedef struct Choices {
    Buttons groups[BUTTON_GROUPS];
} Choices;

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

// The text comes before the plots, so that a window too small for both cuts off none of the text.
static void draw_results(const GamePageContext *page, const Results *results, float plot_height) {
    const RangeStats *stats = &results->state->stats;
    RangeHistoryRow row = {0};
    RANGE_HISTORY_FORMAT.fill(page->context->run, &row);
    const Plotter plotter = {page->ui,
                             &row,
                             stats->offsets,
                             stats->offset_count,
                             results->state->drill.seconds,
                             color_signals(page->context->settings->view.colour_blind),
                             results->shown};
    results_draw_summary(page->ui, results);
    plots_draw(&plotter, results->best, plot_height);
}

static void add_ways_on(Buttons *buttons, const Run *run) {
    if (run->routine.count > 0) {
        buttons_add(buttons, tr("Next drill"), (GameRequest){.intent = INTENT_NEXT_STEP});
    }
    // Translators: a button that plays the same drill again.
    buttons_add(buttons, tr("Again"), (GameRequest){.intent = INTENT_AGAIN});
}

static void add_today(Buttons *buttons, const ViewContext *context) {
    buttons_add(
        buttons, tr("Today’s drill"),
        (GameRequest){.intent = INTENT_CHOOSE_MODE, .mode = skills_suggest(context->history)});
}

static void add_variants(Buttons *buttons, const Run *run) {
    for (size_t i = 0; i < VARIANT_CHOICES; i++) {
        const VariantChoice variant = range_variant_choice(run, i);
        buttons_add(buttons, variant.label,
                    (GameRequest){.intent = INTENT_VARY, .start = variant.start});
    }
    buttons_add(buttons, tr("More"), (GameRequest){.intent = INTENT_VARIANTS});
}

// What any game's result offers.
static void add_offers(Buttons *buttons, const ResultNotes *notes) {
    for (size_t i = 0; i < notes->choice_count; i++) {
        buttons_add(buttons, notes->labels[i], (GameRequest){.intent = notes->intents[i]});
    }
}

static void add_places(Buttons *buttons) {
    buttons_add(buttons, tr("History"), range_request_page(range_series_page, NO_ROW));
    buttons_add(buttons, tr("Drills"), (GameRequest){.intent = INTENT_MODES});
    buttons_add(buttons, tr("Settings"), (GameRequest){.intent = INTENT_SETTINGS});
    buttons_add(buttons, tr("Pier"), (GameRequest){.intent = INTENT_PIER});
}

// What to play, what any result offers, and where else to go. A wide panel joins the last two.
static Choices choices_for(const GamePageContext *page, bool is_wide, bool has_practice) {
    Choices choices = {0};
    Buttons *first = choices.groups;
    Buttons *offers = first + has_practice;
    add_ways_on(first, page->context->run);
    if (has_practice) {
        add_today(is_wide ? first : offers, page->context);
        add_variants(first, page->context->run);
    }
    add_offers(offers, page->notes);
    add_places(offers + !is_wide);
    return choices;
}

static float choices_height(Canvas *canvas, const Choices *choices, float width) {
    int32_t rows = 0;
    for (size_t i = 0; i < BUTTON_GROUPS; i++) {
        rows += buttons_rows(canvas, &choices->groups[i], width);
    }
    return (float)rows * WIDGET_ROW_HEIGHT;
}

static Phrase name_next(const ViewContext *context) {
    const Routine *routine = &context->run->routine;
    if (routine->count == 0) {
        return words_labelled(tr("Today’s drill"), words_drill(skills_suggest(context->history)));
    }
    const RoutineStep *step = &routine->steps[routine->current + 1];
    const char *name = step->mode == RANGE_CUSTOM_MODE ? step->file : words_drill(step->mode);
    return tr_format("Next, {place} of {total}: {drill}", arg_int(routine->current + 2),
                     arg_int(routine->count),
                     arg_text(variant_shown_title(name, step->variant).text));
}

static Phrase prompt_of(const GamePageContext *page) {
    if (page->advice.text[0] != '\0') {
        return page->advice;
    }
    const Phrase next = name_next(page->context);
    return page->restart_key.text[0] != '\0'
               ? phrase("%s   ·   %s",
                        words_labelled(tr("Play again"), page->restart_key.text).text, next.text)
               : next;
}

// The heights of the panel's parts.
typedef struct Layout {
    Choices choices;
    float plot;
    float middle; // From the score to the plots. It scrolls if they need more.
    float notes;
    float prompt;
    float whole;
} Layout;

// In a short window the plots give way first, then the prompt, and then the buttons for practice.
static Layout layout_for(const GamePageContext *page, const Results *results, float width) {
    Canvas *canvas = page->ui->canvas;
    const float plot_rows = (float)plots_rows(width);
    const bool is_wide = plots_rows(width) == 1;
    const float rest = results_summary_height(canvas, results, width) + (plot_rows - 1.0F) * GAP;
    Layout layout = {
        .choices = choices_for(page, is_wide, range_is_free_practice(page->context)),
        .notes = overlay_notes_height(canvas, page->notes->lines, page->notes->line_count, width),
    };
    const float frame = PANEL_AWNING_HEIGHT + layout.notes + 3 * GAP;
    float spare = canvas->viewport.height - 2 * MARGIN - frame - rest - plot_rows * SHORTEST_PLOT;
    if (spare < choices_height(canvas, &layout.choices, width)) {
        layout.choices = choices_for(page, is_wide, false);
    }
    const float buttons = choices_height(canvas, &layout.choices, width);
    layout.prompt = spare - buttons >= PROMPT_HEIGHT ? PROMPT_HEIGHT : 0.0F;
    spare -= buttons + layout.prompt;
    layout.plot = glm_clamp(SHORTEST_PLOT + floorf(spare / plot_rows), SHORTEST_PLOT, TALLEST_PLOT);
    layout.middle = rest + plot_rows * layout.plot + fminf(spare, 0.0F);
    layout.whole = frame + layout.middle + buttons + layout.prompt;
    return layout;
}

static GameRequest run_in_place(const GamePageContext *page, const Results *results) {
    Ui *ui = page->ui;
    Canvas *canvas = ui->canvas;
    const Viewport viewport = canvas->viewport;
    const float width = sheet_wide_width(viewport) - 2 * PADDING;
    const Layout layout = layout_for(page, results, width);
    const Rect panel =
        rect_around(viewport.width / 2, viewport.height / 2, width + 2 * PADDING, layout.whole);
    const Rect view = {panel.x + PADDING, panel.y + PANEL_AWNING_HEIGHT + GAP, width,
                       layout.middle};
    const float foot = view.y + view.height;
    Rect strip = {view.x, foot + layout.notes + GAP, width, WIDGET_ROW_HEIGHT};
    GameRequest request = {0};
    panel_dialog(canvas, panel);
    ui_scroll_begin(ui, view);
    draw_results(page, results, layout.plot);
    ui_scroll_end(ui);
    overlay_draw_notes(canvas, page->notes->lines, page->notes->line_count,
                       (Rect){view.x, foot + GAP / 2, width, layout.notes});
    for (size_t i = 0; i < BUTTON_GROUPS; i++) {
        buttons_run(ui, &layout.choices.groups[i], &strip, &request);
    }
    if (layout.prompt > 0.0F) {
        strip.height = layout.prompt;
        text_draw_in(canvas, prompt_of(page).text, strip, text_centred(FONT_SMALL, COLOR_MIST));
    }
    return request;
}

static void run_other_buttons(const GamePageContext *page, GameRequest *request) {
    Buttons practice = {0};
    Buttons others = {0};
    if (range_is_free_practice(page->context)) {
        add_today(&practice, page->context);
        add_variants(&practice, page->context->run);
    }
    add_offers(&others, page->notes);
    add_places(&others);
    buttons_run_in_column(page->ui, &practice, request);
    buttons_run_in_column(page->ui, &others, request);
}

// All scrolls but the way on, which stays at the foot.
static GameRequest run_compactly(const GamePageContext *page, const Results *results) {
    Ui *ui = page->ui;
    Canvas *canvas = ui->canvas;
    const Rect panel = rect_inset(viewport_rect(canvas->viewport), MARGIN / 2);
    const Rect view = {panel.x + GAP, panel.y + GAP, panel.width - 3 * GAP,
                       panel.height - 2 * GAP - WIDGET_ROW_HEIGHT};
    const ResultNotes *notes = page->notes;
    Buttons ways_on = {0};
    add_ways_on(&ways_on, page->context->run);
    panel_dialog(canvas, panel);
    const Rect foot = {view.x, view.y + view.height + GAP / 4, view.width + GAP, WIDGET_ROW_HEIGHT};
    const int32_t chosen = widget_button_row(ui, foot, ways_on.labels, ways_on.count);
    GameRequest request = chosen >= 0 ? ways_on.requests[chosen] : (GameRequest){0};
    ui_scroll_begin(ui, view);
    draw_results(page, results, COMPACT_PLOT);
    ui_strip(ui, GAP);
    overlay_draw_notes(
        canvas, notes->lines, notes->line_count,
        ui_strip(ui, overlay_notes_height(canvas, notes->lines, notes->line_count, view.width)));
    widget_paragraph(ui, name_next(page->context).text);
    run_other_buttons(page, &request);
    ui_scroll_end(ui);
    return request;
}

static GameRequest run_results(const GamePageContext *page) {
    Canvas *canvas = page->ui->canvas;
    const Results results = results_of(page->ui, page->context);
    canvas->opacity = ease_out(ui_intro_progress(page->ui, PANEL_INTRO_SECONDS));
    panel_dim_background(canvas);
    const GameRequest request = viewport_is_compact(canvas->viewport)
                                    ? run_compactly(page, &results)
                                    : run_in_place(page, &results);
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
