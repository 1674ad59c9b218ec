// What the puzzles' controls and gauges have in common.

#ifndef BOARDWALK_GAMES_PUZZLE_H
#define BOARDWALK_GAMES_PUZZLE_H

#include "boardwalk/art/puzzle_frame.h"
#include "boardwalk/games/play_style.h"
#include "boardwalk/sim/heading.h"
#include "boardwalk/sim/undo_stack.h"

// HEADING_NONE for an input that is not a direction.
static inline Heading puzzle_heading(UiInput input) {
    static const Heading WAYS[] = {
        [UI_INPUT_UP] = HEADING_UP,
        [UI_INPUT_DOWN] = HEADING_DOWN,
        [UI_INPUT_LEFT] = HEADING_LEFT,
        [UI_INPUT_RIGHT] = HEADING_RIGHT,
    };
    return input.kind <= UI_INPUT_RIGHT ? WAYS[input.kind] : HEADING_NONE;
}

// Of Redo, or of any tool that takes moves back.
static inline ToolState puzzle_undo_state(const UndoStack *undo, Action action) {
    const bool can = action == ACTION_REDO ? undo_stack_can_redo(undo) : undo_stack_can_undo(undo);
    return can ? TOOL_READY : TOOL_DISABLED;
}

static inline Phrase puzzle_best_text(const ViewContext *context) {
    const Record *best = view_context_best(context);
    return best != NULL ? phrase_grouped(best->score) : phrase("–");
}

// In a race, the result to beat is the ghost's.
static inline Gauge puzzle_best_gauge(const ViewContext *context) {
    const Ghost *ghost = context->ghost;
    return ghost != NULL && ghost->has_result
               ? (Gauge){tr("GHOST"), phrase_grouped(ghost->result.score), 0.0F}
               : (Gauge){tr("BEST"), puzzle_best_text(context), 0.0F};
}

#endif
