#include "boardwalk/base/error.h"

#include <stdarg.h>
#include <stdlib.h>

bool error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_list(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

bool error_prefix(Error *error, const char *context) {
    const Error cause = *error;
    return error_set(error, "%s: %s", context, cause.message);
}

void fatal(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("boardwalk: ", stderr);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputs("\n", stderr);
    fflush(stderr);
    abort();
}

static void print_warning(void *stream, const char *message) {
    fprintf(stream, "boardwalk: %s\n", message);
    // On Windows, stderr has a buffer.
    fflush(stream);
}

Warnings warnings_to_stderr(void) {
    return (Warnings){print_warning, stderr};
}

void warn(Warnings warnings, const char *format, ...) {
    if (warnings.report == NULL) {
        return;
    }
    Error warning;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(warning.message, sizeof warning.message, format, arguments);
    va_end(arguments);
    warnings.report(warnings.context, warning.message);
}
