#include "hand.h"

#include "lattice.h"

#include "boardwalk/ui/toolbar.h"

Hand hand_begin(const BubblesState *state) {
    const Cell middle = cell_at(state->stock.width / 2, state->stock.height / 2);
    return (Hand){.cursor = state->chosen != NO_CELL ? state->chosen : middle};
}

// Bubbles settle down and to the right, so that is where to look.
Cell hand_cursor(const Hand *hand, const BubblesState *state) {
    const Bubble *cells = state->board.cells;
    int32_t column = cell_column(hand->cursor);
    int32_t row = cell_row(hand->cursor);
    while (column < state->stock.width - 1 && cells[cell_at(column, 0)] == 0) {
        column++;
    }
    while (row >= 0 && cells[cell_at(column, row)] == 0) {
        row--;
    }
    return row >= 0 ? cell_at(column, row) : NO_CELL;
}

bool hand_pops_at_once(const ViewContext *context) {
    return context->device == DEVICE_MOUSE && context->settings->puzzles.one_click;
}

static Reply order(Hand *hand, BubblesCommandKind kind, Cell cell) {
    hand->move = (BubblesCommand){.kind = kind, .cell = cell};
    return REPLY_MOVE;
}

static bool is_chosen(const BubblesState *state, Cell cell) {
    Group group;
    return board_group(&state->board, state->chosen, &group) && group_holds(&group, cell);
}

static Reply cancel(Hand *hand, const BubblesState *state) {
    return state->chosen != NO_CELL ? order(hand, BUBBLES_CHOOSE, NO_CELL) : REPLY_NONE;
}

static Reply press(Hand *hand, const ViewContext *context, Cell cell) {
    const BubblesState *state = context->run->state;
    if (state->board.cells[cell] == 0) {
        return cancel(hand, state);
    }
    const bool pops = hand_pops_at_once(context) || is_chosen(state, cell);
    hand->cursor = cell;
    return order(hand, pops ? BUBBLES_POP : BUBBLES_CHOOSE, cell);
}

// Going sideways it keeps its height, over any short column on the way.
static Reply step(Hand *hand, const BubblesState *state, int32_t across, int32_t up) {
    const Cell shown = hand_cursor(hand, state);
    if (shown == NO_CELL) {
        return REPLY_NONE;
    }
    const int32_t column = cell_column(shown) + across;
    const int32_t row = up != 0 ? cell_row(shown) + up : cell_row(hand->cursor);
    if (column >= 0 && column < state->stock.width && row >= 0 && row < state->stock.height) {
        hand->cursor = cell_at(column, row);
    }
    const bool has_left = state->chosen != NO_CELL && !is_chosen(state, hand_cursor(hand, state));
    return has_left ? cancel(hand, state) : REPLY_REDRAW;
}

static Reply point_at(Hand *hand, const ViewContext *context, Viewport viewport, UiInput input) {
    const BubblesState *state = context->run->state;
    const Lattice lattice = lattice_lay_out(&state->stock, viewport, TOOLBAR_ROOM);
    const Cell before = hand->hovered;
    hand->hovered = lattice_cell_under(&lattice, point(input.x, input.y));
    if (input.kind == UI_INPUT_POINTER_DOWN) {
        return press(hand, context, hand->hovered);
    }
    return hand->hovered != before ? REPLY_REDRAW : REPLY_NONE;
}

static Reply use_tool(Hand *hand, Action action) {
    switch (action) {
    case ACTION_UNDO:
        return order(hand, BUBBLES_UNDO, NO_CELL);
    case ACTION_REDO:
        return order(hand, BUBBLES_REDO, NO_CELL);
    case ACTION_RETRY:
        return order(hand, BUBBLES_RETRY, NO_CELL);
    default:
        return REPLY_NONE;
    }
}

Reply hand_take(Hand *hand, const ViewContext *context, Viewport viewport, UiInput input) {
    const BubblesState *state = context->run->state;
    switch (input.kind) {
    case UI_INPUT_UP:
        return step(hand, state, 0, 1);
    case UI_INPUT_DOWN:
        return step(hand, state, 0, -1);
    case UI_INPUT_LEFT:
        return step(hand, state, -1, 0);
    case UI_INPUT_RIGHT:
        return step(hand, state, 1, 0);
    case UI_INPUT_ACCEPT:
        return press(hand, context, hand_cursor(hand, state));
    case UI_INPUT_BACK:
        return cancel(hand, state);
    case UI_INPUT_POINTER_DOWN:
    case UI_INPUT_POINTER_MOVE:
        return point_at(hand, context, viewport, input);
    case UI_INPUT_TOOL:
        return use_tool(hand, (Action)input.code);
    default:
        return REPLY_NONE;
    }
}
