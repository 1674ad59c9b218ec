#include "boardwalk/ui/sheet.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/scene/ease.h"
#include "boardwalk/ui/widgets.h"

#define WIDEST 880.0F
#define TALLEST 800.0F
#define MARGIN 16.0F
#define PADDING 20.0F
#define TITLE_HEIGHT 64.0F
#define BACK_WIDTH 104.0F
#define HINT_HEIGHT 32.0F
#define GAP 8.0F

// As of the previous pass. A screen without a column has none.
static float unused_height(const Ui *ui) {
    return fmaxf(ui->scroll.view.height - ui->scroll.content_height, 0.0F);
}

// The panel ends where its column does. Its top stays put, so that tabs do not move under a finger.
static Sheet begin(Ui *ui, const char *title, float width, float tallest) {
    Canvas *canvas = ui->canvas;
    const Viewport viewport = canvas->viewport;
    const Rect panel = rect_around(viewport.width / 2, viewport.height / 2, width,
                                   fminf(viewport.height - 2 * MARGIN, tallest));
    const float top = panel.y + PANEL_AWNING_HEIGHT + GAP / 2;
    Sheet sheet = {.content = {panel.x + PADDING, top, width - 2 * PADDING,
                               panel.y + panel.height - 1.5F * GAP - top},
                   .unused_height = unused_height(ui)};
    const Rect head = sheet_take(&sheet, TITLE_HEIGHT - GAP);

    panel_dim_background(canvas);
    panel_dialog(canvas, (Rect){panel.x, panel.y, width, panel.height - sheet.unused_height});
    canvas->opacity = ease_out(ui_intro_progress(ui, PANEL_INTRO_SECONDS));
    const float room = head.width - 2 * (BACK_WIDTH + GAP / 2);
    const Font font = text_width(canvas, title, FONT_SIGN) <= room ? FONT_SIGN : FONT_LARGE;
    text_draw_fitted(canvas, title, point(viewport.width / 2, head.y + head.height / 2), room,
                     text_shadowed(font, COLOR_BULB));
    sheet.corner = (Rect){head.x, head.y + GAP / 2, BACK_WIDTH, WIDGET_ROW_HEIGHT};
    sheet.back_chosen = widget_button(ui, sheet.corner, "Back");
    sheet.corner.x += head.width - BACK_WIDTH;
    ui_default_focus(ui);
    return sheet;
}

Sheet sheet_begin(Ui *ui, const char *title) {
    return begin(ui, title, SHEET_WIDTH, TALLEST);
}

float sheet_wide_width(Viewport viewport) {
    return glm_clamp(viewport.width - 2 * MARGIN, SHEET_WIDTH, WIDEST);
}

Sheet sheet_begin_wide(Ui *ui, const char *title) {
    return begin(ui, title, sheet_wide_width(ui->canvas->viewport), TALLEST);
}

Sheet sheet_begin_fitted(Ui *ui, const char *title, float height) {
    const float chrome = PANEL_AWNING_HEIGHT + TITLE_HEIGHT + 3 * GAP;
    return begin(ui, title, SHEET_WIDTH, fminf(chrome + height, TALLEST));
}

Sheet sheet_begin_short(Ui *ui, const char *title, float column_height, bool has_hints) {
    Sheet sheet = sheet_begin_fitted(ui, title, column_height + (has_hints ? HINT_HEIGHT : 0.0F));
    sheet_scroll(ui, &sheet, has_hints);
    return sheet;
}

Rect sheet_take(Sheet *sheet, float height) {
    const Rect strip = {sheet->content.x, sheet->content.y, sheet->content.width, height};
    sheet->content.y += height + GAP;
    sheet->content.height -= height + GAP;
    return strip;
}

void sheet_scroll(Ui *ui, const Sheet *sheet, bool has_hints) {
    Rect view = sheet->content;
    view.height -= has_hints ? HINT_HEIGHT : 0.0F;
    ui_scroll_begin(ui, view);
}

bool sheet_end(Ui *ui, const Sheet *sheet) {
    Rect content = sheet->content;
    content.height -= sheet->unused_height;
    if (ui->scroll.open) {
        ui_scroll_end(ui);
    }
    ui->moving |= unused_height(ui) != sheet->unused_height;
    text_draw_fitted(ui->canvas, ui->hint,
                     point(content.x + content.width / 2,
                           content.y + content.height - HINT_HEIGHT / 2 + GAP / 2),
                     content.width, text_centred(FONT_SMALL, COLOR_MIST));
    ui->canvas->opacity = 1.0F;
    return sheet->back_chosen;
}
