// The row of buttons under a puzzle's board.

#ifndef BOARDWALK_UI_TOOLBAR_H
#define BOARDWALK_UI_TOOLBAR_H

#include "boardwalk/canvas/canvas.h"
#include "boardwalk/settings/bindings.h"

// In units, with the margins.
#define TOOLBAR_HEIGHT 88.0F

typedef struct ToolButton {
    Action action;
    const char *label;
    const char *shortcut; // Empty if the device in use has none.
    bool disabled;
    bool lit;
    bool pointed_at;
    bool pressed;
} ToolButton;

Rect toolbar_button_rect(Viewport viewport, int32_t index, int32_t count);
void toolbar_draw(Canvas *canvas, Rect rect, const ToolButton *button);

#endif
