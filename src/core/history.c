#include "boardwalk/core/history.h"

#include <string.h>

void history_record(History *history, uint8_t move) {
    if (history_can_redo(history) && history->moves[history->done] == move) {
        history->done++;
        return;
    }
    if (history->done == HISTORY_LIMIT) {
        memmove(history->moves, history->moves + 1, (size_t)--history->done);
    }
    history->moves[history->done++] = move;
    history->count = history->done;
}

bool history_can_undo(const History *history) {
    return history->done > 0;
}

bool history_can_redo(const History *history) {
    return history->done < history->count;
}

uint8_t history_undo(History *history) {
    if (!history_can_undo(history)) {
        fatal("there is no move to undo");
    }
    return history->moves[--history->done];
}

uint8_t history_redo(History *history) {
    if (!history_can_redo(history)) {
        fatal("there is no move to redo");
    }
    return history->moves[history->done++];
}

void history_sync(Archive *archive, History *history) {
    archive_open(archive, "history");
    archive_int(archive, "count", &history->count, 0, HISTORY_LIMIT);
    archive_int(archive, "done", &history->done, 0, history->count);
    archive_bytes(archive, "moves", history->moves, (size_t)history->count);
    archive_close(archive);
}
