// Failures that a player can cause or meet. A function that can fail returns false or NULL, and
// leaves a sentence in the caller's Error that names the file and the cause.
//
// What a player meets in play is translated. A diagnostic, which says what is wrong inside a file
// or a command line in the words of the English docs, is not.
#ifndef BOARDWALK_BASE_ERROR_H
#define BOARDWALK_BASE_ERROR_H

#include "boardwalk/base/fatal.h"
#include "boardwalk/base/translate.h"

#include <stdbool.h>

typedef struct Error {
    char message[sizeof(LongText)];    // In English, for the log.
    char translated[sizeof(LongText)]; // Empty in a diagnostic.
} Error;

// These return false, so that a failing function can end with `return error_set(...)`. The first
// makes a diagnostic, and the next two take a message as tr() and tr_format() do.
PRINTF_LIKE(2) bool error_set(Error *error, const char *format, ...);
bool error_tr(Error *error, const char *message);
#define error_tr_format(error, message, ...) \
    error_from_message(error, message, TEXT_ARGS(__VA_ARGS__))
bool error_from_message(Error *error, const char *message, TextArgs args);

// With a file's name, say.
bool error_prefix(Error *error, const char *context);

// For the screen: the translation, or else the diagnostic.
const char *error_shown(const Error *error);

// As the cause within another message.
static inline TextArg arg_error(const Error *cause) {
    return (TextArg){.text = error_shown(cause), .english = cause->message};
}

// Where to send problems that do not stop the work. Zeroed is nowhere.
typedef struct Warnings {
    void (*report)(void *context, const Error *warning);
    void *context;
} Warnings;

Warnings warnings_to_stderr(void);

// Like the functions for errors, above.
void warn_of(Warnings warnings, const Error *warning);
PRINTF_LIKE(2) void warn(Warnings warnings, const char *format, ...);
void warn_tr(Warnings warnings, const char *message);
#define warn_tr_format(warnings, message, ...) \
    warn_with_message(warnings, message, TEXT_ARGS(__VA_ARGS__))
void warn_with_message(Warnings warnings, const char *message, TextArgs args);

#endif
