// A puzzle's moves, for undo and redo. It is part of the state, so it is saved and replayed with
// the rest. What a move's byte means is up to the game.

#ifndef BOARDWALK_CORE_HISTORY_H
#define BOARDWALK_CORE_HISTORY_H

#include "boardwalk/core/archive.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    HISTORY_LIMIT = 1 << 16, // Eighteen hours, at a move a second.
};

// Zeroed is empty.
typedef struct History {
    int32_t done;  // The moves that stand.
    int32_t count; // With those that can be redone.
    uint8_t moves[HISTORY_LIMIT];
} History;

// Drops what could be redone, unless it begins with this very move. A full history forgets its
// oldest move to make room.
void history_record(History *history, uint8_t move);

bool history_can_undo(const History *history);
bool history_can_redo(const History *history);

// Each returns the move, of which there must be one.
uint8_t history_undo(History *history);
uint8_t history_redo(History *history);

// The game must still check that a move which was read can be made.
void history_sync(Archive *archive, History *history);

#endif
