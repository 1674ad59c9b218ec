// Writes a drill's INI file.

#include "keys.h"

#include "boardwalk/base/ini_text.h"

#include <stdlib.h>
#include <string.h>

Phrase drill_number_text(float value) {
    const Phrase brief = phrase("%g", value);
    return strtof(brief.text, NULL) == value ? brief : phrase("%.9g", value);
}

static void write_section(Bytes *text, const Drill *drill, const char *section, bool has_title) {
    for (const DrillKey *key = DRILL_KEYS; key < DRILL_KEYS + DRILL_KEY_COUNT; key++) {
        const float value = drill_key_get(key, drill);
        if (strcmp(key->section, section) == 0 && drill_key_applies(key, drill) &&
            !(key->is_optional && value == key->usual)) {
            bytes_append_text(text, has_title ? "" : phrase("\n[%s]\n", section).text);
            bytes_append_text(text,
                              phrase("%s = %s\n", key->name, drill_number_text(value).text).text);
            has_title = true;
        }
    }
}

void drill_write(const Drill *drill, Bytes *text) {
    static const char *const SECTIONS[] = {"figure", "targets", "field", "motion", "player", "gun"};
    bytes_append_text(text, "[drill]\n");
    ini_text_write_words(text, "name", drill->name);
    if (drill->about[0] != '\0') {
        ini_text_write_words(text, "about", drill->about);
    }
    bytes_append_text(text, phrase("family = %s\nskill = %s\nlevel = %d\n",
                                   FAMILY_IDS[drill->family], SKILL_IDS[drill->skill], drill->level)
                                .text);
    write_section(text, drill, "drill", true);
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++) {
        write_section(text, drill, SECTIONS[i], false);
    }
    bytes_append_text(text, drill->rank_count > 0 ? "\n[ranks]\n" : "");
    for (const Rank *rank = drill->ranks; rank < drill->ranks + drill->rank_count; rank++) {
        bytes_append_text(text, phrase("%s = %d\n", rank->name, rank->score).text);
    }
}
