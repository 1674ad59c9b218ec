// What the sensitivity finder found.

#include "pages.h"

#include "boardwalk/canvas/text.h"
#include "boardwalk/settings/sensitivity.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

#include <stdlib.h>

#define HEADLINE_HEIGHT 36.0F
#define WORDS_HEIGHT 72.0F
#define CHART_HEIGHT 240.0F
#define AXIS_HEIGHT 28.0F
#define ERRORS_SHOWN 2.0F

typedef struct Report {
    Finding finding;
    MouseSettings mouse;
    double degrees_per_count; // During the trials. Zero if the mouse is not what the player uses.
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
    return report->degrees_per_count > 0.0 ? phrase("%.4g", mouse_at(report, factor).sensitivity)
                                           : phrase("%.0f%%", 100.0 * factor);
}

static Phrase headline_of(const Report *report) {
    const Finding *finding = &report->finding;
    // With cm/360, the larger number is the lower sensitivity.
    const bool is_reversed =
        report->degrees_per_count > 0.0 && report->mouse.scale == MOUSE_SCALE_CM_PER_360;
    switch (finding->verdict) {
    case VERDICT_TOO_FEW:
        return phrase("Too few hits to tell");
    case VERDICT_NO_DIFFERENCE:
        return phrase("No difference found");
    case VERDICT_RANGE:
        return phrase("Best from %.16s to %.16s",
                      name_factor(report, is_reversed ? finding->highest : finding->lowest).text,
                      name_factor(report, is_reversed ? finding->lowest : finding->highest).text);
    default:
        return phrase("Try a %s sensitivity",
                      finding->verdict == VERDICT_LOWER ? "lower" : "higher");
    }
}

static LongText words_of(const Report *report) {
    const Finding *finding = &report->finding;
    const Phrase own = name_factor(report, 1.0);
    const Phrase best = name_factor(report, finding->best);
    switch (finding->verdict) {
    case VERDICT_TOO_FEW:
        return long_text(
            "Each trial needs a few kills. Play on through all of them, and try again.");
    case VERDICT_NO_DIFFERENCE:
        return long_text("Your trials varied too much for any sensitivity to stand out, from %s to "
                         "%s. There is no reason here to change from %s.",
                         name_factor(report, finder_level_factor(0)).text,
                         name_factor(report, finder_level_factor(FINDER_LEVELS - 1)).text,
                         own.text);
    case VERDICT_RANGE:
        return long_text(
            "That range is 95%% sure, and %s is the likeliest. You played at %s, which "
            "is %s it. One test is only one day’s form.",
            best.text, own.text,
            finding->lowest <= 1.0 && finding->highest >= 1.0 ? "inside" : "outside");
    default:
        return long_text("You did best at the edge of what was tried, %s, and your best may lie "
                         "beyond it. Take that value, and test again.",
                         best.text);
    }
}

static float level_of(double factor) {
    return (float)(log(factor / finder_level_factor(0)) /
                   log(finder_level_factor(1) / finder_level_factor(0)));
}

static void draw_chart(Canvas *canvas, const Report *report, Rect tile) {
    const Finding *finding = &report->finding;
    const Rect room = chart_tile(canvas, tile, "Your pace at each", "Your mean is 100");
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
        canvas_fill(canvas, (Rect){left, chart.area.y, right - left, chart.area.height}, 4.0F,
                    color_fade(COLOR_SUCCESS, 0.22F));
    }
    for (int32_t level = 0; level < FINDER_LEVELS; level++) {
        const float mean = 100.0F * (float)finding->level_means[level];
        const vec2s place = chart_point(&chart, (float)level, mean);
        canvas_stroke(canvas, chart_point(&chart, (float)level, mean * (1.0F - error)),
                      chart_point(&chart, (float)level, mean * (1.0F + error)), 2.0F, COLOR_MIST);
        canvas_dot(canvas, place, 5.0F, COLOR_BULB);
        text_draw(canvas, name_factor(report, finder_level_factor(level)).text,
                  point(place.x, room.y + room.height - AXIS_HEIGHT / 2),
                  text_centred(FONT_SMALL, level == FINDER_LEVELS / 2 ? COLOR_BULB : COLOR_MIST));
    }
}

static GameRequest run_buttons(const GamePageContext *page, const Report *report, Rect strip) {
    const bool offers = report->finding.verdict >= VERDICT_RANGE && report->degrees_per_count > 0.0;
    Buttons buttons = {0};
    GameRequest request = {0};
    buttons_add(&buttons, "Drills", (GameRequest){.intent = INTENT_MODES});
    buttons_add(&buttons, "Again", (GameRequest){.intent = INTENT_AGAIN});
    buttons_add(&buttons, "Settings", (GameRequest){.intent = INTENT_SETTINGS});
    const Rect offer = widget_cell(strip, 2, 3);
    strip.width -= offers ? offer.width : 0.0F;
    buttons_run(page->ui, &buttons, strip, &request);
    if (offers) {
        const MouseSettings best = mouse_at(report, report->finding.best);
        const bool is_taken = best.sensitivity == report->mouse.sensitivity;
        const Phrase label = phrase("%s %.4g", is_taken ? "Using" : "Use", best.sensitivity);
        if (widget_button(page->ui, offer, label.text)) {
            page->settings->mouse = best;
        }
    }
    return request;
}

GameRequest range_finder_results(const GamePageContext *page) {
    Ui *ui = page->ui;
    const Finder *finder = &range_state(page->context->run)->finder;
    const Device device = page->context->device;
    const bool has_mouse = device == DEVICE_MOUSE || device == DEVICE_KEYBOARD;
    const Report report = {finder_analyse(finder), page->context->settings->mouse,
                           has_mouse ? finder->sensitivity / FINDER_STEPS_PER_DEGREE : 0.0};
    Sheet sheet = sheet_begin_fitted(ui, "Your Sensitivity",
                                     HEADLINE_HEIGHT + WORDS_HEIGHT + CHART_HEIGHT +
                                         WIDGET_BUTTON_HEIGHT + 24.0F);
    const Rect headline = sheet_take(&sheet, HEADLINE_HEIGHT);
    const Phrase verdict = headline_of(&report);
    text_draw(ui->canvas, verdict.text, middle_of(headline),
              text_centred(FONT_LARGE, COLOR_SUCCESS));
    widget_list_add(&ui->canvas->widgets, ROLE_TEXT, headline, "Finding")->value = verdict;
    text_draw_wrapped(ui->canvas, words_of(&report).text, sheet_take(&sheet, WORDS_HEIGHT),
                      text_centred(FONT_SMALL, COLOR_CANVAS));
    const float height = fminf(sheet.content.height - WIDGET_BUTTON_HEIGHT - 8.0F, CHART_HEIGHT);
    draw_chart(ui->canvas, &report, sheet_take(&sheet, height));
    const GameRequest request =
        run_buttons(page, &report, sheet_take(&sheet, WIDGET_BUTTON_HEIGHT));
    return sheet_end(ui, &sheet) ? (GameRequest){.intent = INTENT_PIER} : request;
}
