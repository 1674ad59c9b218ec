// A game of Bubble Breaker. Only the deal and the moves are saved: the board follows from them.

#ifndef BOARDWALK_GAMES_BUBBLES_RULES_STATE_H
#define BOARDWALK_GAMES_BUBBLES_RULES_STATE_H

#include "generator.h"

#include "boardwalk/sim/undo_stack.h"

enum {
    BUBBLES_NO_PAR = -1,
    BUBBLES_MAX_SCORE = STOCK_MAX_BUBBLES * STOCK_MAX_BUBBLES,
    // The last move is watched for this long before the game is over.
    BUBBLES_ENDING_TICKS = 3 * TICKS_PER_SECOND / 2,
};

typedef struct BubblesState {
    GameSetup setup;
    Stock stock;
    MoveList solution;
    Board board;
    UndoStack undo;
    RunStage stage;
    int32_t ending_ticks; // Since the last group was popped.
    Cell chosen;          // In the group that is lit, if one is.
    bool chosen_by_hint;
    bool hinted; // At any time in this game.
    int32_t par;
} BubblesState;

// Sets up a zeroed state.
void bubbles_state_begin(BubblesState *state, GameSetup setup);
void bubbles_state_sync(Archive *archive, BubblesState *state);

// The moves that stand.
MoveList bubbles_state_played(const BubblesState *state);

#endif
