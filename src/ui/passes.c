// Running a screen: once for a frame, and twice for an input.

#include "navigation.h"

#define SCROLL_RATE 24.0F

static void run(Ui *ui, UiScreen screen, void *context) {
    ui->canvas->widgets.count = 0;
    ui->item_count = 0;
    ui->last_item = UI_MAX_ITEMS;
    ui->default_click_area = (Rect){0};
    ui->hint = NULL;
    screen(ui, context);
    ui->focus = ui->focus < ui->item_count ? ui->focus : 0;
}

static void begin(Ui *ui, Canvas *canvas, float seconds) {
    ui->canvas = canvas;
    ui->input = (UiInput){0};
    ui->interaction = (Interaction){0};
    ui->seconds = seconds;
    ui->age_seconds += seconds;
    ui->moving = false;
}

static void settle_focus(Ui *ui) {
    if (ui->scroll.resized) {
        navigation_reveal_focus(ui);
        ui->moving |= ui->scroll.goal != ui->scroll.offset;
    }
    ui->scroll.resized = false;
    ui->laid_out = true;
}

bool ui_draw(Ui *ui, Canvas *canvas, float seconds, UiScreen screen, void *context) {
    begin(ui, canvas, seconds);
    Scroll *scroll = &ui->scroll;
    const float behind = (scroll->goal - scroll->offset) * expf(-SCROLL_RATE * seconds);
    ui->moving = fabsf(behind) > 0.5F;
    scroll->offset = ui->moving ? scroll->goal - behind : scroll->goal;
    run(ui, screen, context);
    settle_focus(ui);
    return ui->moving;
}

static UiChange change_since(const Ui *ui, int32_t focus, DragTarget drag) {
    if (ui->interaction.chosen) {
        return UI_CHOSE;
    }
    const UiInputKind kind = ui->input.kind;
    const bool by_pointer = kind == UI_INPUT_POINTER_MOVE || kind == UI_INPUT_POINTER_DOWN;
    if (ui->interaction.step != 0 || kind == UI_INPUT_NEXT_TAB || kind == UI_INPUT_PREVIOUS_TAB ||
        (ui->focus != focus && !by_pointer)) {
        return UI_MOVED;
    }
    return kind == UI_INPUT_POINTER_MOVE && ui->focus == focus && drag == DRAG_NONE ? UI_UNCHANGED
                                                                                    : UI_REDRAWN;
}

UiChange ui_handle(Ui *ui, Canvas *canvas, UiInput input, UiScreen screen, void *context) {
    // No frame need have been drawn since the screen last changed.
    begin(ui, canvas, 0.0F);
    run(ui, screen, context);
    settle_focus(ui);

    const int32_t focus = ui->focus;
    const DragTarget drag = ui->drag;
    ui->input = input;
    navigation_apply(ui, input);
    const UiChange change = change_since(ui, focus, drag);
    run(ui, screen, context);
    return change;
}
