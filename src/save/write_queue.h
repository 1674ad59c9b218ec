// Files that wait to be written or removed. A write that fails stays queued for the next attempt.
#ifndef BOARDWALK_SAVE_WRITE_QUEUE_H
#define BOARDWALK_SAVE_WRITE_QUEUE_H

#include "boardwalk/platform/files.h"

typedef struct PendingWrite {
    Path path;
    Bytes contents; // Empty to remove the file.
} PendingWrite;

// Zeroed is empty.
typedef struct WriteQueue {
    PendingWrite *writes;
    size_t count;
    size_t capacity;
} WriteQueue;

void write_queue_free(WriteQueue *queue);

// Replaces any earlier write to the same file. Empty contents remove the file.
void write_queue_add(WriteQueue *queue, Path path, const Bytes *contents);

// Moves all of `other` into `queue`.
void write_queue_take(WriteQueue *queue, WriteQueue *other);

// Makes every write that it can, and keeps the rest for the next call.
bool write_queue_flush(WriteQueue *queue, Error *error);

#endif
