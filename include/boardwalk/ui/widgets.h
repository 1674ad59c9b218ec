// The widgets that every screen is made of. Each draws itself, and returns whether the current
// input chose it or changed its value.

#ifndef BOARDWALK_UI_WIDGETS_H
#define BOARDWALK_UI_WIDGETS_H

#include "boardwalk/ui/ui.h"

#define WIDGET_ROW_HEIGHT 48.0F
#define WIDGET_BUTTON_HEIGHT 56.0F

// One of `count` equal parts of a strip.
Rect widget_cell(Rect strip, int32_t index, int32_t count);

bool widget_button(Ui *ui, Rect rect, const char *label);

// Each of these returns the one that was chosen, or -1.
int32_t widget_button_row(Ui *ui, Rect row, const char *const *labels, int32_t count);

// In the next strips of the scrolling column, as many as they need. `hints` may be NULL.
int32_t widget_buttons(Ui *ui, const char *const *labels, const char *const *hints, int32_t count);

// How many of them go on the first of the rows that they need at that width.
int32_t widget_buttons_in_row(Canvas *canvas, const char *const *labels, int32_t count,
                              float width);

// The shoulder buttons change them from anywhere on the screen. Where their labels have too little
// room, only the open one shows, between two arrows.
bool widget_tabs(Ui *ui, Rect rect, const char *const *labels, int32_t count, int32_t *chosen);

// The rest each take the next strip of the scrolling column.

void widget_heading(Ui *ui, const char *text);
void widget_paragraph(Ui *ui, const char *text);

// A label and a value that cannot be changed.
void widget_read_only(Ui *ui, const char *label, const char *value);

bool widget_toggle(Ui *ui, const char *label, bool *on);

typedef struct Slider {
    double min;
    double max;
    double step;
    const char *unit; // "%", " s" and the like, which are translated.
} Slider;

bool widget_slider(Ui *ui, const char *label, Slider slider, double *value);

// Cycles through `count` choices, of which `shown` is the current one.
bool widget_choice(Ui *ui, const char *label, const char *shown, int32_t count, int32_t *chosen);

// "2 of 5".
Phrase widget_place_text(int32_t place, int32_t count);

// For a list of `count` that is shown `at_once`. It is left out if that is all of them. Returns the
// first on the chosen page.
int32_t widget_pager(Ui *ui, int32_t count, int32_t at_once, int32_t *page);

// A number or a text. Choosing it should open an Entry.
bool widget_field(Ui *ui, const char *label, const char *value);

// An action with a button for each binding, whose value is empty if it is unbound. Returns the one
// that was chosen, or -1.
int32_t widget_bindings(Ui *ui, const char *label, const char *warning, const Phrase *values,
                        int32_t count);

typedef enum ListMark {
    LIST_PLAIN,
    LIST_OPENS,
    LIST_CURRENT,
    LIST_LOCKED,
} ListMark;

// One line of a list, or two if it has a detail. Any text may be NULL but the title.
typedef struct ListRow {
    const char *number;
    const char *title;
    const char *detail;
    const char *value;
    const char *value_detail;
    ListMark mark;
} ListRow;

bool widget_list_row(Ui *ui, ListRow row);

#endif
