#include "settings_parser.h"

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

static const Setting *find_setting(Section section, const char *key) {
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        if (SETTINGS[i].section == section && text_resembles(key, SETTINGS[i].key)) {
            return &SETTINGS[i];
        }
    }
    return NULL;
}

static void take_line(void *context, const IniLine *found) {
    const Parser *parser = context;
    SettingsLine line = {.ini = *found, .section = SECTION_COUNT};
    if (found->key != NULL) {
        line.section = find_section(found->section);
        line.setting = find_setting(line.section, found->key);
    }
    parser->visit(parser->context, &line);
}

void settings_parse(const char *text, SettingsVisitor visit, void *context) {
    ini_text_visit(text, take_line, &(Parser){visit, context});
}
