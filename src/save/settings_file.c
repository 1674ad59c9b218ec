#include "boardwalk/save/settings_file.h"

#include "settings_table.h"

#include <ini.h>

#include <assert.h>
#include <string.h>

#define FILE_NAME "settings.ini"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define BLANKS " \t"

enum {
    SIZE_LIMIT = 256 << 10,
    // A file that is not settings at all would otherwise get a warning for every line.
    MAX_WARNINGS = 20,
};

typedef struct Parser {
    Settings *settings;
    const Path *path;
    Warnings warnings;
    int32_t warning_count;
    const char *rest;
    int32_t line;
    bool line_is_unexplained; // It is no comment or section, and inih has found no key in it.
} Parser;

static void complain(Parser *parser, const char *complaint) {
    if (parser->warning_count++ < MAX_WARNINGS) {
        warn(parser->warnings, "%s:%d: %s", parser->path->text, parser->line, complaint);
    }
}

// Feeds inih a line at a time, to count them. Indentation goes, since to inih it would mean that
// the line continues the one above.
static char *next_line(char *buffer, int capacity, void *context) {
    Parser *parser = context;
    if (parser->line_is_unexplained) {
        complain(parser, "expected \"key = value\" or \"[section]\"");
    }
    if (*parser->rest == '\0') {
        return NULL;
    }
    const char *start = parser->rest + strspn(parser->rest, BLANKS);
    const char *end = start + strcspn(start, "\r\n");
    parser->rest = end + (*end == '\r');
    parser->rest += *parser->rest == '\n';
    parser->line++;

    // inih knows a comment after a value only if it starts with a semicolon.
    const size_t length = strcspn(start, "#\r\n");
    text_format(buffer, (size_t)capacity, "%.*s", (int)length, start);
    const bool is_section = buffer[0] == '[' && strchr(buffer, ']') != NULL;
    parser->line_is_unexplained = buffer[0] != '\0' && buffer[0] != ';' && !is_section;
    return buffer;
}

static Phrase trimmed(const char *text, const char *padding) {
    Phrase result = phrase("%s", text + strspn(text, padding));
    size_t length = strlen(result.text);
    while (length > 0 && strchr(padding, result.text[length - 1]) != NULL) {
        result.text[--length] = '\0';
    }
    return result;
}

static const Setting *find_setting(const char *section, const char *key) {
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        if (text_matches(trimmed(section, BLANKS).text, SETTINGS[i].section) &&
            text_matches(key, SETTINGS[i].key)) {
            return &SETTINGS[i];
        }
    }
    return NULL;
}

static int take_value(void *context, const char *section, const char *key, const char *value) {
    Parser *parser = context;
    parser->line_is_unexplained = false;
    const Setting *setting = find_setting(section, key);
    Error accepted;
    Error complaint;
    if (setting == NULL) {
        error_set(&complaint, "there is no setting \"%s\" in [%s]", key, section);
        complain(parser, complaint.message);
    } else if (!setting_assign(setting, trimmed(value, BLANKS "\"'").text, parser->settings,
                               &accepted)) {
        error_set(&complaint, "%s must be %s, not \"%s\"", setting->key, accepted.message, value);
        complain(parser, complaint.message);
    }
    return 1;
}

Settings settings_defaults(void) {
    Settings settings = {0};
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        Error error;
        setting_assign(&SETTINGS[i], SETTINGS[i].initial, &settings, &error);
    }
    return settings;
}

Settings settings_load(const Path *data_folder, Warnings warnings) {
    const Path path = path_join(data_folder, FILE_NAME);
    Settings settings = settings_defaults();
    Bytes bytes = {0};
    Error error;
    const FileRead read = file_read(&path, SIZE_LIMIT, &bytes, &error);
    const char *text = (const char *)bytes.data;
    if (read == FILE_READ && strlen(text) < bytes.size) {
        warn(warnings, "%s: not UTF-8 text; save it again as UTF-8", path.text);
    } else if (read == FILE_READ) {
        const size_t mark = strlen(BYTE_ORDER_MARK);
        const char *start = strncmp(text, BYTE_ORDER_MARK, mark) == 0 ? text + mark : text;
        Parser parser = {.settings = &settings, .path = &path, .warnings = warnings, .rest = start};
        ini_parse_stream(next_line, &parser, take_value, &parser);
    } else if (read != FILE_MISSING) {
        warn(warnings, "%s", error.message);
    }
    bytes_free(&bytes);
    return settings;
}

bool settings_offer_file(const Path *data_folder, Error *error) {
    const Path path = path_join(data_folder, FILE_NAME);
    if (file_exists(&path)) {
        return true;
    }
    char text[2048] = "; Boardwalk reads this file when it starts.\n";
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        const Setting *setting = &SETTINGS[i];
        if (i == 0 || strcmp(setting->section, setting[-1].section) != 0) {
            text_append(text, sizeof text, "\n[%s]\n", setting->section);
        }
        text_append(text, sizeof text, "; %s\n%s = %s\n", setting->comment, setting->key,
                    setting->initial);
    }
    assert(strlen(text) + 1 < sizeof text);
    return file_write(&path, text, strlen(text), error);
}
