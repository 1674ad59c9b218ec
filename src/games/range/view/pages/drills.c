// Choosing a drill: a tab for each kind, and in it a group for each skill.

#include "../progress/skills.h"
#include "../view.h"
#include "pages.h"

#include "boardwalk/base/integer.h"
#include "boardwalk/ui/widgets.h"

#define CELL_HEIGHT 64.0F
#define GROUP_WIDTH 128.0F
#define LEAST_NAME_WIDTH 104.0F
#define LEAST_CELL_WIDTH 216.0F
#define PADDING 10.0F
#define MEDAL_RADIUS 15.0F

typedef enum Tab {
    TAB_CLICKING,
    TAB_TRACKING,
    TAB_SWITCHING,
    TAB_MATCH, // Drills with figures or recoil, whatever their skill.
    TAB_COUNT,
} Tab;

enum {
    GROUPS_PER_TAB = 3,
};

static const char *const MATCH_GROUPS[GROUPS_PER_TAB] = {
    TR_NOOP("Duels"), TR_NOOP("Angles and footwork"), TR_NOOP("Held fire and recoil")};

// The first groups are the skills.
static int32_t group_of(const Drill *drill) {
    if (!drill_has_figures(drill) && drill->family != FAMILY_SPRAY) {
        return (int32_t)drill->skill;
    }
    if (!drill_is_clicking(drill)) {
        return SKILL_COUNT + 2;
    }
    return SKILL_COUNT + (drill->screen_count > 0 || drill_walks(drill));
}

static void draw_face(Canvas *canvas, Rect face, ItemState item) {
    const Color fill = color_fade(color_mix(COLOR_CANVAS, COLOR_BULB, item.highlight),
                                  0.06F + (item.pressed ? 0.2F : 0.1F) * item.highlight);
    canvas_fill(canvas, face, 12.0F, fill);
    canvas_outline(canvas, face, 12.0F, 2.0F, color_fade(COLOR_BULB, item.highlight));
}

static Phrase describe_best(const Drill *drill, const RangeHistoryRow *best) {
    if (best == NULL) {
        return tr_format("Level {level} · not tried", arg_int(drill->level));
    }
    Phrase words = phrase_grouped(history_row_points(best));
    phrase_add_item(&words, words_rank_for(drill, history_row_points(best)));
    words_add_assisted(&words, best->assists);
    return words;
}

static void draw_record(Ui *ui, Rect face, const Drill *drill, const RangeHistoryRow *best) {
    Canvas *canvas = ui->canvas;
    const int32_t score = best != NULL ? history_row_points(best) : 0;
    const int32_t earned = drill_ranks_earned(drill, score);
    const float indent = 2 * PADDING + 2 * MEDAL_RADIUS;
    const float width = face.width - indent - PADDING / 2;
    const float y = middle_of(face).y;
    ui->widget->value = describe_best(drill, best);
    medal_draw(canvas, point(face.x + PADDING + MEDAL_RADIUS, y - (earned > 0 ? 3.0F : 0.0F)),
               MEDAL_RADIUS, drill, earned);
    text_draw_fitted(canvas, ui->widget->label.text, point(face.x + indent, y - 11.0F), width,
                     text_left(FONT_BODY, COLOR_CANVAS));
    text_draw_in(canvas, ui->widget->value.text, (Rect){face.x + indent, y - 1.0F, width, 28.0F},
                 text_left(FONT_SMALL, earned > 0 ? medal_color(drill, earned) : COLOR_MIST));
}

static void mark_today(Ui *ui, Rect face) {
    const char *word = tr("Today");
    const float width = text_width(ui->canvas, word, FONT_SMALL) + 16.0F;
    const Rect tag = {face.x + face.width - width - 8.0F, face.y - 9.0F, width, 20.0F};
    canvas_plate(ui->canvas, tag, tag.height, COLOR_SUCCESS, color_shade(COLOR_SUCCESS, 0.88F));
    text_draw(ui->canvas, word, middle_of(tag), unspoken(text_centred(FONT_SMALL, COLOR_NIGHT)));
    phrase_add_item(&ui->widget->value, tr("Today’s drill"));
}

static bool run_drill(const GamePageContext *page, Rect cell, int32_t mode, bool is_today) {
    Ui *ui = page->ui;
    const Drill *drill = catalogue_drill(mode);
    const int32_t best = ((const RangeView *)page->view)->summary.best_rows[mode];
    if (is_today) {
        ui_default_focus(ui);
    }
    const ItemState item = ui_item(ui, cell, ROLE_BUTTON, words_drill(mode));
    const Rect face = rect_inset(cell, 3.0F);
    ui_hint(ui, words_about(drill));
    draw_face(ui->canvas, face, item);
    draw_record(ui, face, drill,
                best != NO_ROW ? range_history_row(page->context->history, (size_t)best) : NULL);
    if (is_today) {
        mark_today(ui, face);
    }
    return item.interaction.chosen;
}

// It stands beside the group, or in a compact viewport above. Returns the width that it takes.
static float draw_group_name(Ui *ui, int32_t group) {
    const char *name =
        tr(group < SKILL_COUNT ? SKILL_NAMES[group] : MATCH_GROUPS[group - SKILL_COUNT]);
    if (viewport_is_compact(ui->canvas->viewport)) {
        widget_heading(ui, name);
        ui_strip(ui, PADDING / 2);
        return 0.0F;
    }
    const Rect above = ui_strip(ui, PADDING);
    // Narrow enough that two words take two lines, where they would otherwise shrink onto one.
    const float width = glm_clamp(0.8F * text_width(ui->canvas, name, FONT_BODY), LEAST_NAME_WIDTH,
                                  GROUP_WIDTH - PADDING / 2);
    text_draw_in(ui->canvas, name, (Rect){above.x, above.y + above.height, width, CELL_HEIGHT},
                 text_left(FONT_BODY, COLOR_SUCCESS));
    return GROUP_WIDTH;
}

// The easiest come first.
static void run_group(const GamePageContext *page, int32_t group, int32_t today,
                      GameRequest *request) {
    Ui *ui = page->ui;
    const float indent = draw_group_name(ui, group);
    const int32_t columns =
        int_max((int32_t)((ui->scroll.view.width - indent) / LEAST_CELL_WIDTH), 1);
    int32_t count = 0;
    Rect row = {0};
    for (int32_t i = 0; i < DRILL_LEVELS * BUILT_IN_DRILLS; i++) {
        const int32_t mode = i % BUILT_IN_DRILLS;
        const Drill *drill = catalogue_drill(mode);
        if (group_of(drill) != group || drill->level != 1 + i / BUILT_IN_DRILLS) {
            continue;
        }
        row = count % columns == 0 ? ui_strip(ui, CELL_HEIGHT) : row;

        const Rect cells = {row.x + indent, row.y, row.width - indent, row.height};
        if (run_drill(page, widget_cell(cells, count++ % columns, columns), mode, mode == today)) {
            *request = (GameRequest){.intent = INTENT_CHOOSE_MODE, .mode = mode};
        }
    }
}

static void run_buttons(Sheet *sheet, GameRequest *request) {
    Buttons buttons = {0};
    buttons_add(&buttons, tr("Routines"), (GameRequest){.intent = INTENT_ROUTINES});
    buttons_add(&buttons, tr("Benchmark"), range_request_page(range_benchmark_page, 0));
    buttons_add(&buttons, tr("History"), (GameRequest){.intent = INTENT_HISTORY});
    if (plots_rows(sheet->content.width) > 1) {
        buttons_run_on_sheet(sheet, &buttons, request);
        buttons.count = 0;
    }
    buttons_add(&buttons, tr("Find sensitivity"),
                (GameRequest){.intent = INTENT_CHOOSE_MODE, .mode = RANGE_FINDER_MODE});
    buttons_add(&buttons, tr("Your own drills"),
                (GameRequest){.intent = INTENT_CHOOSE_MODE, .mode = RANGE_CUSTOM_MODE});
    buttons_add(&buttons, tr("Take turns"), (GameRequest){.intent = INTENT_PARTY});
    buttons_run_on_sheet(sheet, &buttons, request);
}

GameRequest range_drills_page(const GamePageContext *page) {
    Ui *ui = page->ui;
    const int32_t today = skills_suggest(page->context->history);
    summary_update(&((RangeView *)page->view)->summary, page->context->history);
    if (*page->mode != NO_ROW) {
        *page->tab = group_of(catalogue_drill(today)) / GROUPS_PER_TAB;
        *page->mode = NO_ROW; // So that this is done only when it opens.
    }
    Sheet sheet = sheet_begin_wide(ui, tr("Drills"));
    GameRequest request = {0};
    text_draw_in(ui->canvas, tr("Ranks are from bots"), sheet.corner,
                 text_right(FONT_SMALL, COLOR_MIST));
    run_buttons(&sheet, &request);
    const char *const tabs[TAB_COUNT] = {
        tr("Clicking"), tr("Tracking"), tr("Switching"),
        // Translators: drills with figures and recoil, as in a match of a shooting game.
        tr("Like a match")};
    widget_tabs(ui, sheet_take(&sheet, WIDGET_ROW_HEIGHT), tabs, TAB_COUNT, page->tab);
    sheet_scroll(ui, &sheet, true);
    for (int32_t i = 0; i < GROUPS_PER_TAB; i++) {
        run_group(page, *page->tab * GROUPS_PER_TAB + i, today, &request);
    }
    return sheet_end(ui, &sheet) ? (GameRequest){.intent = INTENT_BACK} : request;
}
