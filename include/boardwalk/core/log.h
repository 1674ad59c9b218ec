// The commands of a run so far, each kept as its difference from the one before. The bytes are
// described in docs/replays.md.

#ifndef BOARDWALK_CORE_LOG_H
#define BOARDWALK_CORE_LOG_H

#include "boardwalk/core/archive.h"
#include "boardwalk/core/packer.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// In bytes: some 35 hours of aiming without a rest, in one run. Later commands are not kept.
#ifndef LOG_LIMIT
#define LOG_LIMIT (128 << 20)
#endif

// Identifies a log as it stood at some moment. Zeroed is that of an empty one.
typedef struct LogMark {
    int32_t size;
    uint64_t checksum;
} LogMark;

typedef struct LogEntry {
    Words command;
    bool ends_second;
    uint64_t state_hash; // After the command, if it ends a second.
} LogEntry;

typedef struct Log {
    uint8_t *bytes;
    size_t capacity;
    LogMark end;
    Words latest;
    int32_t seconds;
    bool lost;    // Its beginning is gone, so it stays empty.
    bool is_full; // It has reached its limit, and the run may have gone on without it.
} Log;

// Takes room for a quarter of an hour of aiming, which doubles whenever it is used up.
Log log_create(void);
void log_destroy(Log *log);

void log_clear(Log *log);
void log_lose(Log *log);

// Does nothing to a log that is full or lost.
void log_append(Log *log, const LogEntry *entry);

// Of a log whose size is known. The archive's version is that of the file's format.
void log_sync_is_full(Archive *archive, const char *name, Log *log);

// Replaces the log with one that was stored. False, and lost, unless it is made of whole entries.
bool log_restore(Log *log, const uint8_t *bytes, size_t size);

// Reads the entry with which `ahead` goes on from where `log` ends. False if there is none.
bool log_read_next(const Log *log, const Log *ahead, LogEntry *entry);

// Whether the log once stood at `mark`. It reads only what has been added since.
bool log_passed(const Log *log, LogMark mark);

// Copies only what `copy` lacks.
void log_copy(Log *copy, const Log *original);

#endif
