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

// These are taken from the line itself: a name may hold a #, a colour may begin with one, and a
// code may be longer than inih's lines.
static bool is_raw(SettingKind kind) {
    return kind == SETTING_NAME || kind == SETTING_COLOR || kind == SETTING_CODE;
}

// Not in Ann#1, Ann #1 or #FF00FF.
static bool begins_comment(const char *at, SettingKind kind) {
    const bool follows_blank = strchr(BLANKS, at[-1]) != NULL;
    if (*at == '#' && kind == SETTING_COLOR) {
        return strspn(at + 1, "0123456789abcdefABCDEF") != strlen("RRGGBB");
    }
    if (*at == '#') {
        return kind != SETTING_NAME || (follows_blank && !isdigit((unsigned char)at[1]));
    }
    return *at == ';' && follows_blank;
}

static const char *end_of_value(const char *value, const char *line_end, SettingKind kind) {
    const char *end = value + strspn(value, BLANKS);
    if (is_raw(kind) && *end == '"') {
        end += 1 + strcspn(end + 1, "\"\r\n");
    }
    while (end < line_end && !begins_comment(end, kind)) {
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
    LongText raw;
    if (found->key != NULL) {
        line.section = find_section(found->section);
        line.setting = setting_named(line.section, found->key);
        const SettingKind kind = line.setting != NULL ? line.setting->kind : SETTING_TOGGLE;
        const char *value = found->start + strcspn(found->start, "=:") + 1;
        line.value_end = end_of_value(value, found->end, kind);
        raw = long_text("%.*s", (int)(line.value_end - value), value);
        line.ini.value = is_raw(kind) ? text_past_any(raw.text, TEXT_BLANKS) : found->value;
    }
    parser->visit(parser->context, &line);
}

void settings_parse(const char *text, SettingsVisitor visit, void *context) {
    ini_text_visit(text, take_line, &(Parser){visit, context});
}
