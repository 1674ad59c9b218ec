#include "boardwalk/base/ini_text.h"

#include <ini.h>

#include <stdlib.h>
#include <string.h>

#define BLANKS " \t"

typedef struct Parser {
    IniVisitor visit;
    void *context;
    const char *rest;
    IniLine line;
    bool line_is_unexplained; // It is no comment or section, and inih has found no key in it.
} Parser;

bool ini_text_check(const Bytes *text, const char *path, Error *error) {
    return text->size == 0 || memchr(text->data, '\0', text->size) == NULL ||
           error_set(error, "%s: not UTF-8 text; save it again as UTF-8", path);
}

// Feeds inih a line at a time, to count them. Indentation goes, since to inih it would mean that
// the line continues the one above.
static char *next_line(char *buffer, int capacity, void *context) {
    Parser *parser = context;
    if (parser->line_is_unexplained) {
        parser->visit(parser->context, &parser->line);
    }
    if (*parser->rest == '\0') {
        return NULL;
    }

    const char *start = parser->rest + strspn(parser->rest, BLANKS);
    const char *end = start + strcspn(start, "\r\n");
    parser->rest = end + (*end == '\r');
    parser->rest += *parser->rest == '\n';
    parser->line = (IniLine){.number = parser->line.number + 1, .start = start, .end = end};

    // inih knows a comment after a value only if it starts with a semicolon.
    const size_t length = strcspn(start, "#\r\n");
    text_format(buffer, (size_t)capacity, "%.*s", (int)length, start);
    const bool is_section = buffer[0] == '[' && strchr(buffer, ']') != NULL;
    parser->line_is_unexplained = buffer[0] != '\0' && buffer[0] != ';' && !is_section;
    return buffer;
}

static int take_value(void *context, const char *section, const char *key, const char *value) {
    Parser *parser = context;
    IniLine line = parser->line;
    line.section = section;
    line.key = key;
    line.value = value;
    parser->line_is_unexplained = false;
    parser->visit(parser->context, &line);
    return 1;
}

void ini_text_visit(const char *text, IniVisitor visit, void *context) {
    Parser parser = {visit, context, .rest = text_past_mark(text)};
    ini_parse_stream(next_line, &parser, take_value, &parser);
}

static bool begins_comment(const char *at) {
    return strchr("#;", *at) != NULL && strchr(BLANKS, at[-1]) != NULL &&
           strchr(BLANKS "\r\n", at[1]) != NULL;
}

LongText ini_text_words(const IniLine *line) {
    const char *start = text_past_any(line->start + strcspn(line->start, "=:") + 1, TEXT_BLANKS);
    const char *closing = *start == '"' ? start + 1 + strcspn(start + 1, "\"\r\n") : start;
    const bool has_quotes = closing > start && *closing == '"';
    const char *end = has_quotes ? closing : start;
    while (end < line->end && !begins_comment(end)) {
        end++;
    }
    while (end > start && strchr(BLANKS, end[-1]) != NULL) {
        end--;
    }
    const bool is_quoted = has_quotes && closing == end - 1;
    return long_text("%.*s", (int)(end - start) - 2 * is_quoted, start + is_quoted);
}

void ini_text_write_words(Bytes *text, const char *key, const char *words) {
    const char *quote = strpbrk(words, "#;") != NULL && strchr(words, '"') == NULL ? "\"" : "";
    bytes_append_text(text, long_text("%s = %s%s%s\n", key, quote, words, quote).text);
}

bool ini_text_number(const char *text, const char *unit, double *number) {
    Phrase digits = phrase("%s", text);
    char *comma = strchr(digits.text, ',');
    if (comma != NULL) {
        *comma = '.';
    }
    char *end = NULL;
    *number = strtod(digits.text, &end);
    return end != digits.text && (*end == '\0' || text_matches(phrase_trimmed(end, " ").text,
                                                               phrase_trimmed(unit, " ").text));
}
