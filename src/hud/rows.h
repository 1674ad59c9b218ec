// What the widgets of a scrolling column share.

#ifndef BOARDWALK_HUD_ROWS_H
#define BOARDWALK_HUD_ROWS_H

#include "boardwalk/hud/type.h"
#include "boardwalk/hud/widgets.h"

#define ROW_PADDING 16.0F

typedef struct Row {
    Rect rect;
    float middle_y;
    Response response;
} Row;

// Takes the next strip as an item, and draws its band.
Row row_begin(Ui *ui, float height, ItemKind kind);

// Text that is cut short, with an ellipsis, if it is wider than `width`.
void row_text(Canvas *canvas, const char *text, vec2s place, float width, TypeStyle style);

// `direction` is -1 for left, and 1 for right.
void row_chevron(Canvas *canvas, vec2s centre, float direction, Color color);

#endif
