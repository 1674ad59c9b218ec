#include "boardwalk/settings/settings_file.h"

#include "settings_parser.h"

#include <string.h>

// A file that is not settings at all would otherwise get a warning for every line.
enum {
    MAX_WARNINGS = 20,
};

typedef struct Reader {
    Settings settings;
    Path path;
    Warnings warnings;
    int32_t warning_count;
} Reader;

// Only a matching pair of quotes is removed, since a name may end in an apostrophe.
static LongText unquoted(const char *value) {
    const size_t length = strlen(value);
    const bool quoted =
        length >= 2 && (value[0] == '"' || value[0] == '\'') && value[length - 1] == value[0];
    const char *end = value + length - quoted;
    const char *start = value + quoted + strspn(value + quoted, " \t");
    while (end > start && (end[-1] == ' ' || end[-1] == '\t')) {
        end--;
    }
    return long_text("%.*s", end > start ? (int)(end - start) : 0, start);
}

static bool apply_line(Settings *settings, const SettingsLine *line, Error *error) {
    Error accepted;
    if (line->ini.key == NULL) {
        return error_set(error, "expected \"key = value\" or \"[section]\"");
    }
    if (line->setting == NULL) {
        return error_set(error, "there is no setting \"%s\" in [%s]", line->ini.key,
                         line->ini.section);
    }
    LongText value = unquoted(line->ini.value);
    if (!setting_assign(line->setting, value.text, settings, &accepted)) {
        return error_set(error, "%s must be %s, not \"%s\"", line->setting->key, accepted.message,
                         line->ini.value);
    }
    const LongText as_typed = value;
    text_make_valid(value.text);
    return strcmp(value.text, as_typed.text) == 0 ||
           error_set(error, "%s is read as \"%s\"; save the file again as UTF-8",
                     line->setting->key, value.text);
}

static void read_line(void *context, const SettingsLine *line) {
    Reader *reader = context;
    Error error;
    if (!apply_line(&reader->settings, line, &error) && reader->warning_count++ < MAX_WARNINGS) {
        warn(reader->warnings, "%s:%d: %s", reader->path.text, line->ini.number, error.message);
    }
}

Settings settings_load(const Path *data_folder, Warnings warnings) {
    Reader reader = {settings_defaults(), settings_path(data_folder), warnings, 0};
    Bytes text = {0};
    Error error;
    const FileRead read = settings_read_text(&reader.path, &text, &error);
    if (read == FILE_READ) {
        settings_parse((const char *)text.data, read_line, &reader);
    } else if (read != FILE_MISSING) {
        warn_of(warnings, &error);
    }
    bytes_free(&text);
    return reader.settings;
}
