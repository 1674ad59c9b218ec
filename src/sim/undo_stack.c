#include "boardwalk/sim/undo_stack.h"

#include <string.h>

void undo_stack_record(UndoStack *undo, uint8_t move) {
    if (undo_stack_can_redo(undo) && undo->moves[undo->done] == move) {
        undo->done++;
        return;
    }
    if (undo->done == UNDO_LIMIT) {
        memmove(undo->moves, undo->moves + 1, (size_t)--undo->done);
    }
    undo->moves[undo->done++] = move;
    undo->count = undo->done;
}

bool undo_stack_can_undo(const UndoStack *undo) {
    return undo->done > 0;
}

bool undo_stack_can_redo(const UndoStack *undo) {
    return undo->done < undo->count;
}

uint8_t undo_stack_undo(UndoStack *undo) {
    if (!undo_stack_can_undo(undo)) {
        fatal("there is no move to undo");
    }
    return undo->moves[--undo->done];
}

uint8_t undo_stack_redo(UndoStack *undo) {
    if (!undo_stack_can_redo(undo)) {
        fatal("there is no move to redo");
    }
    return undo->moves[undo->done++];
}

void undo_stack_sync(Archive *archive, UndoStack *undo) {
    archive_open(archive, "history");
    archive_int(archive, "count", &undo->count, 0, UNDO_LIMIT);
    archive_int(archive, "done", &undo->done, 0, undo->count);
    archive_bytes(archive, "moves", undo->moves, (size_t)undo->count);
    archive_close(archive);
}
