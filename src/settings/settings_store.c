// Writes settings.ini, which is the player's file: a change on the screen touches one line, and
// their comments, order, line endings and mistakes all stay.

#include "boardwalk/settings/settings_file.h"

#include "settings_parser.h"

#include <string.h>

// Where a setting is in the text, or where it would go.
typedef struct Search {
    const Setting *setting;
    const char *start; // Of its last line, which is the one that counts. NULL if it has none.
    const char *end;   // Of the value on that line.
    const char *section_end;
} Search;

static void append_comment(Bytes *text, const char *comment) {
    if (comment != NULL) {
        bytes_append_text(text, "; ");
        bytes_append_text(text, comment);
        bytes_append_text(text, "\n");
    }
}

// Only a semicolon after a blank begins a comment, so a crosshair's code needs no quotes.
static LongText line_for(const Setting *setting, const char *value) {
    const bool is_bare_code = setting->kind == SETTING_CODE && strpbrk(value, " \t#") == NULL;
    const char *quote =
        value[0] == '\'' || (strpbrk(value, "#;") != NULL && !is_bare_code) ? "\"" : "";
    return long_text("%s =%s%s%s%s", setting->key, value[0] != '\0' ? " " : "", quote, value,
                     quote);
}

static void write_defaults(Bytes *text) {
    append_comment(text, "Boardwalk reads this file when it starts.");
    for (Section section = 0; section < SECTION_COUNT; section++) {
        bytes_append_text(text, phrase("\n[%s]\n", SECTIONS[section].name).text);
        append_comment(text, SECTIONS[section].help);
        for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
            if (setting->section == section) {
                append_comment(text, setting->help);
                bytes_append_text(
                    text, long_text("%s\n", line_for(setting, setting->default_text).text).text);
            }
        }
    }
}

static void search_line(void *context, const SettingsLine *line) {
    Search *search = context;
    if (line->section == search->setting->section) {
        search->section_end = line->ini.end;
    }
    if (line->setting == search->setting) {
        search->start = line->ini.start;
        search->end = line->value_end;
    }
}

static void set_line(Bytes *text, const Setting *setting, const char *value) {
    const char *old = (const char *)text->data;
    const char *newline = strstr(old, "\r\n") != NULL ? "\r\n" : "\n";
    Search search = {.setting = setting};
    settings_parse(old, search_line, &search);

    Phrase lead = {0};
    const char *tail = "";
    if (search.start == NULL && search.section_end != NULL) {
        search.start = search.end = search.section_end;
        lead = phrase("%s", newline);
    } else if (search.start == NULL) {
        search.start = search.end = old + text->size;
        lead = phrase("%s[%s]%s", newline, SECTIONS[setting->section].name, newline);
        tail = newline;
    }

    Bytes edited = {0};
    bytes_append(&edited, old, (size_t)(search.start - old));
    bytes_append_text(&edited, lead.text);
    bytes_append_text(&edited, line_for(setting, value).text);
    bytes_append_text(&edited, tail);
    bytes_append_text(&edited, search.end);
    bytes_free(text);
    *text = edited;
}

bool settings_create_file(const Path *data_folder, Error *error) {
    const Path path = settings_path(data_folder);
    const Settings defaults = settings_defaults();
    return file_exists(&path) || settings_store(data_folder, &defaults, &defaults, error);
}

bool settings_store(const Path *data_folder, const Settings *before, const Settings *after,
                    Error *error) {
    const Path path = settings_path(data_folder);
    Bytes text = {0};
    const FileRead read = settings_read_text(&path, &text, error);
    if (read != FILE_READ && read != FILE_MISSING) {
        bytes_free(&text);
        return false;
    }

    const Settings defaults = settings_defaults();
    if (read == FILE_MISSING) {
        write_defaults(&text);
        before = &defaults;
    }
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        if (setting_differs(setting, before, after)) {
            set_line(&text, setting, setting_text(setting, after).text);
        }
    }
    const bool stored = file_replace(&path, text.data, text.size, error);
    bytes_free(&text);
    return stored;
}
