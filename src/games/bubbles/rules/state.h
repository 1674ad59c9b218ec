// A game of Bubble Breaker. Only the setup and the moves are saved: the board follows from them.

#ifndef BOARDWALK_GAMES_BUBBLES_RULES_STATE_H
#define BOARDWALK_GAMES_BUBBLES_RULES_STATE_H

#include "generator.h"

#include "boardwalk/sim/undo_stack.h"

enum {
    BUBBLES_NO_PAR = -1,
    BUBBLES_MAX_SCORE = STOCK_MAX_BUBBLES * STOCK_MAX_BUBBLES,
    // The board stays in view for this long after the last move.
    BUBBLES_ENDING_TICKS = 3 * TICKS_PER_SECOND / 2,
};

typedef struct BubblesState {
    GameSetup setup;
    Stock stock;
    MoveList solution; // From the generator.
    Board board;
    UndoStack undo;
    RunStage stage;
    int32_t ending_ticks; // Since the last group was popped.
    Cell chosen;          // A cell of the chosen group, or NO_CELL.
    bool chosen_by_hint;
    bool hinted; // At any time in this game.
    int32_t par;
} BubblesState;

// For the Rules table: `saved` is a BubblesState.
void bubbles_state_sync(Archive *archive, const void *content, void *saved);

// The moves made so far, less those that were undone.
MoveList bubbles_state_played(const BubblesState *state);

#endif
