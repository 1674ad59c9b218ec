// Turns input into commands, through a cursor for the keys and the pad, or the pointer.

#ifndef BOARDWALK_GAMES_BUBBLES_VIEW_CONTROLS_H
#define BOARDWALK_GAMES_BUBBLES_VIEW_CONTROLS_H

#include "../rules/play.h"

#include "boardwalk/games/puzzle.h"

typedef struct BubblesControls {
    Cell cursor; // May be empty: see bubbles_cursor().
    Cell hovered;
    BubblesCommand move; // After REPLY_MOVE.
} BubblesControls;

BubblesControls bubbles_controls_begin(const BubblesState *state);

// Handles any input but the Hint tool.
Reply bubbles_controls_handle(BubblesControls *controls, const ViewContext *context,
                              Viewport viewport, UiInput input);

// The bubble that the cursor is shown on. NO_CELL on an empty board.
Cell bubbles_cursor(const BubblesControls *controls, const BubblesState *state);

bool bubbles_pop_at_once(const ViewContext *context);

#endif
