#include "controls.h"

#include "layout.h"

#include "boardwalk/ui/toolbar.h"

static const BubblesCommandKind TOOL_COMMANDS[ACTION_COUNT] = {
    [ACTION_UNDO] = BUBBLES_UNDO, [ACTION_REDO] = BUBBLES_REDO, [ACTION_RETRY] = BUBBLES_RETRY};

BubblesControls bubbles_controls_begin(const BubblesState *state) {
    const Cell middle = cell_at(state->stock.width / 2, state->stock.height / 2);
    return (BubblesControls){.cursor = state->chosen != NO_CELL ? state->chosen : middle};
}

// Bubbles settle down and to the right, so that is where to look.
Cell bubbles_cursor(const BubblesControls *controls, const BubblesState *state) {
    const Bubble *cells = state->board.cells;
    int32_t column = cell_column(controls->cursor);
    int32_t row = cell_row(controls->cursor);
    while (column < state->stock.width - 1 && cells[cell_at(column, 0)] == 0) {
        column++;
    }
    while (row >= 0 && cells[cell_at(column, row)] == 0) {
        row--;
    }
    return row >= 0 ? cell_at(column, row) : NO_CELL;
}

bool bubbles_pop_at_once(const ViewContext *context) {
    return context->device == DEVICE_MOUSE && context->settings->puzzles.one_click;
}

static Reply make_move(BubblesControls *controls, BubblesCommandKind kind, Cell cell) {
    controls->move = (BubblesCommand){.kind = kind, .cell = cell};
    return REPLY_MOVE;
}

static bool is_chosen(const BubblesState *state, Cell cell) {
    Group group;
    return board_group(&state->board, state->chosen, &group) && group_holds(&group, cell);
}

static Reply cancel(BubblesControls *controls, const BubblesState *state) {
    return state->chosen != NO_CELL ? make_move(controls, BUBBLES_CHOOSE, NO_CELL) : REPLY_NONE;
}

static Reply press(BubblesControls *controls, const ViewContext *context, Cell cell) {
    const BubblesState *state = context->run->state;
    if (state->board.cells[cell] == 0) {
        return cancel(controls, state);
    }
    const bool pops = bubbles_pop_at_once(context) || is_chosen(state, cell);
    controls->cursor = cell;
    return make_move(controls, pops ? BUBBLES_POP : BUBBLES_CHOOSE, cell);
}

static Reply drop_choice_if_left(BubblesControls *controls, const BubblesState *state) {
    const bool has_left =
        state->chosen != NO_CELL && !is_chosen(state, bubbles_cursor(controls, state));
    return has_left ? cancel(controls, state) : REPLY_REDRAW;
}

// Sideways, the cursor keeps its row, even while it passes over a shorter column.
static Reply move_cursor(BubblesControls *controls, const BubblesState *state, Heading way) {
    const int32_t up = -heading_dy(way);
    const Cell shown = bubbles_cursor(controls, state);
    if (shown == NO_CELL) {
        return REPLY_NONE;
    }
    const int32_t column = cell_column(shown) + heading_dx(way);
    const int32_t row = up != 0 ? cell_row(shown) + up : cell_row(controls->cursor);
    if (column >= 0 && column < state->stock.width && row >= 0 && row < state->stock.height) {
        controls->cursor = cell_at(column, row);
    }
    return drop_choice_if_left(controls, state);
}

// To the next group that can pop, or the one before, from left to right and round again.
static Reply jump_to_group(BubblesControls *controls, const BubblesState *state, bool forward) {
    Cell moves[BOARD_MAX_BUBBLES];
    const int32_t count = board_moves(&state->board, moves);
    if (count == 0) {
        return REPLY_NONE;
    }
    Group group;
    board_group(&state->board, bubbles_cursor(controls, state), &group);
    const Cell from = group_move(&group);
    int32_t passed = 0;
    while (passed < count && (forward ? moves[passed] <= from : moves[passed] < from)) {
        passed++;
    }
    controls->cursor = moves[(forward ? passed : passed + count - 1) % count];
    return drop_choice_if_left(controls, state);
}

// Scanning has already shown the group and its worth, so one press pops it.
static Reply accept_press(BubblesControls *controls, const ViewContext *context, UiInput input) {
    return input.by_switch
               ? make_move(controls, BUBBLES_POP, (Cell)input.code)
               : press(controls, context, bubbles_cursor(controls, context->run->state));
}

static Reply point_at(BubblesControls *controls, const ViewContext *context, Viewport viewport,
                      UiInput input) {
    const BubblesState *state = context->run->state;
    const BoardLayout layout = layout_board(&state->stock, viewport, TOOLBAR_HEIGHT);
    const Cell before = controls->hovered;
    controls->hovered = layout_cell_under(&layout, point(input.x, input.y));
    if (input.kind == UI_INPUT_POINTER_DOWN) {
        return press(controls, context, controls->hovered);
    }
    return controls->hovered != before ? REPLY_REDRAW : REPLY_NONE;
}

Reply bubbles_controls_handle(BubblesControls *controls, const ViewContext *context,
                              Viewport viewport, UiInput input) {
    const BubblesState *state = context->run->state;
    if (puzzle_heading(input) != HEADING_NONE) {
        return move_cursor(controls, state, puzzle_heading(input));
    }
    switch (input.kind) {
    case UI_INPUT_NEXT:
    case UI_INPUT_PREVIOUS:
        return jump_to_group(controls, state, input.kind == UI_INPUT_NEXT);
    case UI_INPUT_ACCEPT:
        return accept_press(controls, context, input);
    case UI_INPUT_BACK:
        return cancel(controls, state);
    case UI_INPUT_POINTER_DOWN:
    case UI_INPUT_POINTER_MOVE:
        return point_at(controls, context, viewport, input);
    case UI_INPUT_TOOL:
        return make_move(controls, TOOL_COMMANDS[input.code], NO_CELL);
    default:
        return REPLY_NONE;
    }
}
