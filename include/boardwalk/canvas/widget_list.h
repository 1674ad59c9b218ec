// The widgets of one frame, as a screen reader would describe them, in reading order.
#ifndef BOARDWALK_CANVAS_WIDGET_LIST_H
#define BOARDWALK_CANVAS_WIDGET_LIST_H

#include "boardwalk/base/text.h"
#include "boardwalk/base/viewport.h"

enum {
    MAX_WIDGETS = 128,
};

typedef enum WidgetRole {
    ROLE_BUTTON,
    ROLE_TAB_BAR, // Takes the focus for the tabs that follow it.
    ROLE_TAB,
    ROLE_TOGGLE,
    ROLE_SLIDER,
    ROLE_CHOICE,
    ROLE_FIELD,
    ROLE_LIST_ROW,
    ROLE_TEXT, // Takes the focus only to be read.
    ROLE_ALERT,
} WidgetRole;

typedef struct Widget {
    WidgetRole role;
    Rect rect;
    Phrase label;
    Phrase value; // May be empty.
    bool focused;
    bool selected; // The open tab, the current row of a list, or a tool that is on.
    bool disabled;
    bool offscreen; // Its middle is out of view.
} Widget;

typedef struct WidgetList {
    Widget widgets[MAX_WIDGETS + 1]; // The last stands in for any beyond the limit.
    int32_t count;
    Phrase hint; // Of the one in focus.
} WidgetList;

// Returns the new widget, never NULL, for the caller to fill in.
static inline Widget *widget_list_add(WidgetList *list, WidgetRole role, Rect rect,
                                      const char *label) {
    Widget *widget = &list->widgets[list->count];
    list->count += list->count < MAX_WIDGETS;
    *widget = (Widget){.role = role, .rect = rect, .label = phrase("%s", label)};
    return widget;
}

#endif
