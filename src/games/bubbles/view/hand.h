// Turns gestures into commands: the cursor of the keys and the pad, and the pointer.

#ifndef BOARDWALK_GAMES_BUBBLES_VIEW_HAND_H
#define BOARDWALK_GAMES_BUBBLES_VIEW_HAND_H

#include "../rules/play.h"

#include "boardwalk/games/play_style.h"

typedef struct Hand {
    Cell cursor; // It is shown on the nearest bubble.
    Cell hovered;
    BubblesCommand move; // After REPLY_MOVE.
} Hand;

Hand hand_begin(const BubblesState *state);

// Anything but the hint.
Reply hand_take(Hand *hand, const ViewContext *context, Viewport viewport, UiInput input);

// NO_CELL on an empty board.
Cell hand_cursor(const Hand *hand, const BubblesState *state);

bool hand_pops_at_once(const ViewContext *context);

#endif
