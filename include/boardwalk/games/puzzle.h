// What the puzzles' controls, gauges and speech have in common.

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
               ? (Gauge){tr("GHOST"), .value = phrase_grouped(ghost->result.score)}
               : (Gauge){tr("BEST"), .value = puzzle_best_text(context)};
}

static inline bool puzzle_is_scanned(const ViewContext *context) {
    return context->settings->access.scanning != SWITCH_NONE && !context->watching;
}

// For a caption, in place of the advice for a device.
static inline const char *puzzle_scanning_advice(void) {
    return tr("Press your switch to choose what is lit");
}

// To a list that is spoken.
static inline void puzzle_list_item(Phrase *list, const char *item) {
    text_append(list->text, sizeof list->text, "%s%s", list->text[0] != '\0' ? ", " : "", item);
}

// `row` counts from 0 at the top.
static inline void puzzle_say_row(Speaker speaker, int32_t row, const Phrase *contents) {
    // Translators: spoken. The contents are a list of tiles or bubbles, from left to right.
    speaker_say(
        speaker,
        tr_format("Row {number}: {contents}", arg_int(row + 1), arg_text(contents->text)).text);
}

// A player with a switch finds it among the tools.
static inline void puzzle_say_how_to_repeat(const ViewContext *context, Speaker speaker) {
    if (!puzzle_is_scanned(context)) {
        speaker_say(speaker, context->device == DEVICE_PAD
                                 ? tr("Pressing the right stick reads the board again.")
                                 : tr("F1 reads the board again."));
    }
}

#endif
