// What the widgets of a scrolling column share.

#ifndef BOARDWALK_UI_ROWS_H
#define BOARDWALK_UI_ROWS_H

#include "boardwalk/canvas/text.h"
#include "boardwalk/ui/ui.h"

#define ROW_PADDING 16.0F
// In a narrower column, what would stand side by side is stacked.
#define NARROW_COLUMN 380.0F

typedef struct Row {
    Rect rect;
    float middle_y;
    ItemState item;
} Row;

// Takes the next strip as an item, and draws its background.
Row row_begin(Ui *ui, float height, WidgetRole role, const char *label);

// `direction` is -1 for left, and 1 for right.
void row_chevron(Canvas *canvas, vec2s centre, float direction, Color color);

#endif
