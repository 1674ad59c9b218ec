// How a game is played: what input it takes, how that becomes commands, and how it starts.
#ifndef BOARDWALK_GAMES_PLAY_STYLE_H
#define BOARDWALK_GAMES_PLAY_STYLE_H

#include "boardwalk/canvas/canvas.h"
#include "boardwalk/games/view_context.h"
#include "boardwalk/input/actions.h"
#include "boardwalk/input/ui_input.h"

// Why the session asks for a command.
typedef enum Step {
    STEP_TICK,
    STEP_HALT, // Play is stopping: pass on any pending input, without letting time pass.
    STEP_RETRY,
    STEP_MOVE, // A puzzle has just answered REPLY_MOVE. No time passes.
    STEP_UNDO, // From the card of a run that is over, which must then be live again.
} Step;

typedef enum Reply {
    REPLY_NONE,
    REPLY_REDRAW,
    REPLY_MOVE, // `command` is called next, with STEP_MOVE.
} Reply;

// A button of a puzzle's toolbar. The shell itself carries out ACTION_NEW_GAME.
typedef struct Tool {
    Action action;
    const char *label; // A message.
} Tool;

typedef enum ToolState {
    TOOL_DISABLED,
    TOOL_READY,
    TOOL_ON,
} ToolState;

// A slow search that runs as a job during play, on a thread or in slices of frames. It stops
// between two steps whenever play does, and goes on from there when it is next planned.
typedef struct BackgroundSearch {
    // Returns whether there is work, after copying all that it needs to a part of the view that
    // belongs to `step` until the job ends.
    bool (*plan)(void *view, const Run *run);
    // Does about a millisecond of work, counted in nodes and never by a clock. Returns whether the
    // search is done.
    bool (*step)(void *view);
    // Whether the run has moved on, so that the result would be of no use. A step may be running.
    bool (*is_stale)(const void *view, const Run *run);
    // Takes the result of a search that is done and not stale. A frame follows, and soon a tick.
    void (*finish)(void *view, const Run *run);
} BackgroundSearch;

// Where a puzzle's speech goes. The text is translated, and may be empty.
typedef struct Speaker {
    void (*say)(void *listener, const char *text);
    void *listener;
} Speaker;

static inline void speaker_say(Speaker speaker, const char *text) {
    speaker.say(speaker.listener, text);
}

enum {
    PUZZLE_MAX_MOVES = 128,
};

// Something that one switch can do on the board.
typedef struct PuzzleMove {
    int32_t cell;   // In the game's own numbering.
    int32_t column; // From 0. A long list is scanned by these, and must be in their order.
    bool is_hinted;
} PuzzleMove;

typedef struct PuzzleMoves {
    PuzzleMove list[PUZZLE_MAX_MOVES];
    int32_t count;
} PuzzleMoves;

// For a game that is played by moves. It still gets every tick, but while `draw` reports nothing
// moving they come in bursts, up to a second late.
typedef struct PuzzleStyle {
    const Tool *tools; // Ends with one that has no label.
    bool shows_clock;  // It is then drawn at each second of Run.played_ticks.
    // Of any of `tools` but ACTION_NEW_GAME.
    ToolState (*tool_state)(const void *view, const Run *run, Action action);
    // A direction, next, previous, accept, back, the pointer, or a tool that is not disabled. An
    // accept that is `by_switch` makes the PuzzleMove whose cell is its code.
    Reply (*handle)(void *view, const ViewContext *context, Viewport viewport, UiInput input);
    const BackgroundSearch *search;

    // Once a frame while anyone listens. Says what has changed since the previous call; or, if it
    // `starts_over`, the whole board and how to play it.
    void (*narrate)(void *view, const ViewContext *context, bool starts_over, Speaker speaker);

    // These three are for one-switch scanning. The first adds to an empty list, which stays empty
    // once the game is decided. The last outlines moves, over the frame that `draw` has made.
    void (*list_moves)(const void *view, const Run *run, PuzzleMoves *moves);
    Phrase (*describe_move)(const void *view, const ViewContext *context, PuzzleMove move);
    void (*draw_moves)(const void *view, const ViewContext *context, Canvas *canvas,
                       const PuzzleMove *moves, int32_t count);
} PuzzleStyle;

typedef struct PlayStyle {
    Scheme scheme;
    const PuzzleStyle *puzzle; // For SCHEME_PUZZLE, which has no `steer`.
    bool restarts_at_once;     // Its runs are short, so a restart in the first minute never asks.
    bool skips_start_card;     // No clock runs against a new game, so it is played at once.

    // Once a frame of play. `tick_fraction` is that of the picture that the player was acting on.
    // A party that plays together has `actions` for each of its seats.
    void (*steer)(void *view, const Actions *actions, float tick_fraction);
    // Fills in a zeroed command.
    void (*command)(void *view, const Run *run, Step step, void *command);
    // Optional. Whether play will start against a clock, and so needs a countdown.
    bool (*is_timed)(const Run *run);
    // Optional. The assists that bear on this run, which is marked with any of them that is on. The
    // session slows the game, and the rest are for `steer` and `command`.
    AssistSet (*assists)(const Run *run);

    // Optional. Whether this run is so short that it may be left or restarted without a question.
    bool (*is_brief)(const Run *run);
    // Optional. Whether the player can walk in this level of a first-person game. By default, no.
    bool (*walks)(const Run *run);
    // Optional. Whether the present level may be played again. A puzzle's board always may.
    bool (*can_retry)(const Run *run);
} PlayStyle;

#endif
