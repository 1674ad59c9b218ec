// INI text as people save it: with any line endings and indentation, and perhaps a byte-order mark.
#ifndef BOARDWALK_BASE_INI_TEXT_H
#define BOARDWALK_BASE_INI_TEXT_H

#include "boardwalk/base/error.h"
#include "boardwalk/base/memory.h"

// A line that is no section, comment or blank.
typedef struct IniLine {
    int32_t number;
    const char *start; // In the text, after any indentation.
    const char *end;   // Before its line ending.
    const char *section;
    const char *key;   // NULL if the line has none.
    const char *value; // Up to a # or a space and a semicolon, which begin a comment.
} IniLine;

typedef void (*IniVisitor)(void *context, const IniLine *line);

// Fails on a file with a NUL in it, as one in UTF-16 has.
bool ini_text_check(const Bytes *text, const char *path, Error *error);

void ini_text_visit(const char *text, IniVisitor visit, void *context);

// The value of a line that has a key, as words with their punctuation. They may hold a # or a
// semicolon: only one with blanks on both sides, and outside quotes, begins a comment.
LongText ini_text_words(const IniLine *line);

// Appends a line from which ini_text_words() reads them back.
void ini_text_write_words(Bytes *text, const char *key, const char *words);

// Parses a number with a decimal point or comma, which `unit` may follow.
bool ini_text_number(const char *text, const char *unit, double *number);

#endif
