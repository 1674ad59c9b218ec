#include "boardwalk/ui/sheet.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/base/translate.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/scene/ease.h"
#include "boardwalk/ui/widgets.h"

#define WIDEST 880.0F
#define TALLEST 800.0F
#define CORNER_WIDTH 104.0F
#define GAP 8.0F
#define HINT_HEIGHT 40.0F
// A hint takes two lines, or three on a sheet that is narrower than this.
#define HINT_WIDTH 440.0F

typedef struct Spacing {
    float margin;
    float left;
    float right; // It holds the scroll bar.
    float top;
    float head;
    float foot;
    float back_width;
} Spacing;

static Spacing spacing_for(Viewport viewport) {
    static const Spacing USUAL = {16.0F, 20.0F, 20.0F,       PANEL_AWNING_HEIGHT + 4.0F,
                                  56.0F, 12.0F, CORNER_WIDTH};
    static const Spacing COMPACT = {2.0F, 6.0F, 16.0F, 4.0F, 48.0F, 6.0F, 52.0F};
    return viewport_is_compact(viewport) ? COMPACT : USUAL;
}

float sheet_hint_height(float width) {
    return width < HINT_WIDTH ? 1.4F * HINT_HEIGHT : HINT_HEIGHT;
}

// As of the previous pass. A screen without a column has none.
static float unused_height(const Ui *ui) {
    return fmaxf(ui->scroll.view.height - ui->scroll.content_height, 0.0F);
}

static void run_head(Sheet *sheet, const char *title, Rect head, Spacing spacing) {
    Ui *ui = sheet->ui;
    const float corner_width = fminf(CORNER_WIDTH, head.width / 4);
    const Rect back = {head.x, middle_of(head).y - WIDGET_ROW_HEIGHT / 2, spacing.back_width,
                       WIDGET_ROW_HEIGHT};
    sheet->corner = (Rect){head.x + head.width - corner_width, back.y, corner_width, back.height};
    const float left = back.x + back.width + GAP / 2;
    const bool is_compact = viewport_is_compact(ui->canvas->viewport);
    text_draw_in(ui->canvas, title,
                 (Rect){left, head.y, sheet->corner.x - GAP / 2 - left, head.height},
                 text_shadowed(is_compact ? FONT_LARGE : FONT_SIGN, COLOR_BULB));
    sheet->back_chosen = widget_button(ui, back, is_compact ? "←" : tr("Back"));
    ui->widget->label = tr_phrase("Back");
}

// The panel ends where its column does. Its top stays put, so that tabs do not move under a finger.
static Sheet begin(Ui *ui, const char *title, float widest, float tallest_content) {
    Canvas *canvas = ui->canvas;
    const Viewport viewport = canvas->viewport;
    const Spacing spacing = spacing_for(viewport);
    const float above = spacing.top + spacing.head + GAP;
    const float tallest = fminf(above + tallest_content + spacing.foot, TALLEST);
    const Rect panel = rect_around(viewport.width / 2, viewport.height / 2,
                                   fminf(viewport.width - 2 * spacing.margin, widest),
                                   fminf(viewport.height - 2 * spacing.margin, tallest));
    Sheet sheet = {.ui = ui,
                   .content = {panel.x + spacing.left, panel.y + above,
                               panel.width - spacing.left - spacing.right,
                               panel.height - above - spacing.foot},
                   .unused_height = unused_height(ui)};
    panel_dim_background(canvas);
    panel_dialog(canvas, (Rect){panel.x, panel.y, panel.width, panel.height - sheet.unused_height});
    canvas->opacity = ease_out(ui_intro_progress(ui, PANEL_INTRO_SECONDS));
    run_head(&sheet, title,
             (Rect){sheet.content.x, panel.y + spacing.top, panel.width - 2 * spacing.left,
                    spacing.head},
             spacing);
    ui_default_focus(ui);
    return sheet;
}

Sheet sheet_begin(Ui *ui, const char *title) {
    return begin(ui, title, SHEET_WIDTH, TALLEST);
}

float sheet_wide_width(Viewport viewport) {
    return fminf(viewport.width - 2 * spacing_for(viewport).margin, WIDEST);
}

Sheet sheet_begin_wide(Ui *ui, const char *title) {
    return begin(ui, title, WIDEST, TALLEST);
}

Sheet sheet_begin_fitted(Ui *ui, const char *title, float height) {
    return begin(ui, title, SHEET_WIDTH, height + GAP);
}

// The column's height is known only once it has been laid out.
Sheet sheet_begin_short(Ui *ui, const char *title, bool has_hints) {
    const float hints = has_hints ? sheet_hint_height(ui->scroll.view.width) : 0.0F;
    Sheet sheet =
        sheet_begin_fitted(ui, title, ui->laid_out ? ui->scroll.content_height + hints : TALLEST);
    sheet_scroll(ui, &sheet, has_hints);
    return sheet;
}

static void begin_column(const Sheet *sheet) {
    Rect view = sheet->content;
    view.height -= sheet->ui->has_hints ? sheet_hint_height(view.width) : 0.0F;
    if (!sheet->ui->scroll.open) {
        ui_scroll_begin(sheet->ui, view);
    }
}

Rect sheet_take(Sheet *sheet, float height) {
    if (viewport_is_compact(sheet->ui->canvas->viewport)) {
        begin_column(sheet);
        const Rect strip = ui_strip(sheet->ui, height + GAP / 2);
        return (Rect){strip.x, strip.y, strip.width, height};
    }
    const Rect strip = {sheet->content.x, sheet->content.y, sheet->content.width, height};
    sheet->content.y += height + GAP;
    sheet->content.height -= height + GAP;
    return strip;
}

void sheet_scroll(Ui *ui, const Sheet *sheet, bool has_hints) {
    ui->has_hints = has_hints;
    begin_column(sheet);
}

bool sheet_end(Ui *ui, const Sheet *sheet) {
    const Rect content = sheet->content;
    const float height = sheet_hint_height(content.width);
    if (ui->scroll.open) {
        ui_scroll_end(ui);
    }
    ui->moving |= unused_height(ui) != sheet->unused_height;
    ui->canvas->widgets.hint = phrase("%s", ui->hint != NULL ? ui->hint : "");
    text_draw_in(ui->canvas, ui->hint,
                 (Rect){content.x,
                        content.y + content.height - sheet->unused_height - height + GAP / 4,
                        content.width, height},
                 (TextStyle){FONT_SMALL, COLOR_MIST, ALIGN_CENTRE, .role = TEXT_UNSPOKEN});
    ui->canvas->opacity = 1.0F;
    return sheet->back_chosen;
}
