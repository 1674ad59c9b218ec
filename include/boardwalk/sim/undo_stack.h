// A puzzle's moves, for undo and redo. It is part of the state, so it is saved and replayed with
// the rest. What a move's byte means is up to the game.

#ifndef BOARDWALK_SIM_UNDO_STACK_H
#define BOARDWALK_SIM_UNDO_STACK_H

#include "boardwalk/sim/archive.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    UNDO_LIMIT = 1 << 16, // Eighteen hours, at a move a second.
};

// Zeroed is empty.
typedef struct UndoStack {
    int32_t done;  // How many moves have not been undone.
    int32_t count; // With those that can be redone.
    uint8_t moves[UNDO_LIMIT];
} UndoStack;

// Drops what could be redone, unless it begins with this very move. A full stack forgets its
// oldest move to make room.
void undo_stack_record(UndoStack *undo, uint8_t move);

bool undo_stack_can_undo(const UndoStack *undo);
bool undo_stack_can_redo(const UndoStack *undo);

// Each returns the move, of which there must be one.
uint8_t undo_stack_undo(UndoStack *undo);
uint8_t undo_stack_redo(UndoStack *undo);

// The game must still check that a move which was read can be made.
void undo_stack_sync(Archive *archive, UndoStack *undo);

#endif
