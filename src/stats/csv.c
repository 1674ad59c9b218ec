#include "csv.h"

#include "boardwalk/base/text.h"

#include <string.h>

CsvReader csv_open(const Bytes *text, char separator) {
    const char *start = text->size > 0 ? (const char *)text->data : "";
    return (CsvReader){
        .at = text_past_mark(start), .end = start + text->size, .separator = separator};
}

void csv_close(CsvReader *reader) {
    bytes_free(&reader->fields);
}

static bool ends_line(const CsvReader *reader, const char *at) {
    return at == reader->end || *at == '\r' || *at == '\n';
}

static bool ends_field(const CsvReader *reader, const char *at) {
    return ends_line(reader, at) || *at == reader->separator;
}

static void read_plain(CsvReader *reader) {
    const char *start = reader->at;
    const char *stop = start;
    while (!ends_field(reader, stop)) {
        stop++;
    }
    reader->at = stop;
    while (stop > start && stop[-1] == ' ') {
        stop--;
    }
    bytes_append(&reader->fields, start, (size_t)(stop - start));
}

// False if no quote closes the field.
static bool read_quoted(CsvReader *reader) {
    do {
        const char *start = reader->at + 1;
        const char *quote = memchr(start, '"', (size_t)(reader->end - start));
        if (quote == NULL) {
            return false;
        }
        reader->at = quote + 1;
        bytes_append(&reader->fields, start, (size_t)(quote - start) + (*reader->at == '"'));
    } while (*reader->at == '"');
    reader->at += strspn(reader->at, " ");
    return ends_field(reader, reader->at);
}

static bool read_field(CsvReader *reader) {
    if (reader->field_count < CSV_MAX_FIELDS) {
        reader->starts[reader->field_count] = reader->fields.size;
    }
    reader->field_count++;
    while (*reader->at == ' ') {
        reader->at++;
    }
    bool is_closed = true;
    if (*reader->at == '"') {
        is_closed = read_quoted(reader);
    } else {
        read_plain(reader);
    }
    bytes_append(&reader->fields, "", 1);
    return is_closed;
}

static void skip_line_end(CsvReader *reader, const char *row) {
    if (reader->at < reader->end) {
        reader->at += strncmp(reader->at, "\r\n", 2) == 0 ? 2 : 1;
    }
    // Only a field in quotes can hold a line's end.
    if (memchr(row, '"', (size_t)(reader->at - row)) == NULL) {
        reader->lines_read++;
        return;
    }
    for (const char *at = row; at < reader->at; at++) {
        reader->lines_read += *at == '\n' || (*at == '\r' && at[1] != '\n');
    }
}

static void read_row(CsvReader *reader) {
    const char *row = reader->at;
    reader->line = reader->lines_read + 1;
    reader->field_count = 0;
    reader->fields.size = 0;
    reader->has_open_quote = !read_field(reader);
    while (!reader->has_open_quote && !ends_line(reader, reader->at)) {
        reader->at++;
        reader->has_open_quote = !read_field(reader);
    }
    // A truncated row must not swallow those that follow it.
    if (reader->has_open_quote) {
        reader->at = row;
        while (!ends_line(reader, reader->at)) {
            reader->at++;
        }
    }
    skip_line_end(reader, row);
}

bool csv_next(CsvReader *reader) {
    while (reader->at < reader->end) {
        read_row(reader);
        if (reader->has_open_quote || reader->fields.size > reader->field_count) {
            return true;
        }
    }
    return false;
}

const char *csv_field(const CsvReader *reader, size_t index) {
    return index < reader->field_count && index < CSV_MAX_FIELDS
               ? (const char *)reader->fields.data + reader->starts[index]
               : "";
}

void csv_write(Bytes *text, const char *field, char separator) {
    // A decimal comma between semicolons must stay bare, or some spreadsheets take it for text.
    const char *splitters = separator == ',' ? "\",;\t\r\n" : "\";\t\r\n";
    const size_t length = strlen(field);
    const bool is_quoted = strpbrk(field, splitters) != NULL ||
                           (length > 0 && (field[0] == ' ' || field[length - 1] == ' '));
    bytes_append(text, "\"", is_quoted);
    for (const char *at = field; *at != '\0'; at++) {
        bytes_append(text, "\"", *at == '"');
        bytes_append(text, at, 1);
    }
    bytes_append(text, "\"", is_quoted);
}
