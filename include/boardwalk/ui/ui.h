// The one focus that every device shares, and the scrolling and easing that go with it.
//
// A screen is a function that draws itself, and names each thing that can be chosen as it goes, in
// reading order. The same function runs for a frame and for a gesture, so what is seen and what is
// hit never disagree. Items that stand level make a row.

#ifndef BOARDWALK_UI_UI_H
#define BOARDWALK_UI_UI_H

#include "boardwalk/canvas/canvas.h"
#include "boardwalk/input/ui_input.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    UI_MAX_ITEMS = 96,
};

typedef struct Item {
    Rect rect;
    WidgetRole role;
    bool scrolls;
    float light;
    float eased;
} Item;

// What the pointer has hold of.
typedef enum Grip {
    GRIP_NONE,
    GRIP_ITEM,
    GRIP_BLANK, // In the scrolling area, but on no item.
    GRIP_SLIDER,
    GRIP_CONTENT,
    GRIP_SCROLL_BAR,
} Grip;

// What the gesture in hand does to the item in focus.
typedef struct Touch {
    bool chosen;
    bool pointed; // The pointer chose it or is dragging it.
    int32_t step;
    float from_x; // Where the pointer went down.
    float x;
} Touch;

typedef struct Scroll {
    Rect view; // Zeroed if the screen has none.
    float content_height;
    float offset;
    float goal;
    bool open;
    bool resized;
    size_t first_corner;
} Scroll;

// Zeroed is a screen that has just appeared.
typedef struct Ui {
    Item items[UI_MAX_ITEMS + 1]; // The last stands in for any beyond the limit.
    int32_t item_count;
    int32_t focus;
    Rect first_item_also; // A press here, on no item, chooses the first.
    Scroll scroll;
    Grip grip;
    vec2s gripped_at;
    float gripped_offset;
    bool laid_out;
    float age_seconds;
    float dimness; // Of the buttons, from 0 to 1.

    // The pass that is under way.
    Canvas *canvas;
    int32_t latest; // The item.
    Widget *widget; // Describes the latest item, whose maker adds its value and state.
    UiInput input;
    Touch touch;
    float seconds;
    bool moving;
    const char *hint; // Of the item in focus.
} Ui;

typedef void (*Screen)(Ui *ui, void *context);

// Returns whether anything is still moving.
bool ui_draw(Ui *ui, Canvas *canvas, float seconds, Screen screen, void *context);

typedef enum UiChange {
    UI_UNCHANGED,
    UI_REDRAWN,
    UI_MOVED, // The focus, or a value by one step.
    UI_CHOSE,
} UiChange;

// Whatever this leaves on the canvas is not meant to be shown.
UiChange ui_handle(Ui *ui, Canvas *canvas, UiInput input, Screen screen, void *context);

// The first with this label, or NULL. A canvas lists those of the latest frame or input.
const Widget *ui_find_widget(const WidgetList *list, const char *label);

// The rest is for screens and widgets.

typedef struct Response {
    bool focused;
    float light; // From 0 to 1 as it takes the focus.
    bool pressed;
    Touch touch;
} Response;

// While presses are being held back, this dims the buttons that follow, and keeps frames coming.
void ui_lock(Ui *ui, bool locked);

// Past UI_MAX_ITEMS, an item is drawn but cannot be chosen.
Response ui_item(Ui *ui, Rect rect, WidgetRole role, const char *label);

// The next item has the focus when the screen appears.
void ui_start_here(Ui *ui);

// Says this of the latest item, while that has the focus.
void ui_hint(Ui *ui, const char *hint);

// A value of the latest item that follows `goal`, which runs from 0 to 1.
float ui_ease(Ui *ui, float goal);

// From 0 to 1 over the first `seconds` of the screen.
float ui_arrival(Ui *ui, float seconds);

// Between these two, ui_strip() hands out the next strip of a column that scrolls in `view`.
void ui_scroll_begin(Ui *ui, Rect view);
Rect ui_strip(Ui *ui, float height);
void ui_scroll_end(Ui *ui);

// Back to the top, for when the column's content is replaced.
void ui_scroll_reset(Ui *ui);

#endif
