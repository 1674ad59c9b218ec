#include "canvas_rig.h"

#include "boardwalk/base/memory.h"

#include <stdlib.h>
#include <string.h>

int canvas_set_up(void **state) {
    Canvas *canvas = memory_new(sizeof *canvas);
    *canvas = canvas_create();
    canvas_begin(canvas, viewport_make(1280, 800, 1.0F));
    *state = canvas;
    return 0;
}

int canvas_tear_down(void **state) {
    canvas_destroy(*state);
    free(*state);
    return 0;
}

UiInput ui_input_of(UiInputKind kind) {
    return (UiInput){.kind = kind};
}

UiInput ui_input_at(UiInputKind kind, vec2s place) {
    return (UiInput){.kind = kind, .x = place.x, .y = place.y};
}

const Widget *find_widget(const WidgetList *list, const char *label) {
    for (const Widget *widget = list->widgets; widget < list->widgets + list->count; widget++) {
        if (strcmp(widget->label.text, label) == 0) {
            return widget;
        }
    }
    return NULL;
}
