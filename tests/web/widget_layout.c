// Prints, as JSON, where the harness finds a canvas's widgets in a browser's memory.

#include "boardwalk/canvas/canvas.h"

typedef struct Field {
    const char *name;
    size_t offset;
} Field;

static const Field FIELDS[] = {
    {"scale", offsetof(Canvas, viewport.pixels_per_unit)},
    {"count", offsetof(Canvas, widgets.count)},
    {"first", offsetof(Canvas, widgets.widgets)},
    {"rect", offsetof(Widget, rect)},
    {"label", offsetof(Widget, label)},
    {"value", offsetof(Widget, value)},
    {"focused", offsetof(Widget, focused)},
    {"disabled", offsetof(Widget, disabled)},
    {"offscreen", offsetof(Widget, offscreen)},
};

int main(void) {
    printf("{\"size\": %zu", sizeof(Widget));
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++) {
        printf(", \"%s\": %zu", FIELDS[i].name, FIELDS[i].offset);
    }
    printf("}\n");
    return 0;
}
