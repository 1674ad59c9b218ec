#include "settings_parser.h"

#include <ini.h>

#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define BLANKS " \t"

enum {
    SIZE_LIMIT = 256 << 10,
};

typedef struct Parser {
    SettingsVisitor visit;
    void *context;
    const char *rest;
    SettingsLine line;
    bool line_is_unexplained; // It is no comment or section, and inih has found no key in it.
} Parser;

Path settings_path(const Path *data_folder) {
    return path_join(data_folder, "settings.ini");
}

FileRead settings_read_text(const Path *path, Bytes *text, Error *error) {
    const FileRead read = file_read(path, SIZE_LIMIT, text, error);
    if (read == FILE_READ && strlen((const char *)text->data) < text->size) {
        error_set(error, "%s: not UTF-8 text; save it again as UTF-8", path->text);
        return FILE_UNREADABLE;
    }
    return read;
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
    parser->line = (SettingsLine){parser->line.number + 1, start, end, .section = SECTION_COUNT};

    // inih knows a comment after a value only if it starts with a semicolon.
    const size_t length = strcspn(start, "#\r\n");
    text_format(buffer, (size_t)capacity, "%.*s", (int)length, start);
    const bool is_section = buffer[0] == '[' && strchr(buffer, ']') != NULL;
    parser->line_is_unexplained = buffer[0] != '\0' && buffer[0] != ';' && !is_section;
    return buffer;
}

static Section find_section(const char *name) {
    Section section = 0;
    while (section < SECTION_COUNT && !text_resembles(name, SECTIONS[section].name)) {
        section++;
    }
    return section;
}

static const Setting *find_setting(Section section, const char *key) {
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        if (SETTINGS[i].section == section && text_resembles(key, SETTINGS[i].key)) {
            return &SETTINGS[i];
        }
    }
    return NULL;
}

static int take_value(void *context, const char *section, const char *key, const char *value) {
    Parser *parser = context;
    SettingsLine line = parser->line;
    line.section_name = section;
    line.key = key;
    line.value = value;
    line.section = find_section(section);
    line.setting = find_setting(line.section, key);
    parser->line_is_unexplained = false;
    parser->visit(parser->context, &line);
    return 1;
}

void settings_parse(const char *text, SettingsVisitor visit, void *context) {
    const size_t mark = strlen(BYTE_ORDER_MARK);
    Parser parser = {visit, context,
                     .rest = strncmp(text, BYTE_ORDER_MARK, mark) == 0 ? text + mark : text};
    ini_parse_stream(next_line, &parser, take_value, &parser);
}
