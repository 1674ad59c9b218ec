// The widgets that are read rather than set: text and lists.

#include "rows.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/ui/widgets.h"

#define HEADING_HEIGHT 40.0F
#define READ_ONLY_HEIGHT 36.0F
#define NUMBER_WIDTH 40.0F
#define MARK_WIDTH 32.0F
#define LINE_OFFSET 11.0F

void widget_heading(Ui *ui, const char *text) {
    const Rect strip = ui_strip(ui, HEADING_HEIGHT);
    text_draw_fitted(ui->canvas, text, point(strip.x + ROW_PADDING, strip.y + 24.0F),
                     strip.width - 2 * ROW_PADDING, text_left(FONT_BODY, COLOR_SUCCESS));
}

void widget_paragraph(Ui *ui, const char *text) {
    const Rect strip = ui_strip(ui, 4.0F);
    const Rect area = {strip.x + ROW_PADDING, strip.y + strip.height, strip.width - 2 * ROW_PADDING,
                       0.0F};
    ui_strip(ui,
             text_draw_wrapped(ui->canvas, text, area, text_left(FONT_SMALL, COLOR_CANVAS)) + 8.0F);
}

void widget_read_only(Ui *ui, const char *label, const char *value) {
    const Rect strip = ui_strip(ui, READ_ONLY_HEIGHT);
    const float y = strip.y + strip.height / 2;
    const float room = strip.width - 3 * ROW_PADDING - text_width(ui->canvas, label, FONT_BODY);
    text_draw(ui->canvas, label, point(strip.x + ROW_PADDING, y), text_left(FONT_BODY, COLOR_MIST));
    text_draw_fitted(ui->canvas, value, point(strip.x + strip.width - ROW_PADDING, y), room,
                     text_right(FONT_BODY, COLOR_CANVAS));
}

static void draw_mark(Canvas *canvas, ListMark mark, vec2s centre) {
    if (mark == LIST_OPENS) {
        row_chevron(canvas, centre, 1.0F, COLOR_BULB);
    } else if (mark == LIST_CURRENT) {
        canvas_line(canvas, point(centre.x - 10.0F, centre.y - 1.0F),
                    point(centre.x - 1.0F, centre.y + 8.0F), 3.5F, COLOR_SUCCESS);
        canvas_line(canvas, point(centre.x - 3.5F, centre.y + 8.0F),
                    point(centre.x + 10.0F, centre.y - 8.0F), 3.5F, COLOR_SUCCESS);
    } else if (mark == LIST_LOCKED) {
        canvas_outline(canvas, rect_around(centre.x, centre.y - 3.0F, 13.0F, 18.0F), 6.5F, 2.5F,
                       COLOR_MIST);
        canvas_fill(canvas, rect_around(centre.x, centre.y + 4.0F, 18.0F, 13.0F), 3.0F, COLOR_MIST);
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
                     NUMBER_WIDTH, text_right(FONT_BODY, COLOR_BULB));
    draw_line(ui->canvas, content.title, content.value, line,
              text_left(FONT_BODY, locked ? COLOR_MIST : COLOR_CANVAS), COLOR_CANVAS);
    line.y = row.middle_y + LINE_OFFSET + 1.0F;
    draw_line(ui->canvas, content.detail, content.value_detail, line,
              text_left(FONT_SMALL, COLOR_MIST), COLOR_MIST);
    draw_mark(ui->canvas, content.mark, point(right + MARK_WIDTH - 8.0F, row.middle_y));
    return row.item.interaction.chosen && !locked;
}
