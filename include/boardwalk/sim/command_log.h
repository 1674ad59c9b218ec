// The commands of a run so far, each kept as its difference from the one before. The bytes are
// described in docs/replays.md.

#ifndef BOARDWALK_SIM_COMMAND_LOG_H
#define BOARDWALK_SIM_COMMAND_LOG_H

#include "boardwalk/sim/archive.h"
#include "boardwalk/sim/packer.h"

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
    bool passes_turn; // In place of a command. It keeps the words of the one before.
    bool ends_second;
    uint64_t state_hash; // After the command, if it ends a second.
} LogEntry;

typedef struct CommandLog {
    uint8_t *bytes;
    size_t capacity;
    LogMark end;
    Words latest;
    int32_t seconds;
    bool lost;    // Its beginning is missing, so nothing more is recorded.
    bool is_full; // It has reached its limit, and the run may have gone on without it.
} CommandLog;

// Reserves enough for a quarter of an hour of aiming. The capacity doubles when it is used up.
CommandLog command_log_create(void);
void command_log_destroy(CommandLog *log);

void command_log_clear(CommandLog *log);
void command_log_lose(CommandLog *log);

// Does nothing to a log that is full or lost.
void command_log_append(CommandLog *log, const LogEntry *entry);

// Of a log whose size is known. The archive's version is that of the file's format.
void command_log_sync_is_full(Archive *archive, const char *name, CommandLog *log);

// Replaces the log with one that was stored. False, and lost, unless it is made of whole entries.
bool command_log_restore(CommandLog *log, const uint8_t *bytes, size_t size);

// Reads the entry of `ahead` that follows the end of `log`, its prefix. False if there is none.
bool command_log_read_next(const CommandLog *log, const CommandLog *ahead, LogEntry *entry);

// Whether `mark` is that of a prefix of the log. It reads only what has been added since.
bool command_log_passed(const CommandLog *log, LogMark mark);

// Copies only what `copy` lacks.
void command_log_copy(CommandLog *copy, const CommandLog *original);

#endif
