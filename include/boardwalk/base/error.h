// Failures that a player can cause or meet. A function that can fail returns false or NULL, and
// leaves a sentence in the caller's Error that names the file and the cause.
#ifndef BOARDWALK_BASE_ERROR_H
#define BOARDWALK_BASE_ERROR_H

#include "boardwalk/base/text.h"

#include <stdbool.h>

typedef struct Error {
    char message[1536];
} Error;

// Both return false, so that a failing function can end with `return error_set(...)`.
PRINTF_LIKE(2) bool error_set(Error *error, const char *format, ...);
bool error_prefix(Error *error, const char *context);

// For what no player can cause or mend. It ends the program at once.
PRINTF_LIKE(1) _Noreturn void fatal(const char *format, ...);

// Where to send problems that do not stop the work. Zeroed is nowhere.
typedef struct Warnings {
    void (*report)(void *context, const char *message);
    void *context;
} Warnings;

Warnings warnings_to_stderr(void);

PRINTF_LIKE(2) void warn(Warnings warnings, const char *format, ...);

#endif
