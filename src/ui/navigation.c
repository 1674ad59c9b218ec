#include "navigation.h"

#define WHEEL_STEP 64.0F
#define KEY_SCROLL 96.0F
// A press that moves farther than this becomes a drag.
#define DRAG_THRESHOLD 12.0F
// Enough to show the heading above an item, and that there is more beyond it.
#define REVEAL_MARGIN 48.0F

enum {
    NO_ITEM = -1,
};

// Returns whether the goal changed.
static bool scroll_to(Scroll *scroll, float goal) {
    const float before = scroll->goal;
    scroll->goal = glm_clamp(goal, 0.0F, scroll->max_offset);
    return scroll->goal != before;
}

// How much of the column lies past an item that way, if that is all text. Otherwise zero.
static float text_beyond(const Ui *ui, int32_t index, int32_t direction) {
    const Scroll *scroll = &ui->scroll;
    const Rect rect = ui->items[index].rect;
    for (int32_t i = index; i >= 0 && i < ui->item_count; i += direction) {
        if (ui->items[i].scrolls && ui->items[i].rect.y != rect.y) {
            return 0.0F;
        }
    }
    const float top = rect.y - scroll->view.y + scroll->offset;
    return direction < 0 ? top : scroll->content_height - top - rect.height;
}

void navigation_reveal_focus(Ui *ui) {
    const UiItem *item = &ui->items[ui->focus];
    Scroll *scroll = &ui->scroll;
    if (item->scrolls) {
        const float top = item->rect.y - scroll->view.y + scroll->offset;
        const float spare = fmaxf(scroll->view.height - item->rect.height, 0.0F);
        const float margin = fminf(spare / 2, REVEAL_MARGIN);
        const float above = glm_clamp(text_beyond(ui, ui->focus, -1), margin, spare);
        const float below = glm_clamp(text_beyond(ui, ui->focus, 1), margin, spare);
        scroll_to(scroll, fminf(fmaxf(scroll->goal, top + below - spare), top - above));
    }
}

static int32_t neighbour(const Ui *ui, int32_t item, int32_t direction) {
    return (item + direction + ui->item_count) % ui->item_count;
}

static float distance_across(const Ui *ui, int32_t first, int32_t second) {
    const Rect from = ui->items[first].rect;
    const Rect to = ui->items[second].rect;
    return fabsf(from.x + from.width / 2 - to.x - to.width / 2);
}

// The nearest item in the next row; or simply the next item, if there is only one row.
static int32_t item_in_next_row(const Ui *ui, int32_t direction) {
    int32_t item = neighbour(ui, ui->focus, direction);
    while (item != ui->focus && ui->items[item].rect.y == ui->items[ui->focus].rect.y) {
        item = neighbour(ui, item, direction);
    }
    if (item == ui->focus) {
        return neighbour(ui, item, direction);
    }
    int32_t nearest = item;
    for (; ui->items[item].rect.y == ui->items[nearest].rect.y;
         item = neighbour(ui, item, direction)) {
        const float gain =
            distance_across(ui, nearest, ui->focus) - distance_across(ui, item, ui->focus);
        nearest = gain > 1.0F || (gain > -1.0F && item < nearest) ? item : nearest;
    }
    return nearest;
}

static void move_focus(Ui *ui, int32_t item) {
    ui->focus = item;
    ui->drag = DRAG_NONE;
    navigation_reveal_focus(ui);
}

// Whether the column has nothing but text, down to the foot of where it is scrolling to.
static bool shows_only_text(const Ui *ui) {
    const Scroll *scroll = &ui->scroll;
    const float foot = scroll->view.y + scroll->view.height + scroll->goal - scroll->offset;
    for (int32_t i = 0; i < ui->item_count; i++) {
        if (ui->items[i].scrolls && ui->items[i].rect.y < foot) {
            return false;
        }
    }
    return true;
}

// Whether more text lies that way than comes into view along with the items at its ends.
static bool has_unseen_text(const Ui *ui, int32_t direction) {
    const UiItem *item = &ui->items[ui->focus];
    return item->scrolls
               ? text_beyond(ui, ui->focus, direction) > ui->scroll.view.height - item->rect.height
               : shows_only_text(ui);
}

static void step_or_scroll(Ui *ui, int32_t next, int32_t direction) {
    if (!has_unseen_text(ui, direction) ||
        !scroll_to(&ui->scroll, ui->scroll.goal + (float)direction * KEY_SCROLL)) {
        move_focus(ui, next);
    }
}

static void step_vertically(Ui *ui, int32_t direction) {
    step_or_scroll(ui, item_in_next_row(ui, direction), direction);
}

// Scanning goes round and round, and so does a page of nothing but text.
static void scan(Ui *ui) {
    const int32_t next = neighbour(ui, ui->focus, 1);
    if (next == 0 && ui->scroll.goal >= ui->scroll.max_offset && !ui->items[0].scrolls) {
        ui->scroll.goal = 0.0F;
        move_focus(ui, next);
    } else if (next == 0 || (ui->items[next].scrolls && !ui->items[ui->focus].scrolls)) {
        step_or_scroll(ui, next, 1);
    } else {
        move_focus(ui, next);
    }
}

// Left and right change such an item's value, instead of moving the focus.
static bool is_adjustable(WidgetRole role) {
    return role == ROLE_TAB_BAR || role == ROLE_TOGGLE || role == ROLE_SLIDER ||
           role == ROLE_CHOICE;
}

static void step_across(Ui *ui, int32_t direction) {
    if (!is_adjustable(ui->items[ui->focus].role)) {
        move_focus(ui, neighbour(ui, ui->focus, direction));
    } else {
        ui->interaction.step = direction;
        navigation_reveal_focus(ui);
    }
}

static int32_t item_at(const Ui *ui, vec2s position) {
    const bool in_view = rect_contains(ui->scroll.view, position.x, position.y);
    // The last to be drawn is on top.
    for (int32_t i = ui->item_count - 1; i >= 0; i--) {
        if ((in_view || !ui->items[i].scrolls) &&
            rect_contains(ui->items[i].rect, position.x, position.y)) {
            return i;
        }
    }
    return rect_contains(ui->default_click_area, position.x, position.y) ? 0 : NO_ITEM;
}

static bool can_scroll_from(const Ui *ui, vec2s position) {
    return ui->scroll.max_offset > 0.0F && rect_contains(ui->scroll.view, position.x, position.y);
}

static void drag_to(Ui *ui, vec2s position) {
    Scroll *scroll = &ui->scroll;
    const vec2s moved = glms_vec2_sub(position, ui->drag_start);
    if ((ui->drag == DRAG_ITEM || ui->drag == DRAG_BLANK) &&
        glms_vec2_norm(moved) > DRAG_THRESHOLD) {
        if (fabsf(moved.y) > fabsf(moved.x) && can_scroll_from(ui, ui->drag_start)) {
            ui->drag = DRAG_CONTENT;
        } else if (ui->drag == DRAG_ITEM && ui->items[ui->focus].role == ROLE_SLIDER) {
            ui->drag = DRAG_SLIDER;
        } else if (is_adjustable(ui->items[ui->focus].role)) {
            // A swipe across a setting must not change it.
            ui->drag = DRAG_BLANK;
        }
    }

    if (ui->drag == DRAG_SLIDER) {
        ui->interaction =
            (Interaction){.by_pointer = true, .press_x = ui->drag_start.x, .x = position.x};
    } else if (ui->drag == DRAG_CONTENT) {
        scroll_to(scroll, ui->drag_start_offset - moved.y);
        scroll->offset = scroll->goal;
    } else if (ui->drag == DRAG_SCROLL_BAR) {
        const float share = (position.y - scroll->view.y) / scroll->view.height;
        scroll_to(scroll, share * scroll->content_height - scroll->view.height / 2);
    }
}

static void press_at(Ui *ui, vec2s position) {
    const Rect view = ui->scroll.view;
    const Rect bar = {view.x + view.width, view.y, SCROLL_BAR_MARGIN, view.height};
    const int32_t item = item_at(ui, position);
    ui->drag_start = position;
    ui->drag_start_offset = ui->scroll.offset;
    if (ui->scroll.max_offset > 0.0F && rect_contains(bar, position.x, position.y)) {
        ui->drag = DRAG_SCROLL_BAR;
        drag_to(ui, position);
    } else if (item != NO_ITEM) {
        ui->focus = item;
        ui->drag = DRAG_ITEM;
    } else {
        ui->drag = can_scroll_from(ui, position) ? DRAG_BLANK : DRAG_NONE;
    }
}

static void handle_pointer(Ui *ui, UiInputKind kind, vec2s position) {
    const int32_t item = item_at(ui, position);
    if (kind == UI_INPUT_POINTER_DOWN) {
        press_at(ui, position);
    } else if (kind == UI_INPUT_POINTER_UP) {
        if (ui->drag == DRAG_ITEM && item == ui->focus) {
            ui->interaction = (Interaction){
                .chosen = true, .by_pointer = true, .press_x = ui->drag_start.x, .x = position.x};
        }
        ui->drag = DRAG_NONE;
    } else if (ui->drag != DRAG_NONE) {
        drag_to(ui, position);
    } else if (item != NO_ITEM) {
        ui->focus = item;
    }
}

void navigation_apply(Ui *ui, UiInput input) {
    if (ui->item_count == 0) {
        return;
    }
    switch (input.kind) {
    case UI_INPUT_UP:
    case UI_INPUT_DOWN:
        step_vertically(ui, input.kind == UI_INPUT_DOWN ? 1 : -1);
        break;
    case UI_INPUT_LEFT:
    case UI_INPUT_RIGHT:
        step_across(ui, input.kind == UI_INPUT_RIGHT ? 1 : -1);
        break;
    case UI_INPUT_NEXT:
    case UI_INPUT_PREVIOUS:
        move_focus(ui, neighbour(ui, ui->focus, input.kind == UI_INPUT_NEXT ? 1 : -1));
        break;
    case UI_INPUT_SCAN:
        scan(ui);
        break;
    case UI_INPUT_ACCEPT:
        ui->interaction.chosen = true;
        navigation_reveal_focus(ui);
        break;
    case UI_INPUT_SCROLL:
        scroll_to(&ui->scroll, ui->scroll.goal + input.y * WHEEL_STEP);
        break;
    case UI_INPUT_POINTER_DOWN:
    case UI_INPUT_POINTER_MOVE:
    case UI_INPUT_POINTER_UP:
        handle_pointer(ui, input.kind, point(input.x, input.y));
        break;
    default:
        break;
    }
}
