#include "rows.h"

Row row_begin(Ui *ui, float height, WidgetRole role, const char *label) {
    const Rect rect = ui_strip(ui, height);
    const ItemState item = ui_item(ui, rect, role, label);
    const Rect band = rect_inset(rect, 2.0F);
    const Color fill = color_fade(color_mix(COLOR_CANVAS, COLOR_BULB, item.highlight),
                                  0.05F + (item.pressed ? 0.2F : 0.09F) * item.highlight);
    canvas_fill(ui->canvas, band, 10.0F, fill);
    if (item.highlight > 0.0F) {
        canvas_outline(ui->canvas, band, 10.0F, ui->canvas->has_high_contrast ? 4.0F : 2.0F,
                       color_fade(COLOR_BULB, item.highlight));
    }
    return (Row){rect, rect.y + height / 2, item};
}

void row_chevron(Canvas *canvas, vec2s centre, float direction, Color color) {
    for (int32_t side = -1; side <= 1; side += 2) {
        canvas_line(canvas, point(centre.x - 5.0F * direction, centre.y + 8.0F * (float)side),
                    point(centre.x + 4.0F * direction, centre.y - (float)side), 3.0F, color);
    }
}
