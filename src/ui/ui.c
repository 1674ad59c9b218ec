#include "boardwalk/ui/ui.h"

#define EASE_SECONDS 0.1F
#define SCROLL_BAR_WIDTH 6.0F
#define SWIPE 48.0F

static void follow(Ui *ui, float *value, float goal) {
    const float step = ui->laid_out ? ui->seconds / EASE_SECONDS : 1.0F;
    *value = glm_clamp(goal, *value - step, *value + step);
    ui->moving |= *value != goal;
}

void ui_lock(Ui *ui, bool locked) {
    follow(ui, &ui->lock_fade, locked ? 1.0F : 0.0F);
    ui->moving |= locked;
}

ItemState ui_item(Ui *ui, Rect rect, WidgetRole role, const char *label) {
    const bool fits = ui->item_count < UI_MAX_ITEMS;
    const bool focused = fits && ui->item_count == ui->focus;
    ui->last_item = ui->item_count;
    ui->item_count += fits;
    UiItem *item = &ui->items[ui->last_item];
    item->rect = rect;
    item->role = role;
    item->scrolls = ui->scroll.open;
    follow(ui, &item->highlight, focused ? 1.0F : 0.0F);
    ui->widget = widget_list_add(&ui->canvas->widgets, role, rect, label);
    ui->widget->focused = focused;
    ui->widget->offscreen =
        !rect_contains(item->scrolls ? ui->scroll.view : viewport_rect(ui->canvas->viewport),
                       middle_of(rect).x, middle_of(rect).y);
    return (ItemState){focused, item->highlight, focused && ui->drag == DRAG_ITEM,
                       focused ? ui->interaction : (Interaction){0}};
}

void ui_default_focus(Ui *ui) {
    if (!ui->laid_out) {
        ui->items[ui->focus].highlight = 0.0F;
        ui->focus = ui->item_count;
    }
}

void ui_hint(Ui *ui, const char *hint) {
    if (ui->focus == ui->last_item) {
        ui->hint = hint;
    }
}

float ui_ease(Ui *ui, float goal) {
    if (ui->last_item == UI_MAX_ITEMS) {
        return goal;
    }
    float *eased = &ui->items[ui->last_item].eased;
    follow(ui, eased, goal);
    return *eased;
}

float ui_intro_progress(Ui *ui, float seconds) {
    ui->moving |= ui->age_seconds < seconds;
    return fminf(ui->age_seconds / seconds, 1.0F);
}

int32_t ui_scroll_across(const Ui *ui) {
    const UiInput input = ui->input;
    const float swiped = input.kind == UI_INPUT_POINTER_UP ? ui->drag_start.x - input.x : 0.0F;
    const float scrolled = input.kind == UI_INPUT_SCROLL ? input.y : 0.0F;
    return (swiped > SWIPE || scrolled > 0.0F) - (swiped < -SWIPE || scrolled < 0.0F);
}

void ui_scroll_begin(Ui *ui, Rect view) {
    // After a change of size, the item in focus is scrolled into view again.
    ui->scroll.resized |= view.height != ui->scroll.view.height && !ui->scroll.starts_at_top;
    ui->scroll.view = view;
    ui->scroll.content_height = 0.0F;
    ui->scroll.open = true;
    ui->canvas->is_scrolling = true;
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
    const Rect track = {view.x + view.width + (SCROLL_BAR_MARGIN - SCROLL_BAR_WIDTH) / 2 - 2.0F,
                        view.y, SCROLL_BAR_WIDTH, view.height};
    const float scale = view.height / scroll->content_height;
    canvas_fill(canvas, track, track.width, color_fade(COLOR_CANVAS, 0.1F));
    canvas_plate(
        canvas, (Rect){track.x, track.y + scroll->offset * scale, track.width, view.height * scale},
        track.width, COLOR_BULB, COLOR_BRASS);
}

void ui_scroll_end(Ui *ui) {
    Scroll *scroll = &ui->scroll;
    scroll->max_offset = fmaxf(scroll->content_height - scroll->view.height, 0.0F);
    scroll->open = false;
    ui->canvas->is_scrolling = false;
    scroll->goal = fminf(scroll->goal, scroll->max_offset);
    ui->moving |= scroll->goal != scroll->offset;
    if (scroll->max_offset > 0.0F) {
        triangles_trim(&ui->canvas->triangles, scroll->first_corner, scroll->view.y,
                       scroll->view.y + scroll->view.height);
        draw_scroll_bar(ui->canvas, scroll);
    }
}

void ui_scroll_reset(Ui *ui) {
    ui->scroll.offset = 0.0F;
    ui->scroll.goal = 0.0F;
}
