#include "settings_parser.h"

#include "boardwalk/settings/settings_file.h"

#include <ctype.h>
#include <string.h>

#define BLANKS " \t"

enum {
    SIZE_LIMIT = 256 << 10,
};

typedef struct Parser {
    SettingsVisitor visit;
    void *context;
} Parser;

Path settings_path(const Path *data_folder) {
    return path_join(data_folder, "settings.ini");
}

FileRead settings_read_text(const Path *path, Bytes *text, Error *error) {
    const FileRead read = file_read(path, SIZE_LIMIT, text, error);
    return read == FILE_READ && !ini_text_check(text, path->text, error) ? FILE_UNREADABLE : read;
}

static Section find_section(const char *name) {
    Section section = 0;
    while (section < SECTION_COUNT && !text_resembles(name, SECTIONS[section].name)) {
        section++;
    }
    return section;
}

// A name may hold a #, as in Ann#1 or Ann #1.
static bool begins_comment(const char *at, bool in_name) {
    const bool follows_blank = strchr(BLANKS, at[-1]) != NULL;
    if (*at == '#') {
        return !in_name || (follows_blank && !isdigit((unsigned char)at[1]));
    }
    return *at == ';' && follows_blank;
}

static const char *end_of_value(const char *value, const char *line_end, bool in_name) {
    const char *end = value + strspn(value, BLANKS);
    if (in_name && *end == '"') {
        end += 1 + strcspn(end + 1, "\"\r\n");
    }
    while (end < line_end && !begins_comment(end, in_name)) {
        end++;
    }
    while (strchr(BLANKS, end[-1]) != NULL) {
        end--;
    }
    return end;
}

static void take_line(void *context, const IniLine *found) {
    const Parser *parser = context;
    SettingsLine line = {.ini = *found, .section = SECTION_COUNT};
    Phrase name;
    if (found->key != NULL) {
        line.section = find_section(found->section);
        line.setting = setting_named(line.section, found->key);
        const bool is_name = line.setting != NULL && line.setting->kind == SETTING_NAME;
        const char *value = found->start + strcspn(found->start, "=:") + 1;
        line.value_end = end_of_value(value, found->end, is_name);
        name =
            phrase_trimmed(phrase("%.*s", (int)(line.value_end - value), value).text, TEXT_BLANKS);
        line.ini.value = is_name ? name.text : found->value;
    }
    parser->visit(parser->context, &line);
}

void settings_parse(const char *text, SettingsVisitor visit, void *context) {
    ini_text_visit(text, take_line, &(Parser){visit, context});
}
