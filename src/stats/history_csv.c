#include "history_csv.h"

#include "csv.h"
#include "csv_fields.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define SEPARATORS ",;\t"
#define NOT_FOUND SIZE_MAX

enum {
    MAX_COLUMNS = 48,
    ROWS_TO_SEARCH = 16, // For the header, which may stand under a title.
    ROWS_TO_SAMPLE = 64,
    LINES_TO_NAME = 3,
};

static const Column DATE_COLUMN = {"date", COLUMN_DATE, COLUMN_AT(HistoryHeader, date)};
// It comes last, so that a row that was cut short anywhere is seen to be.
static const Column RUN_COLUMN = {"run", COLUMN_ID, COLUMN_AT(HistoryHeader, run_id),
                                  .required = true};

typedef struct Layout {
    const Column *columns[MAX_COLUMNS];
    size_t positions[MAX_COLUMNS]; // Of each column in a row, or NOWHERE.
    size_t column_count;
    size_t width;     // In fields, with any that the player has added.
    size_t most_rows; // To read.
    char separator;
    char decimal_mark;
} Layout;

static void add_column(Layout *layout, const Column *column) {
    if (layout->column_count == MAX_COLUMNS) {
        fatal("a history has more than %d columns", MAX_COLUMNS);
    }
    layout->positions[layout->column_count] = layout->width++;
    layout->columns[layout->column_count++] = column;
}

static Layout default_layout(const HistoryFormat *format) {
    Layout layout = {.most_rows = SIZE_MAX, .separator = ',', .decimal_mark = '.'};
    add_column(&layout, &DATE_COLUMN);
    for (const Column *column = format->columns; column->name != NULL; column++) {
        add_column(&layout, column);
    }
    add_column(&layout, &RUN_COLUMN);
    return layout;
}

// The closest name wins, since a player's own column may be named much like one of ours.
static size_t position_in_header(const CsvReader *reader, const Column *column) {
    size_t closest = NOT_FOUND;
    Resemblance best = RESEMBLANCE_NONE;
    for (size_t position = 0; position < reader->field_count; position++) {
        const Resemblance resemblance = text_resemblance(csv_field(reader, position), column->name);
        if (resemblance > best) {
            best = resemblance;
            closest = position;
        }
    }
    return closest;
}

// Leaves the reader on the header, with the separator that it uses.
static bool find_header(const Bytes *text, CsvReader *reader) {
    for (const char *separator = SEPARATORS; *separator != '\0'; separator++) {
        csv_close(reader);
        *reader = csv_open(text, *separator);
        for (int32_t row = 0; row < ROWS_TO_SEARCH && csv_next(reader); row++) {
            if (reader->field_count > 1 && position_in_header(reader, &RUN_COLUMN) != NOT_FOUND) {
                return true;
            }
        }
    }
    return false;
}

static bool read_header(const Bytes *text, CsvReader *reader, Layout *layout, Error *error) {
    if (!find_header(text, reader)) {
        return error_set(error, "no row names the columns, or the file is not UTF-8 text");
    }
    layout->separator = reader->separator;
    layout->decimal_mark = reader->separator == ';' ? ',' : '.';
    layout->width = reader->field_count;
    for (size_t i = 0; i < layout->column_count; i++) {
        layout->positions[i] = position_in_header(reader, layout->columns[i]);
        if (layout->positions[i] == NOT_FOUND && layout->columns[i]->required) {
            return error_set(error, "the column \"%s\" is missing", layout->columns[i]->name);
        }
    }
    return true;
}

static bool read_row(const CsvReader *reader, Layout *layout, void *entry, Error *error) {
    if (reader->has_open_quote) {
        return error_set(error, "a quotation mark is not closed");
    }
    for (size_t i = 0; i < layout->column_count; i++) {
        const Column *column = layout->columns[i];
        const char *field = csv_field(reader, layout->positions[i]);
        if (!csv_field_read(column, field, entry)) {
            return field[0] == '\0' ? error_set(error, "it has no %s", column->name)
                                    : error_set(error, "%s cannot be \"%s\"", column->name,
                                                phrase_clipped(field, 40).text);
        }
        const char *mark = column->decimals > 0 ? strpbrk(field, ".,") : NULL;
        if (mark != NULL) {
            layout->decimal_mark = *mark;
        }
    }
    return true;
}

static void read_rows(CsvReader *reader, const char *name, Layout *layout, RunHistory *history,
                      Warnings warnings) {
    void *entry = memory_new(history->format->entry_size);
    size_t skipped = 0;
    Error error;
    for (size_t row = 0; row < layout->most_rows && csv_next(reader); row++) {
        memset(entry, 0, history->format->entry_size);
        if (read_row(reader, layout, entry, &error)) {
            run_history_append(history, entry);
        } else if (++skipped <= LINES_TO_NAME) {
            warn(warnings, "%s, line %zu: %s. The row stays, but is left out of the history.", name,
                 reader->line, error.message);
        }
    }
    if (skipped > LINES_TO_NAME) {
        warn(warnings, "%s: %zu rows in all cannot be read.", name, skipped);
    }
    free(entry);
}

static bool is_empty(const Bytes *text) {
    CsvReader reader = csv_open(text, ',');
    const bool has_row = csv_next(&reader);
    csv_close(&reader);
    return !has_row;
}

static bool read_text(const Bytes *text, const char *name, Layout *layout, RunHistory *history,
                      Warnings warnings, Error *error) {
    CsvReader reader = {0};
    const bool has_header = read_header(text, &reader, layout, error);
    if (has_header) {
        read_rows(&reader, name, layout, history, warnings);
    }
    csv_close(&reader);
    return has_header || error_prefix(error, name);
}

bool history_csv_read(const Bytes *text, const char *name, RunHistory *history, Warnings warnings,
                      Error *error) {
    Layout layout = default_layout(history->format);
    return is_empty(text) || read_text(text, name, &layout, history, warnings, error);
}

// The header, if `entry` is NULL.
static void write_row(Bytes *text, const Layout *layout, const void *entry, const char *ending) {
    for (size_t position = 0; position < layout->width; position++) {
        bytes_append(text, &layout->separator, position > 0);
        for (size_t i = 0; i < layout->column_count; i++) {
            const Column *column = layout->columns[i];
            if (layout->positions[i] == position && entry == NULL) {
                bytes_append_text(text, column->name);
            } else if (layout->positions[i] == position) {
                csv_write(text, csv_field_write(column, entry, layout->decimal_mark).text,
                          layout->separator);
            }
        }
    }
    bytes_append_text(text, ending);
}

// Of a last line that has no ending.
static size_t open_line_length(const Bytes *text) {
    size_t length = 0;
    while (length < text->size && strchr("\r\n", text->data[text->size - 1 - length]) == NULL) {
        length++;
    }
    return length;
}

// Ends a last line that was left open, and returns how the text's lines end.
static const char *finish_line(Bytes *text) {
    const char *first = strpbrk((const char *)text->data, "\r\n");
    const char *ending = first != NULL && *first == '\n' ? "\n" : "\r\n";
    const size_t length = open_line_length(text);
    bool is_in_quotes = false;
    for (size_t at = text->size - length; at < text->size; at++) {
        is_in_quotes ^= text->data[at] == '"';
    }
    bytes_append(text, "\"", is_in_quotes);
    bytes_append_text(text, length > 0 ? ending : "");
    return ending;
}

void history_csv_drop_half_row(Bytes *text, const RunHistory *waiting) {
    const size_t length = open_line_length(text);
    if (length == 0 || waiting->count == 0) {
        return;
    }
    Layout layout = default_layout(waiting->format);
    RunHistory sample = run_history_create(waiting->format);
    Bytes row = {0};
    bool is_half = false;
    layout.most_rows = ROWS_TO_SAMPLE;
    const bool has_layout = read_text(text, "", &layout, &sample, (Warnings){0}, &(Error){0});
    for (size_t i = 0; has_layout && !is_half && i < waiting->count; i++) {
        row.size = 0;
        write_row(&row, &layout, run_history_entry(waiting, i), "");
        is_half =
            length < row.size && memcmp(row.data, text->data + text->size - length, length) == 0;
    }
    text->size -= is_half ? length : 0;
    text->data[text->size] = '\0';
    bytes_free(&row);
    run_history_clear(&sample);
}

// In either letter case, since a spreadsheet may have changed it.
static bool mentions(const Bytes *text, const HistoryHeader *header) {
    const CsvField id = csv_field_write(&RUN_COLUMN, header, '.');
    const size_t length = strlen(id.text);
    const char *const end = (const char *)text->data + text->size;
    for (const char *letter = "xX"; *letter != '\0'; letter++) {
        for (const char *at = memchr(text->data, *letter, text->size); at != NULL;
             at = memchr(at + 1, *letter, (size_t)(end - at - 1))) {
            size_t same = 1;
            while (same < length && tolower((unsigned char)at[same]) == id.text[same]) {
                same++;
            }
            if (same == length) {
                return true;
            }
        }
    }
    return false;
}

static bool is_needed(const Column *column, const RunHistory *history) {
    for (size_t i = 0; column->kind == COLUMN_SET && i < history->count; i++) {
        if (csv_field_write(column, run_history_entry(history, i), '.').text[0] != '\0') {
            return true;
        }
    }
    return false;
}

// After the others, in the header and in each row that is whole. No other byte changes.
static void widen(Bytes *text, Layout *layout, size_t column) {
    CsvReader reader = {0};
    Bytes wider = {0};
    const char *copied = (const char *)text->data;
    const char *field = layout->columns[column]->name;
    for (bool has_row = find_header(text, &reader); has_row; has_row = csv_next(&reader)) {
        const char *end = reader.at;
        while (end[-1] == '\r' || end[-1] == '\n') {
            end--;
        }
        if (reader.field_count == layout->width && !reader.has_open_quote) {
            bytes_append(&wider, copied, (size_t)(end - copied));
            bytes_append(&wider, &layout->separator, 1);
            bytes_append_text(&wider, field);
            copied = end;
        }
        field = "";
    }
    bytes_append(&wider, copied, (size_t)(reader.end - copied));
    csv_close(&reader);
    bytes_free(text);
    *text = wider;
    layout->positions[column] = layout->width++;
}

bool history_csv_extend(Bytes *text, size_t *kept, const char *name, const RunHistory *history,
                        Error *error) {
    Layout layout = default_layout(history->format);
    *kept = is_empty(text) ? 0 : text->size;
    if (*kept == 0) {
        bytes_free(text);
        bytes_append_text(text, TEXT_BYTE_ORDER_MARK);
        write_row(text, &layout, NULL, "\r\n");
    }
    // A run that has just ended is sure to be new if its id is nowhere. The first rows then show
    // the layout, and the rest need not be read.
    const bool is_new = history->count == 1 && !mentions(text, run_history_entry(history, 0));
    layout.most_rows = is_new ? ROWS_TO_SAMPLE : SIZE_MAX;
    RunHistory present = run_history_create(history->format);
    const bool is_readable = read_text(text, name, &layout, &present, (Warnings){0}, error);
    run_history_sort(&present);
    for (size_t i = 0; is_readable && i < layout.column_count; i++) {
        if (layout.positions[i] == NOT_FOUND && is_needed(layout.columns[i], history)) {
            widen(text, &layout, i);
            *kept = 0;
        }
    }
    for (size_t i = 0; is_readable && i < history->count; i++) {
        const HistoryHeader *header = run_history_entry(history, i);
        if (!run_history_has(&present, header->run_id)) {
            write_row(text, &layout, header, finish_line(text));
        }
    }
    run_history_clear(&present);
    return is_readable;
}
