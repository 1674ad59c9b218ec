// Picture Slide's state, commands and events.

#ifndef BOARDWALK_GAMES_SLIDE_RULES_STATE_H
#define BOARDWALK_GAMES_SLIDE_RULES_STATE_H

#include "tile_line.h"

#include "boardwalk/sim/rules.h"
#include "boardwalk/sim/undo_stack.h"

enum {
    SLIDE_MIN_SIDE = 3,
    SLIDE_MAX_SIDE = 6,
    SLIDE_MAX_CELLS = SLIDE_MAX_SIDE * SLIDE_MAX_SIDE,
    SLIDE_PICTURE_COUNT = 3,
    SLIDE_MAX_COUNT = 1000000000,
    SLIDE_ENDING_TICKS = 9 * TICKS_PER_SECOND / 4,
};

typedef enum SlideStage {
    SLIDE_NOT_STARTED, // Until play first starts.
    SLIDE_PREVIEW,     // The whole picture, which waits for a press.
    SLIDE_SLIDING,
    SLIDE_ENDING, // Solved, and left in view for a moment.
    SLIDE_OVER,
} SlideStage;

extern const char *const SLIDE_STAGE_NAMES[];

typedef struct SlideState {
    SlideStage stage;
    int32_t picture; // Of those that are built in. A custom picture replaces it.
    Board initial;
    Board board;
    int32_t moves; // Of one tile by one cell, less those that were undone.
    int32_t sliding_ticks;
    int32_t ending_ticks;
    int32_t par; // The fewest moves that solve `initial`, or 0 if that is not known.
    bool assisted;
    UndoStack undo;
} SlideState;

typedef enum SlideCommandKind {
    SLIDE_WAIT,
    SLIDE_SCATTER,
    SLIDE_PUSH, // The line that starts at the cell.
    SLIDE_UNDO,
    SLIDE_REDO,
    SLIDE_HINT,        // Points at the cell.
    SLIDE_PUSH_HINTED, // As SLIDE_PUSH, but the solver chose the cell.
    SLIDE_SET_PAR,
    SLIDE_RETRY,
    SLIDE_COMMAND_KIND_COUNT,
} SlideCommandKind;

typedef struct SlideCommand {
    bool is_tick;
    SlideCommandKind kind;
    int32_t cell;
    int32_t par;
} SlideCommand;

typedef enum SlideEventKind {
    SLIDE_EVENT_NONE,
    SLIDE_EVENT_SCATTERED,
    SLIDE_EVENT_PUSHED,
    SLIDE_EVENT_UNDONE,
    SLIDE_EVENT_BLOCKED,
    SLIDE_EVENT_HINTED,
    SLIDE_EVENT_PAR_SET,
    SLIDE_EVENT_RETRIED,
    SLIDE_EVENT_KIND_COUNT,
} SlideEventKind;

// A step has at most one.
typedef struct SlideEvent {
    SlideEventKind kind;
    int32_t cell;   // That was hinted at, or that could not move.
    TileLine line;  // That moved.
    bool ended_row; // One more of the rows from the top is now complete.
} SlideEvent;

static inline bool slide_is_scattered(const SlideState *state) {
    return state->stage >= SLIDE_SLIDING;
}

static inline bool slide_is_solved(const SlideState *state) {
    return state->stage >= SLIDE_ENDING;
}

// For the Rules table. A command that makes no sense at this stage only lets its time pass.
void slide_apply(const void *content, void *state, const void *given, void *event, void *scratch);

// For the Rules table: `saved` is a SlideState.
void slide_state_sync(Archive *archive, const void *content, void *saved);

// The tiles as a list, row by row. A reader refuses a board that cannot be solved.
void slide_tiles_sync(Archive *archive, const char *name, int32_t side, Board *board);

#endif
