// A tall panel with a title and a Back button, for screens that are more than an overlay. In a
// compact viewport it fills the window, and all below its title scrolls.
#ifndef BOARDWALK_UI_SHEET_H
#define BOARDWALK_UI_SHEET_H

#include "boardwalk/ui/ui.h"

#define SHEET_WIDTH 600.0F

typedef struct Sheet {
    Ui *ui;
    Rect content;        // What is left for the screen's own use.
    Rect corner;         // Opposite the Back button, and also free. Use it before the content.
    float unused_height; // At the bottom of `content`, where the panel does not reach.
    bool back_chosen;
} Sheet;

// The focus starts on the first item after the Back button.
Sheet sheet_begin(Ui *ui, const char *title);

// One that widens with the window, for charts.
Sheet sheet_begin_wide(Ui *ui, const char *title);
float sheet_wide_width(Viewport viewport);

// One that is no taller than it must be to hold `height`, and is centred in the window.
Sheet sheet_begin_fitted(Ui *ui, const char *title, float height);

// The same, when it is all a scrolling column.
Sheet sheet_begin_short(Ui *ui, const char *title, bool has_hints);

// Takes a strip off the top of the content area.
Rect sheet_take(Sheet *sheet, float height);

// The rest of the content area scrolls, less a strip at its bottom for hints if it `has_hints`.
void sheet_scroll(Ui *ui, const Sheet *sheet, bool has_hints);

// Of that strip, under content of that width.
float sheet_hint_height(float width);

// Returns whether Back was chosen.
bool sheet_end(Ui *ui, const Sheet *sheet);

#endif
