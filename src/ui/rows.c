// The widgets that are read rather than set: text and lists.

#include "rows.h"

#include "boardwalk/base/memory.h"

#define HEADING_HEIGHT 40.0F
#define FACT_HEIGHT 36.0F
#define NUMBER_WIDTH 40.0F
#define MARK_WIDTH 32.0F
#define LINE_OFFSET 11.0F

Row row_begin(Ui *ui, float height, WidgetRole role, const char *label) {
    const Rect rect = ui_strip(ui, height);
    const Response response = ui_item(ui, rect, role, label);
    const Rect band = rect_inset(rect, 2.0F);
    const Color fill = color_fade(color_mix(COLOR_CANVAS, COLOR_BULB, response.light),
                                  0.05F + (response.pressed ? 0.2F : 0.09F) * response.light);
    canvas_plate(ui->canvas, band, 10.0F, fill, fill);
    if (response.light > 0.0F) {
        canvas_outline(ui->canvas, band, 10.0F, 2.0F, color_fade(COLOR_BULB, response.light));
    }
    return (Row){rect, rect.y + height / 2, response};
}

void row_chevron(Canvas *canvas, vec2s centre, float direction, Color color) {
    for (int32_t side = -1; side <= 1; side += 2) {
        canvas_line(canvas, point(centre.x - 5.0F * direction, centre.y + 8.0F * (float)side),
                    point(centre.x + 4.0F * direction, centre.y - (float)side), 3.0F, color);
    }
}

void widget_heading(Ui *ui, const char *text) {
    const Rect strip = ui_strip(ui, HEADING_HEIGHT);
    text_draw_fitted(ui->canvas, text, point(strip.x + ROW_PADDING, strip.y + 24.0F),
                     strip.width - 2 * ROW_PADDING,
                     (TextStyle){.font = FONT_BODY, .color = COLOR_SUCCESS});
}

void widget_paragraph(Ui *ui, const char *text) {
    const Rect strip = ui_strip(ui, 4.0F);
    const Rect area = {strip.x + ROW_PADDING, strip.y + strip.height, strip.width - 2 * ROW_PADDING,
                       0.0F};
    ui_strip(ui, text_draw_wrapped(ui->canvas, text, area,
                                   (TextStyle){.font = FONT_SMALL, .color = COLOR_CANVAS}) +
                     8.0F);
}

void widget_fact(Ui *ui, const char *label, const char *value) {
    const Rect strip = ui_strip(ui, FACT_HEIGHT);
    const float y = strip.y + strip.height / 2;
    const float room = strip.width - 3 * ROW_PADDING - text_width(ui->canvas, label, FONT_BODY);
    text_draw(ui->canvas, label, point(strip.x + ROW_PADDING, y),
              (TextStyle){.font = FONT_BODY, .color = COLOR_MIST});
    text_draw_fitted(ui->canvas, value, point(strip.x + strip.width - ROW_PADDING, y), room,
                     (TextStyle){.font = FONT_BODY, .color = COLOR_CANVAS, .align = ALIGN_RIGHT});
}

static void draw_mark(Canvas *canvas, ListMark mark, vec2s centre) {
    if (mark == LIST_LEADS_ON) {
        row_chevron(canvas, centre, 1.0F, COLOR_BULB);
    } else if (mark == LIST_CURRENT) {
        canvas_line(canvas, point(centre.x - 10.0F, centre.y - 1.0F),
                    point(centre.x - 1.0F, centre.y + 8.0F), 3.5F, COLOR_SUCCESS);
        canvas_line(canvas, point(centre.x - 3.5F, centre.y + 8.0F),
                    point(centre.x + 10.0F, centre.y - 8.0F), 3.5F, COLOR_SUCCESS);
    } else if (mark == LIST_LOCKED) {
        canvas_outline(canvas, rect_around(centre.x, centre.y - 3.0F, 13.0F, 18.0F), 6.5F, 2.5F,
                       COLOR_MIST);
        canvas_plate(canvas, rect_around(centre.x, centre.y + 4.0F, 18.0F, 13.0F), 3.0F, COLOR_MIST,
                     COLOR_MIST);
    }
}

// The text on the right keeps its width, up to half of the line.
static void draw_line(Canvas *canvas, const char *left, const char *right, Rect line,
                      TextStyle style, Color right_color) {
    const float taken =
        right == NULL ? 0.0F : fminf(text_width(canvas, right, style.font), line.width / 2);
    text_draw_fitted(canvas, left, point(line.x, line.y), line.width - taken - ROW_PADDING / 2,
                     style);
    style.align = ALIGN_RIGHT;
    style.color = right_color;
    text_draw_fitted(canvas, right, point(line.x + line.width, line.y), taken, style);
}

static void describe_list_row(Widget *widget, const ListRow *content) {
    const char *const parts[] = {content->number, content->value, content->value_detail,
                                 content->detail};
    char *value = widget->value.text;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i] != NULL && parts[i][0] != '\0') {
            text_append(value, sizeof widget->value.text, "%s%s", value[0] != '\0' ? ", " : "",
                        parts[i]);
        }
    }
    widget->selected = content->mark == LIST_CURRENT;
    widget->disabled = content->mark == LIST_LOCKED;
}

bool widget_list_row(Ui *ui, ListRow content) {
    const bool tall = content.detail != NULL;
    const bool locked = content.mark == LIST_LOCKED;
    const Row row = row_begin(ui, tall ? WIDGET_TALL_ROW_HEIGHT : WIDGET_ROW_HEIGHT, ROLE_LIST_ROW,
                              content.title);
    describe_list_row(ui->widget, &content);
    const float left = row.rect.x + ROW_PADDING + (content.number != NULL ? NUMBER_WIDTH : 0.0F);
    const float right = row.rect.x + row.rect.width - ROW_PADDING - MARK_WIDTH;
    Rect line = {left, row.middle_y - (tall ? LINE_OFFSET : 0.0F), right - left, 0.0F};

    text_draw_fitted(ui->canvas, content.number, point(left - ROW_PADDING, row.middle_y),
                     NUMBER_WIDTH,
                     (TextStyle){.font = FONT_BODY, .color = COLOR_BULB, .align = ALIGN_RIGHT});
    draw_line(ui->canvas, content.title, content.value, line,
              (TextStyle){.font = FONT_BODY, .color = locked ? COLOR_MIST : COLOR_CANVAS},
              COLOR_CANVAS);
    line.y = row.middle_y + LINE_OFFSET + 1.0F;
    draw_line(ui->canvas, content.detail, content.value_detail, line,
              (TextStyle){.font = FONT_SMALL, .color = COLOR_MIST}, COLOR_MIST);
    draw_mark(ui->canvas, content.mark, point(right + MARK_WIDTH - 8.0F, row.middle_y));
    return row.response.touch.chosen && !locked;
}
