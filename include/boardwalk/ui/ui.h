// An immediate-mode interface: one focus that every device shares, with scrolling and easing.
//
// A screen is a function that draws itself, and declares each focusable item as it goes, in reading
// order. The same function runs for a frame and for an input, so what is seen and what is hit never
// disagree. Items at the same height make a row. Each is also added to the canvas's widget list.

#ifndef BOARDWALK_UI_UI_H
#define BOARDWALK_UI_UI_H

#include "boardwalk/canvas/canvas.h"
#include "boardwalk/input/ui_input.h"

#define SCROLL_BAR_MARGIN 20.0F // To the right of the view.

enum {
    UI_MAX_ITEMS = 96,
};

typedef struct UiItem {
    Rect rect;
    WidgetRole role;
    bool scrolls;
    float highlight;
    float eased; // See ui_ease().
} UiItem;

// What the pointer went down on, or is dragging.
typedef enum DragTarget {
    DRAG_NONE,
    DRAG_ITEM,
    DRAG_BLANK, // In the scrolling area, but on no item.
    DRAG_SLIDER,
    DRAG_CONTENT,
    DRAG_SCROLL_BAR,
} DragTarget;

// What the current input does to the item in focus.
typedef struct Interaction {
    bool chosen;
    bool by_pointer; // The pointer chose it or is dragging it.
    int32_t step;
    float press_x; // Where the pointer went down.
    float x;
} Interaction;

typedef struct Scroll {
    Rect view; // Zeroed if the screen has none.
    float content_height;
    float offset;
    float goal;
    float max_offset;
    bool open;
    bool resized;
    bool starts_at_top; // Even if the focus is out of view there.
    size_t first_corner;
} Scroll;

// Zeroed is a screen that has just appeared.
typedef struct Ui {
    UiItem items[UI_MAX_ITEMS + 1]; // The last stands in for any beyond the limit.
    int32_t item_count;
    int32_t focus;
    Rect default_click_area; // A press here, on no item, chooses the first.
    Scroll scroll;
    DragTarget drag;
    vec2s drag_start;
    float drag_start_offset;
    bool laid_out;
    bool has_hints; // As of the previous pass.
    float age_seconds;
    float lock_fade; // Of the buttons, from 0 to 1.

    // The pass that is under way.
    Canvas *canvas;
    int32_t last_item;
    Widget *widget; // Describes the last item. Whoever declared it adds its value and state.
    UiInput input;
    Interaction interaction;
    float seconds;
    bool moving;
    const char *hint; // Of the item in focus.
} Ui;

typedef void (*UiScreen)(Ui *ui, void *context);

// Returns whether anything is still moving.
bool ui_draw(Ui *ui, Canvas *canvas, float seconds, UiScreen screen, void *context);

typedef enum UiChange {
    UI_UNCHANGED,
    UI_REDRAWN,
    UI_MOVED, // The focus, or a value by one step.
    UI_CHOSE,
} UiChange;

// Whatever this leaves on the canvas is not meant to be shown.
UiChange ui_handle(Ui *ui, Canvas *canvas, UiInput input, UiScreen screen, void *context);

// The rest is for screens and widgets.

typedef struct ItemState {
    bool focused;
    float highlight; // From 0 to 1 as it takes the focus.
    bool pressed;
    Interaction interaction;
} ItemState;

// While presses are ignored, this dims the buttons that follow, and keeps frames coming.
void ui_lock(Ui *ui, bool locked);

// Past UI_MAX_ITEMS, an item is drawn but cannot be chosen.
ItemState ui_item(Ui *ui, Rect rect, WidgetRole role, const char *label);

// The next item has the focus when the screen appears.
void ui_default_focus(Ui *ui);

// Shown while the last item has the focus.
void ui_hint(Ui *ui, const char *hint);

// A value of the last item that eases towards `goal`, which runs from 0 to 1.
float ui_ease(Ui *ui, float goal);

// From 0 to 1 over the first `seconds` of the screen.
float ui_intro_progress(Ui *ui, float seconds);

// For a screen that moves sideways: -1 or 1 if the input is a swipe or a turn of the wheel.
int32_t ui_scroll_across(const Ui *ui);

// Between these two, ui_strip() hands out the next strip of a column that scrolls in `view`.
void ui_scroll_begin(Ui *ui, Rect view);
Rect ui_strip(Ui *ui, float height);
void ui_scroll_end(Ui *ui);

// Back to the top, for when the column's content is replaced.
void ui_scroll_reset(Ui *ui);

#endif
