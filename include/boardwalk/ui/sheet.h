// A tall panel with a title and a way back, for screens that are more than an overlay.

#ifndef BOARDWALK_UI_SHEET_H
#define BOARDWALK_UI_SHEET_H

#include "boardwalk/ui/ui.h"

#include <stdbool.h>

#define SHEET_WIDTH 600.0F

typedef struct Sheet {
    Rect room;           // What is left for the screen's own use.
    float unused_height; // At the foot of the room, where the panel does not reach.
    bool back_chosen;
} Sheet;

// The focus starts on the first item after the Back button.
Sheet sheet_begin(Ui *ui, const char *title);

// One that uses a wide window's room, for charts.
Sheet sheet_begin_wide(Ui *ui, const char *title);
float sheet_wide_width(Viewport viewport);

// One that is no taller than it must be to hold `height`, and stands in the middle of the window.
Sheet sheet_begin_fitted(Ui *ui, const char *title, float height);

// The same, when it is all a scrolling column.
Sheet sheet_begin_short(Ui *ui, const char *title, float column_height, bool has_hints);

// Takes a strip off the top of the room.
Rect sheet_take(Sheet *sheet, float height);

// The rest of the room scrolls, less a line at its foot for hints if it `has_hints`.
void sheet_scroll(Ui *ui, const Sheet *sheet, bool has_hints);

// Returns whether Back was chosen.
bool sheet_end(Ui *ui, const Sheet *sheet);

#endif
