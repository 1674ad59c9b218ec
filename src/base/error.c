#include "boardwalk/base/error.h"

#include <stdarg.h>

bool error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_list(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->translated[0] = '\0';
    return false;
}

bool error_tr(Error *error, const char *message) {
    return error_from_message(error, message, (TextArgs){0});
}

// An argument may be the error's own text, so both are made before either is replaced.
bool error_from_message(Error *error, const char *message, TextArgs args) {
    const LongText translated = message_for_screen(message, args);
    error_set(error, "%s", message_for_log(message, args).text);
    text_format(error->translated, sizeof error->translated, "%s", translated.text);
    return false;
}

bool error_prefix(Error *error, const char *context) {
    const Error cause = *error;
    error_set(error, "%s: %s", context, cause.message);
    if (cause.translated[0] != '\0') {
        text_format(error->translated, sizeof error->translated, "%s: %s", context,
                    cause.translated);
    }
    return false;
}

const char *error_shown(const Error *error) {
    return error->translated[0] != '\0' ? error->translated : error->message;
}

static void print_warning(void *stream, const Error *warning) {
    fprintf(stream, "boardwalk: %s\n", warning->message);
    // On Windows, stderr has a buffer.
    fflush(stream);
}

Warnings warnings_to_stderr(void) {
    return (Warnings){print_warning, stderr};
}

void warn_of(Warnings warnings, const Error *warning) {
    if (warnings.report != NULL) {
        warnings.report(warnings.context, warning);
    }
}

void warn(Warnings warnings, const char *format, ...) {
    Error warning = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(warning.message, sizeof warning.message, format, arguments);
    va_end(arguments);
    warn_of(warnings, &warning);
}

void warn_tr(Warnings warnings, const char *message) {
    warn_with_message(warnings, message, (TextArgs){0});
}

void warn_with_message(Warnings warnings, const char *message, TextArgs args) {
    Error warning;
    error_from_message(&warning, message, args);
    warn_of(warnings, &warning);
}
