#include "controls.h"

#include "../rules/solver/solver.h"

enum {
    SHOWN_MOVE_TICKS = TICKS_PER_SECOND / 5,
};

static Reply wish(SlideControls *controls, SlideVerb verb, int32_t cell) {
    controls->wish = (SlideCommand){.verb = verb, .cell = cell};
    return REPLY_MOVE;
}

static ToolState ready_if(bool condition) {
    return condition ? TOOL_READY : TOOL_DISABLED;
}

ToolState slide_controls_tool(const SlideControls *controls, const SlideState *state,
                              Action action) {
    if (state->stage != SLIDE_SLIDING) {
        return TOOL_DISABLED;
    }
    switch (action) {
    case ACTION_UNDO:
        return ready_if(undo_stack_can_undo(&state->undo));
    case ACTION_REDO:
        return ready_if(undo_stack_can_redo(&state->undo));
    case ACTION_HINT:
        return controls->hinted.length > 0 ? TOOL_ON : TOOL_READY;
    case ACTION_SHOW:
        return controls->showing_how ? TOOL_ON : TOOL_READY;
    case ACTION_PEEK:
        return controls->peeking ? TOOL_ON : TOOL_READY;
    default:
        return TOOL_DISABLED;
    }
}

static Reply take_hint(SlideControls *controls, const Board *board) {
    return wish(controls, controls->hinted.length > 0 ? SLIDE_PUSH_HINTED : SLIDE_HINT,
                solver_hint(board));
}

static Reply use_tool(SlideControls *controls, const Board *board, Action action) {
    switch (action) {
    case ACTION_UNDO:
        return wish(controls, SLIDE_UNDO, BOARD_NO_CELL);
    case ACTION_REDO:
        return wish(controls, SLIDE_REDO, BOARD_NO_CELL);
    case ACTION_HINT:
        return take_hint(controls, board);
    case ACTION_SHOW:
        *controls = (SlideControls){.showing_how = true};
        return REPLY_REDRAW;
    default:
        return REPLY_REDRAW;
    }
}

static Reply press_tile(SlideControls *controls, const Board *board, Grid grid, vec2s pointer) {
    const int32_t cell = grid_cell_under(grid, pointer);
    controls->drag = (TileDrag){.line = line_from(board, cell), .pressed_at = pointer};
    const bool is_stuck =
        cell != BOARD_NO_CELL && cell != board->gap && !drag_is_on(&controls->drag);
    return is_stuck ? wish(controls, SLIDE_PUSH, cell) : REPLY_REDRAW;
}

static Reply push_towards(SlideControls *controls, const Board *board, Heading way) {
    return wish(controls, SLIDE_PUSH, line_start(board, (TileLine){way, 1}));
}

static Reply press(SlideControls *controls, const Board *board, Grid grid, UiInput input) {
    static const Heading WAYS[] = {
        [UI_INPUT_UP] = HEADING_UP,
        [UI_INPUT_DOWN] = HEADING_DOWN,
        [UI_INPUT_LEFT] = HEADING_LEFT,
        [UI_INPUT_RIGHT] = HEADING_RIGHT,
    };
    const bool was_peeking = controls->peeking;
    controls->peeking = !was_peeking && input.kind == UI_INPUT_TOOL && input.code == ACTION_PEEK;
    controls->drag = (TileDrag){0};
    if (input.kind >= UI_INPUT_UP && input.kind <= UI_INPUT_RIGHT) {
        return push_towards(controls, board, WAYS[input.kind]);
    }
    if (input.kind == UI_INPUT_TOOL) {
        return use_tool(controls, board, (Action)input.code);
    }
    // A press on the picture was not aimed at the tile that lies under it.
    if (input.kind == UI_INPUT_POINTER_DOWN && !was_peeking) {
        return press_tile(controls, board, grid, point(input.x, input.y));
    }
    if (input.kind == UI_INPUT_ACCEPT && !was_peeking && controls->hinted.length > 0) {
        return take_hint(controls, board);
    }
    if (input.kind == UI_INPUT_BACK) {
        controls->hinted = (TileLine){0};
    }
    return REPLY_REDRAW;
}

static Reply drag_on(SlideControls *controls, const Board *board, Grid grid, UiInput input) {
    drag_follow(&controls->drag, grid, point(input.x, input.y));
    if (input.kind == UI_INPUT_POINTER_MOVE) {
        return REPLY_REDRAW;
    }
    const TileDrag ended = controls->drag;
    controls->drag = (TileDrag){0};
    controls->hovered = (TileLine){0};
    return drag_settles(&ended) ? wish(controls, SLIDE_PUSH, line_start(board, ended.line))
                                : REPLY_REDRAW;
}

static Reply hover(SlideControls *controls, const Board *board, int32_t cell) {
    const TileLine before = controls->hovered;
    controls->hovered = line_from(board, cell);
    const bool same =
        controls->hovered.way == before.way && controls->hovered.length == before.length;
    return same ? REPLY_NONE : REPLY_REDRAW;
}

Reply slide_controls_handle(SlideControls *controls, const SlideState *state, Grid grid,
                            Device device, UiInput input) {
    const Board *board = &state->board;
    const bool is_press = input.kind != UI_INPUT_POINTER_MOVE && input.kind != UI_INPUT_POINTER_UP;
    if (state->stage != SLIDE_SLIDING) {
        return is_press && !slide_is_scattered(state) ? wish(controls, SLIDE_SCATTER, BOARD_NO_CELL)
                                                      : REPLY_NONE;
    }
    if (controls->showing_how) {
        controls->showing_how = !is_press;
        return is_press ? REPLY_REDRAW : REPLY_NONE;
    }
    if (is_press) {
        return press(controls, board, grid, input);
    }
    if (drag_is_on(&controls->drag)) {
        return drag_on(controls, board, grid, input);
    }
    const bool hovers = device == DEVICE_MOUSE && input.kind == UI_INPUT_POINTER_MOVE;
    return hover(controls, board,
                 hovers ? grid_cell_under(grid, point(input.x, input.y)) : BOARD_NO_CELL);
}

static SlideCommand next_tick(SlideControls *controls, const Board *board) {
    if (!controls->showing_how || controls->ticks_to_wait-- > 0) {
        return (SlideCommand){.is_tick = true};
    }
    controls->ticks_to_wait = SHOWN_MOVE_TICKS - 1;
    return (SlideCommand){.is_tick = true, .verb = SLIDE_PUSH_HINTED, .cell = solver_hint(board)};
}

SlideCommand slide_controls_command(SlideControls *controls, const SlideState *state, Step step) {
    switch (step) {
    case STEP_TICK:
        return next_tick(controls, &state->board);
    case STEP_MOVE:
        return controls->wish;
    case STEP_UNDO:
        return (SlideCommand){.verb = SLIDE_UNDO};
    case STEP_RETRY:
        return (SlideCommand){.verb = SLIDE_RETRY};
    default:
        *controls = (SlideControls){.hinted = controls->hinted};
        return (SlideCommand){.verb = SLIDE_WAIT};
    }
}

void slide_controls_react(SlideControls *controls, const SlideState *state,
                          const SlideEvent *event) {
    // Someone who lets a hint make its move gets the next one unasked.
    const bool hints_go_on = controls->wish.verb == SLIDE_PUSH_HINTED;
    controls->wish = (SlideCommand){0};
    if (state->stage != SLIDE_SLIDING) {
        *controls = (SlideControls){0};
    } else if (event->kind == SLIDE_EVENT_HINTED) {
        controls->hinted = line_from(&state->board, event->cell);
    } else if (event->line.length > 0) {
        controls->hovered = (TileLine){0};
        controls->hinted =
            line_from(&state->board, hints_go_on ? solver_hint(&state->board) : BOARD_NO_CELL);
    }
}
