// Choosing a drill: a row for each family, and a column for each level.

#include "pages.h"

#include "boardwalk/canvas/text.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

#define LEAST_ROW_HEIGHT 72.0F
#define HEADER_HEIGHT 24.0F
#define FAMILY_WIDTH 104.0F
#define PADDING 10.0F
#define MEDAL_RADIUS 17.0F
#define ROOMY_WIDTH 200.0F

static void draw_face(Canvas *canvas, Rect face, ItemState item) {
    const Color fill = color_fade(color_mix(COLOR_CANVAS, COLOR_BULB, item.highlight),
                                  0.06F + (item.pressed ? 0.2F : 0.1F) * item.highlight);
    canvas_fill(canvas, face, 12.0F, fill);
    canvas_outline(canvas, face, 12.0F, 2.0F, color_fade(COLOR_BULB, item.highlight));
}

static void draw_line(Canvas *canvas, const char *text, Rect area, float below_middle,
                      Color color) {
    text_draw_fitted(canvas, text, point(area.x, middle_of(area).y + below_middle), area.width,
                     text_left(FONT_SMALL, color));
}

// A narrow cell has no room for the medal, and gives the rank a line of its own.
static void draw_record(Ui *ui, Rect face, const Series *series) {
    Canvas *canvas = ui->canvas;
    const Drill *drill = series->drill;
    const RangeHistoryRow *best = series_best(series, NULL);
    const int32_t earned = best != NULL ? drill_ranks_earned(drill, best->score) : 0;
    const Color color = earned > 0 ? medal_color(drill, earned) : COLOR_MIST;
    const Phrase score = best != NULL ? phrase_grouped(best->score) : phrase("Not tried");
    const char *rank = best != NULL ? drill_rank_name(drill, best->score) : "";
    ui->widget->value = phrase("%.16s%s%s", score.text, best != NULL ? " · " : "", rank);
    const bool is_roomy = face.width >= ROOMY_WIDTH;
    const float indent = PADDING + (is_roomy ? 2 * MEDAL_RADIUS + PADDING : 0.0F);
    const Rect text = {face.x + indent, face.y, face.width - indent - PADDING / 2, face.height};
    const float y = middle_of(face).y;
    text_draw_fitted(canvas, drill->name, point(text.x, y - (is_roomy ? 11.0F : 20.0F)), text.width,
                     text_left(FONT_BODY, COLOR_CANVAS));
    if (is_roomy) {
        medal_draw(canvas, point(face.x + PADDING + MEDAL_RADIUS, y - (earned > 0 ? 3.0F : 0.0F)),
                   MEDAL_RADIUS, drill, earned);
        draw_line(canvas, ui->widget->value.text, text, 13.0F, color);
    } else {
        draw_line(canvas, score.text, text, 2.0F, color);
        draw_line(canvas, rank, text, 21.0F, color);
    }
}

static void mark_today(Canvas *canvas, Rect face) {
    const Rect tag = {face.x + face.width - 68.0F, face.y - 8.0F, 60.0F, 20.0F};
    canvas_plate(canvas, tag, tag.height, COLOR_SUCCESS, color_shade(COLOR_SUCCESS, 0.88F));
    text_draw(canvas, "Today", middle_of(tag), text_centred(FONT_SMALL, COLOR_NIGHT));
}

static bool run_drill(const GamePageContext *page, Rect cell, int32_t mode, bool is_today) {
    Ui *ui = page->ui;
    const Series series = series_of(page->context->history, page->context->run, mode);
    if (is_today) {
        ui_default_focus(ui);
    }
    const ItemState item = ui_item(ui, cell, ROLE_BUTTON, series.drill->name);
    const Rect face = rect_inset(cell, 3.0F);
    ui_hint(ui, series.drill->about);
    draw_face(ui->canvas, face, item);
    draw_record(ui, face, &series);
    if (is_today) {
        mark_today(ui->canvas, face);
    }
    return item.interaction.chosen;
}

static Rect cell_of(Rect row, int32_t level) {
    return widget_cell((Rect){row.x + FAMILY_WIDTH, row.y, row.width - FAMILY_WIDTH, row.height},
                       level, DRILL_LEVELS);
}

static void draw_header(Canvas *canvas, Rect row) {
    for (int32_t level = 0; level < DRILL_LEVELS; level++) {
        const vec2s middle = middle_of(cell_of(row, level));
        text_draw(canvas, phrase("Level %d", level + 1).text, point(middle.x, middle.y - 2.0F),
                  text_centred(FONT_SMALL, COLOR_MIST));
    }
}

static void draw_family(Canvas *canvas, Rect row, int32_t family) {
    const char *name = FAMILY_NAMES[family];
    const float height = text_wrapped_height(canvas, name, FAMILY_WIDTH, FONT_BODY);
    text_draw_wrapped(canvas, name,
                      (Rect){row.x, middle_of(row).y - height / 2, FAMILY_WIDTH, 0.0F},
                      text_left(FONT_BODY, COLOR_SUCCESS));
}

static void run_grid(const GamePageContext *page, GameRequest *request) {
    Ui *ui = page->ui;
    const int32_t today = progress_suggest(page->context->history, page->context->run);
    const float room = ui->scroll.view.height - HEADER_HEIGHT - PADDING - WIDGET_BUTTON_HEIGHT;
    draw_header(ui->canvas, ui_strip(ui, HEADER_HEIGHT));
    for (int32_t family = 0; family < FAMILY_COUNT; family++) {
        const Rect row = ui_strip(ui, fmaxf(room / (float)FAMILY_COUNT, LEAST_ROW_HEIGHT));
        draw_family(ui->canvas, row, family);
        for (int32_t level = 0; level < DRILL_LEVELS; level++) {
            const int32_t mode = family * DRILL_LEVELS + level;
            if (run_drill(page, cell_of(row, level), mode, mode == today)) {
                *request = (GameRequest){.intent = INTENT_CHOOSE_MODE, .mode = mode};
            }
        }
    }
}

static void run_buttons(const GamePageContext *page, GameRequest *request) {
    Ui *ui = page->ui;
    ui_strip(ui, PADDING / 2);
    const Rect strip = ui_strip(ui, WIDGET_BUTTON_HEIGHT);
    if (widget_button(ui, widget_cell(strip, 0, 3), "Your own drills")) {
        *request = (GameRequest){.intent = INTENT_CHOOSE_MODE, .mode = RANGE_CUSTOM_MODE};
    }
    ui_hint(ui, "A drill is a short text file. Start from a copy of ours.");
    if (widget_button(ui, widget_cell(strip, 1, 3), "History")) {
        *request = (GameRequest){.intent = INTENT_HISTORY, .mode = *page->mode};
    }
    ui_hint(ui, "Your scores in each drill, and recent runs to watch.");
    if (widget_button(ui, widget_cell(strip, 2, 3), "Take turns")) {
        *request = (GameRequest){.intent = INTENT_PARTY};
    }
    ui_hint(ui, "Two to four players, on the same targets.");
}

GameRequest range_drills_page(const GamePageContext *page) {
    const Sheet sheet = sheet_begin_wide(page->ui, "Drills");
    GameRequest request = {0};
    sheet_scroll(page->ui, &sheet, true);
    run_grid(page, &request);
    run_buttons(page, &request);
    return sheet_end(page->ui, &sheet) ? (GameRequest){.intent = INTENT_BACK} : request;
}
