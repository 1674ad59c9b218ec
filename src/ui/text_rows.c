// The widgets that are read rather than set: text and lists.

#include "rows.h"

#include "boardwalk/ui/description.h"
#include "boardwalk/ui/widgets.h"

#define HEADING_MARGIN 12.0F
#define READ_ONLY_MARGIN 8.0F
#define NUMBER_WIDTH 40.0F
#define MARK_WIDTH 32.0F
#define LEAST_SIZE_ON_ONE_LINE 0.9F
#define MOST_LINES 5.0F
#define LINE_GAP 4.0F // A row with a detail is this much shorter than its lines.

void widget_heading(Ui *ui, const char *text) {
    const float width = ui->scroll.view.width - 2 * ROW_PADDING;
    const float height = text_wrapped_height(ui->canvas, text, width, FONT_BODY);
    const Rect strip = ui_strip(ui, height + HEADING_MARGIN);
    text_draw_in(ui->canvas, text,
                 (Rect){strip.x + ROW_PADDING, strip.y + HEADING_MARGIN - 2.0F, width, height},
                 (TextStyle){FONT_BODY, COLOR_SUCCESS, .role = TEXT_HEADING});
}

void widget_paragraph(Ui *ui, const char *text) {
    const Rect strip = ui_strip(ui, 4.0F);
    const Rect area = {strip.x + ROW_PADDING, strip.y + strip.height, strip.width - 2 * ROW_PADDING,
                       0.0F};
    ui_strip(ui,
             text_draw_wrapped(ui->canvas, text, area, text_left(FONT_SMALL, COLOR_CANVAS)) + 8.0F);
}

// Two texts that share a line if they have the room, and otherwise take as many as they need.
typedef struct Pair {
    const char *left;
    const char *right;
    Font font;
    float width;
    float left_height;
    float right_height; // Zero if it is beside the other.
} Pair;

static Pair measure_pair(Canvas *canvas, const char *left, const char *right, Font font,
                         float width) {
    Pair pair = {left != NULL ? left : "",
                 right != NULL ? right : "",
                 font,
                 width,
                 text_line_height(font),
                 0.0F};
    const float needed = text_width(canvas, pair.left, font) + text_width(canvas, pair.right, font);
    if (LEAST_SIZE_ON_ONE_LINE * needed + ROW_PADDING > width) {
        const float most = MOST_LINES * text_line_height(font);
        pair.left_height = fminf(text_wrapped_height(canvas, pair.left, width, font), most);
        pair.right_height = fminf(text_wrapped_height(canvas, pair.right, width, font), most);
    }
    return pair;
}

static float pair_height(Pair pair) {
    return pair.left_height + pair.right_height;
}

static void draw_pair(Canvas *canvas, Pair pair, vec2s corner, Color left_color,
                      Color right_color) {
    const Rect box = {corner.x, corner.y, pair.width, pair.left_height};
    text_draw_pair(canvas, box, pair.left, text_left(pair.font, left_color),
                   pair.right_height > 0.0F ? "" : pair.right, right_color);
    if (pair.right_height > 0.0F) {
        text_draw_in(canvas, pair.right,
                     (Rect){box.x, box.y + box.height, box.width, pair.right_height},
                     text_right(pair.font, right_color));
    }
}

void widget_read_only(Ui *ui, const char *label, const char *value) {
    const Pair pair =
        measure_pair(ui->canvas, label, value, FONT_BODY, ui->scroll.view.width - 2 * ROW_PADDING);
    const Rect strip = ui_strip(ui, pair_height(pair) + READ_ONLY_MARGIN);
    draw_pair(ui->canvas, pair, point(strip.x + ROW_PADDING, strip.y + READ_ONLY_MARGIN / 2),
              COLOR_MIST, COLOR_CANVAS);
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

static void describe_list_row(Widget *widget, const ListRow *content) {
    description_append(&widget->value, content->number);
    description_append(&widget->value, content->value);
    description_append(&widget->value, content->value_detail);
    description_append(&widget->value, content->detail);
    widget->selected = content->mark == LIST_CURRENT;
    widget->disabled = content->mark == LIST_LOCKED;
}

bool widget_list_row(Ui *ui, ListRow content) {
    Canvas *canvas = ui->canvas;
    const bool has_detail = content.detail != NULL;
    const bool locked = content.mark == LIST_LOCKED;
    const float indent = ROW_PADDING + (content.number != NULL ? NUMBER_WIDTH : 0.0F);
    const float width = ui->scroll.view.width - indent - ROW_PADDING - MARK_WIDTH;
    const Pair upper = measure_pair(canvas, content.title, content.value, FONT_BODY, width);
    const Pair lower =
        measure_pair(canvas, content.detail, content.value_detail, FONT_SMALL, width);
    const float lines = pair_height(upper) + (has_detail ? pair_height(lower) - LINE_GAP : 0.0F);
    const Row row =
        row_begin(ui, fmaxf(lines + 3 * LINE_GAP, WIDGET_ROW_HEIGHT), ROLE_LIST_ROW, content.title);
    describe_list_row(ui->widget, &content);

    const vec2s corner = point(row.rect.x + indent, row.middle_y - lines / 2);
    text_draw_fitted(canvas, content.number, point(corner.x - ROW_PADDING, row.middle_y),
                     NUMBER_WIDTH, text_right(FONT_BODY, COLOR_BULB));
    draw_pair(canvas, upper, corner, locked ? COLOR_MIST : COLOR_CANVAS, COLOR_CANVAS);
    if (has_detail) {
        draw_pair(canvas, lower, point(corner.x, corner.y + pair_height(upper) - LINE_GAP),
                  COLOR_MIST, COLOR_MIST);
    }
    draw_mark(canvas, content.mark, point(corner.x + width + MARK_WIDTH - 8.0F, row.middle_y));
    return row.item.interaction.chosen && !locked;
}
