// A canvas to run screens on, and input to give them.

#ifndef BOARDWALK_TESTS_SUPPORT_CANVAS_RIG_H
#define BOARDWALK_TESTS_SUPPORT_CANVAS_RIG_H

#include "boardwalk/ui/ui.h"

// A cmocka setup and teardown, whose state is a Canvas of 1280x800 pixels.
int canvas_set_up(void **state);
int canvas_tear_down(void **state);

UiInput ui_input_of(UiInputKind kind);
UiInput ui_input_at(UiInputKind kind, vec2s place);

// The first with this label, or NULL. A canvas lists those of the latest frame or input.
const Widget *find_widget(const WidgetList *list, const char *label);

#endif
