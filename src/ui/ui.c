#include "boardwalk/ui/ui.h"

#include "navigation.h"

#include <string.h>

#define EASE_SECONDS 0.1F
#define SCROLL_RATE 24.0F
#define SCROLL_BAR_WIDTH 6.0F

static void run(Ui *ui, Screen screen, void *context) {
    ui->canvas->widgets.count = 0;
    ui->item_count = 0;
    ui->latest = UI_MAX_ITEMS;
    ui->first_item_also = (Rect){0};
    ui->hint = NULL;
    screen(ui, context);
    ui->focus = ui->focus < ui->item_count ? ui->focus : 0;
}

static void begin(Ui *ui, Canvas *canvas, float seconds) {
    ui->canvas = canvas;
    ui->input = (UiInput){0};
    ui->touch = (Touch){0};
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

bool ui_draw(Ui *ui, Canvas *canvas, float seconds, Screen screen, void *context) {
    begin(ui, canvas, seconds);
    Scroll *scroll = &ui->scroll;
    const float behind = (scroll->goal - scroll->offset) * expf(-SCROLL_RATE * seconds);
    ui->moving = fabsf(behind) > 0.5F;
    scroll->offset = ui->moving ? scroll->goal - behind : scroll->goal;
    run(ui, screen, context);
    settle_focus(ui);
    return ui->moving;
}

static UiChange change_since(const Ui *ui, int32_t focus, Grip grip) {
    if (ui->touch.chosen) {
        return UI_CHOSE;
    }
    const UiInputKind kind = ui->input.kind;
    const bool by_pointer = kind == UI_INPUT_POINTER_MOVE || kind == UI_INPUT_POINTER_DOWN;
    if (ui->touch.step != 0 || kind == UI_INPUT_NEXT_TAB || kind == UI_INPUT_PREVIOUS_TAB ||
        (ui->focus != focus && !by_pointer)) {
        return UI_MOVED;
    }
    return kind == UI_INPUT_POINTER_MOVE && ui->focus == focus && grip == GRIP_NONE ? UI_UNCHANGED
                                                                                    : UI_REDRAWN;
}

UiChange ui_handle(Ui *ui, Canvas *canvas, UiInput input, Screen screen, void *context) {
    // No frame need have been drawn since the screen last changed.
    begin(ui, canvas, 0.0F);
    run(ui, screen, context);
    settle_focus(ui);

    const int32_t focus = ui->focus;
    const Grip grip = ui->grip;
    ui->input = input;
    navigation_apply(ui, input);
    const UiChange change = change_since(ui, focus, grip);
    run(ui, screen, context);
    return change;
}

const Widget *ui_find_widget(const WidgetList *list, const char *label) {
    for (const Widget *widget = list->widgets; widget < list->widgets + list->count; widget++) {
        if (strcmp(widget->label.text, label) == 0) {
            return widget;
        }
    }
    return NULL;
}

static void follow(Ui *ui, float *value, float goal) {
    const float step = ui->laid_out ? ui->seconds / EASE_SECONDS : 1.0F;
    *value = glm_clamp(goal, *value - step, *value + step);
    ui->moving |= *value != goal;
}

void ui_lock(Ui *ui, bool locked) {
    follow(ui, &ui->dimness, locked ? 1.0F : 0.0F);
    ui->moving |= locked;
}

Response ui_item(Ui *ui, Rect rect, WidgetRole role, const char *label) {
    const bool fits = ui->item_count < UI_MAX_ITEMS;
    const bool focused = fits && ui->item_count == ui->focus;
    ui->latest = ui->item_count;
    ui->item_count += fits;
    Item *item = &ui->items[ui->latest];
    item->rect = rect;
    item->role = role;
    item->scrolls = ui->scroll.open;
    follow(ui, &item->light, focused ? 1.0F : 0.0F);
    ui->widget = widget_list_add(&ui->canvas->widgets, role, rect, label);
    ui->widget->focused = focused;
    ui->widget->offscreen =
        item->scrolls && !rect_contains(ui->scroll.view, middle_of(rect).x, middle_of(rect).y);
    return (Response){focused, item->light, focused && ui->grip == GRIP_ITEM,
                      focused ? ui->touch : (Touch){0}};
}

void ui_start_here(Ui *ui) {
    if (!ui->laid_out) {
        ui->items[ui->focus].light = 0.0F;
        ui->focus = ui->item_count;
    }
}

void ui_hint(Ui *ui, const char *hint) {
    if (ui->focus == ui->latest) {
        ui->hint = hint;
    }
}

float ui_ease(Ui *ui, float goal) {
    if (ui->latest == UI_MAX_ITEMS) {
        return goal;
    }
    float *eased = &ui->items[ui->latest].eased;
    follow(ui, eased, goal);
    return *eased;
}

float ui_arrival(Ui *ui, float seconds) {
    ui->moving |= ui->age_seconds < seconds;
    return fminf(ui->age_seconds / seconds, 1.0F);
}

void ui_scroll_begin(Ui *ui, Rect view) {
    // After a change of size, the focus is found again as it was at first.
    ui->scroll.resized |= view.height != ui->scroll.view.height;
    ui->scroll.view = view;
    ui->scroll.content_height = 0.0F;
    ui->scroll.open = true;
    ui->scroll.first_corner = ui->canvas->triangles.corner_count;
}

Rect ui_strip(Ui *ui, float height) {
    Scroll *scroll = &ui->scroll;
    const Rect strip = {scroll->view.x, scroll->view.y + scroll->content_height - scroll->offset,
                        scroll->view.width, height};
    scroll->content_height += height;
    return strip;
}

static void draw_scroll_bar(Canvas *canvas, const Scroll *scroll) {
    const Rect view = scroll->view;
    const Rect track = {view.x + view.width + (SCROLL_BAR_ROOM - SCROLL_BAR_WIDTH) / 2 - 2.0F,
                        view.y, SCROLL_BAR_WIDTH, view.height};
    const float scale = view.height / scroll->content_height;
    const Color trough = color_fade(COLOR_CANVAS, 0.1F);
    canvas_plate(canvas, track, track.width, trough, trough);
    canvas_plate(
        canvas, (Rect){track.x, track.y + scroll->offset * scale, track.width, view.height * scale},
        track.width, COLOR_BULB, COLOR_BRASS);
}

void ui_scroll_end(Ui *ui) {
    Scroll *scroll = &ui->scroll;
    const float range = navigation_scroll_range(scroll);
    scroll->open = false;
    scroll->goal = fminf(scroll->goal, range);
    ui->moving |= scroll->goal != scroll->offset;
    if (range > 0.0F) {
        triangles_trim(&ui->canvas->triangles, scroll->first_corner, scroll->view.y,
                       scroll->view.y + scroll->view.height);
        draw_scroll_bar(ui->canvas, scroll);
    }
}

void ui_scroll_reset(Ui *ui) {
    ui->scroll.offset = 0.0F;
    ui->scroll.goal = 0.0F;
}
