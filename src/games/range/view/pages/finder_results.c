// What the sensitivity finder found.

#include "pages.h"

#include "boardwalk/settings/sensitivity.h"
#include "boardwalk/ui/widgets.h"

#include <stdlib.h>

#define GAP 8.0F
#define CHART_HEIGHT 240.0F
#define AXIS_HEIGHT 28.0F
#define ERRORS_SHOWN 2.0F

typedef struct Report {
    Finding finding;
    MouseSettings mouse;
    double degrees_per_count; // During the trials. Zero if the mouse is not what the player uses.
    bool fired_by_itself;
} Report;

static MouseSettings mouse_at(const Report *report, double factor) {
    MouseSettings mouse = report->mouse;
    const double ratio = mouse_degrees_per_count(&mouse) / (factor * report->degrees_per_count);
    mouse_set_cm_per_360(&mouse, mouse_cm_per_360(&mouse) * ratio);
    mouse.sensitivity = strtod(phrase("%.3g", mouse.sensitivity).text, NULL);
    return mouse;
}

// In the player's own game's numbers, or else as a share of their sensitivity.
static Phrase name_factor(const Report *report, double factor) {
    return report->degrees_per_count > 0.0
               ? phrase_significant(mouse_at(report, factor).sensitivity, 4)
               : words_percent(factor, 0);
}

static Phrase headline_of(const Report *report) {
    const Finding *finding = &report->finding;
    // With cm/360, the larger number is the lower sensitivity.
    const bool is_reversed =
        report->degrees_per_count > 0.0 && report->mouse.scale == MOUSE_SCALE_CM_PER_360;
    switch (finding->verdict) {
    case VERDICT_TOO_FEW:
        return tr_phrase("Too few hits to tell");
    case VERDICT_NO_DIFFERENCE:
        return tr_phrase("No difference found");
    case VERDICT_RANGE:
        // Translators: the two are mouse sensitivities.
        return tr_format(
            "Best from {lowest} to {highest}",
            arg_text(name_factor(report, is_reversed ? finding->highest : finding->lowest).text),
            arg_text(name_factor(report, is_reversed ? finding->lowest : finding->highest).text));
    default:
        return finding->verdict == VERDICT_LOWER ? tr_phrase("Try a lower sensitivity")
                                                 : tr_phrase("Try a higher sensitivity");
    }
}

static Phrase words_of(const Report *report) {
    const Finding *finding = &report->finding;
    const Phrase own = name_factor(report, 1.0);
    const Phrase best = name_factor(report, finding->best);
    switch (finding->verdict) {
    case VERDICT_TOO_FEW:
        return tr_phrase(
            "Each trial needs a few kills. Play on through all of them, and try again.");
    case VERDICT_NO_DIFFERENCE:
        return tr_format("Your trials varied too much for any sensitivity to stand out, from "
                         "{lowest} to {highest}. There is no reason here to change from {own}.",
                         arg_text(name_factor(report, finder_level_factor(0)).text),
                         arg_text(name_factor(report, finder_level_factor(FINDER_LEVELS - 1)).text),
                         arg_text(own.text));
    case VERDICT_RANGE:
        return tr_format(
            finding->lowest <= 1.0 && finding->highest >= 1.0
                ? TR_NOOP("That range is 95% sure, and {best} is the likeliest. You played at "
                          "{own}, which is inside it. One test is only one day’s form.")
                : TR_NOOP("That range is 95% sure, and {best} is the likeliest. You played at "
                          "{own}, which is outside it. One test is only one day’s form."),
            arg_text(best.text), arg_text(own.text));
    default:
        return tr_format("You did best at the edge of what was tried, {best}, and your best may "
                         "lie beyond it. Take that value, and test again.",
                         arg_text(best.text));
    }
}

static Rect draw_words(Ui *ui, const char *text, Font font, Color color) {
    const float height = text_wrapped_height(ui->canvas, text, ui->scroll.view.width, font);
    const Rect strip = ui_strip(ui, height + GAP);
    text_draw_in(ui->canvas, text, strip, text_centred(font, color));
    return strip;
}

static void draw_finding(Ui *ui, const Report *report) {
    const Phrase verdict = headline_of(report);
    const Rect headline = draw_words(ui, verdict.text, FONT_LARGE, COLOR_SUCCESS);
    widget_list_add(&ui->canvas->widgets, ROLE_TEXT, headline, tr("Finding"))->value = verdict;
    draw_words(ui, words_of(report).text, FONT_SMALL, COLOR_CANVAS);
    if (report->fired_by_itself) {
        draw_words(ui, tr("Automatic fire was on, so this holds only while it is."), FONT_SMALL,
                   COLOR_BULB);
    }
}

static float level_of(double factor) {
    return (float)(log(factor / finder_level_factor(0)) /
                   log(finder_level_factor(1) / finder_level_factor(0)));
}

static Phrase describe_levels(const Report *report) {
    Phrase words = {0};
    for (int32_t level = 0; level < FINDER_LEVELS && report->finding.verdict != VERDICT_TOO_FEW;
         level++) {
        const Phrase pace = phrase_decimal(100.0 * report->finding.level_means[level], 0);
        phrase_add_item(
            &words,
            words_labelled(name_factor(report, finder_level_factor(level)).text, pace.text).text);
    }
    return words;
}

// The player's own is underlined.
static void draw_level_name(Canvas *canvas, const Report *report, int32_t level, vec2s place,
                            float width) {
    const bool is_own = level == FINDER_LEVELS / 2;
    text_draw_fitted(canvas, name_factor(report, finder_level_factor(level)).text, place, width,
                     unspoken(text_centred(FONT_SMALL, is_own ? COLOR_BULB : COLOR_MIST)));
    if (is_own) {
        canvas_fill(canvas, rect_around(place.x, place.y + 11.0F, 32.0F, 2.0F), 1.0F, COLOR_BULB);
    }
}

static void draw_chart(Ui *ui, const Report *report, Rect tile) {
    Canvas *canvas = ui->canvas;
    const Finding *finding = &report->finding;
    // Translators: how fast the player scored, at each sensitivity that was tried.
    const Rect room = plot_begin(ui, tile, tr("Your pace at each"), tr("Your mean is 100"),
                                 describe_levels(report).text);
    const float error = ERRORS_SHOWN * (float)finding->level_error;
    float extent = 0.1F;
    for (int32_t level = 0; level < FINDER_LEVELS; level++) {
        extent = fmaxf(extent, fabsf((float)finding->level_means[level] - 1.0F) + 1.3F * error);
    }
    const Chart chart = {
        canvas,
        {room.x + 40.0F, room.y + 8.0F, room.width - 48.0F, room.height - 8.0F - AXIS_HEIGHT},
        point(-0.5F, 100.0F * fmaxf(1.0F - extent, 0.0F)),
        point((float)FINDER_LEVELS - 0.5F, 100.0F * (1.0F + extent))};
    chart_grid(&chart);
    if (finding->verdict >= VERDICT_RANGE) {
        const float left = chart_point(&chart, level_of(finding->lowest), 0.0F).x - 2.0F;
        const float right = chart_point(&chart, level_of(finding->highest), 0.0F).x + 2.0F;
        const Rect band = {left, chart.area.y, right - left, chart.area.height};
        canvas_fill(canvas, band, 4.0F, color_fade(COLOR_SUCCESS, 0.22F));
        canvas_outline(canvas, band, 4.0F, 1.0F, COLOR_SUCCESS);
    }
    for (int32_t level = 0; level < FINDER_LEVELS; level++) {
        const float mean = 100.0F * (float)finding->level_means[level];
        const vec2s place = chart_point(&chart, (float)level, mean);
        canvas_stroke(canvas, chart_point(&chart, (float)level, mean * (1.0F - error)),
                      chart_point(&chart, (float)level, mean * (1.0F + error)), 2.0F, COLOR_MIST);
        canvas_dot(canvas, place, 5.0F, COLOR_BULB);
        draw_level_name(canvas, report, level,
                        point(place.x, room.y + room.height - AXIS_HEIGHT / 2),
                        chart.area.width / (float)FINDER_LEVELS - 2.0F);
    }
}

static GameRequest run_buttons(const GamePageContext *page, const Report *report) {
    static const Intent INTENTS[] = {INTENT_MODES, INTENT_AGAIN, INTENT_SETTINGS, INTENT_NONE};
    const bool offers = report->finding.verdict >= VERDICT_RANGE && report->degrees_per_count > 0.0;
    const MouseSettings best = offers ? mouse_at(report, report->finding.best) : report->mouse;
    const Phrase offer =
        tr_format(best.sensitivity == report->mouse.sensitivity ? TR_NOOP("Using {sensitivity}")
                                                                : TR_NOOP("Use {sensitivity}"),
                  arg_text(phrase_significant(best.sensitivity, 4).text));
    const char *const labels[] = {tr("Drills"), tr("Again"), tr("Settings"), offer.text};
    const int32_t chosen =
        widget_buttons(page->ui, labels, NULL, (int32_t)COUNT_OF(labels) - !offers);
    if (chosen >= 0 && INTENTS[chosen] == INTENT_NONE) {
        page->settings->mouse = best;
    }
    return (GameRequest){.intent = chosen >= 0 ? INTENTS[chosen] : INTENT_NONE};
}

GameRequest range_finder_results(const GamePageContext *page) {
    Ui *ui = page->ui;
    const Finder *finder = &range_state(page->context->run)->finder;
    const Device device = page->context->device;
    const bool has_mouse = device == DEVICE_MOUSE || device == DEVICE_KEYBOARD;
    const Report report = {finder_analyse(finder), page->context->settings->mouse,
                           has_mouse ? finder->sensitivity / FINDER_STEPS_PER_DEGREE : 0.0,
                           (page->context->run->assists & ASSIST_AUTO_FIRE) != 0};
    const Sheet sheet = sheet_begin_short(ui, tr("Your Sensitivity"), false);
    ui->scroll.starts_at_top = true;
    draw_finding(ui, &report);
    draw_chart(ui, &report, ui_strip(ui, CHART_HEIGHT));
    ui_strip(ui, GAP);
    const GameRequest request = run_buttons(page, &report);
    return sheet_end(ui, &sheet) ? (GameRequest){.intent = INTENT_PIER} : request;
}
