// The rows on which a drill is changed in the game.

#include "../rules/drill/keys.h"
#include "view.h"
#include "words.h"

#include "boardwalk/ui/widgets.h"

#include <stdlib.h>
#include <string.h>

// A slider's end, where a key's own is too far for its steps to be told apart.
#define MOST_STEPS 120.0F

_Static_assert(sizeof(Drill) <= FILE_DRAFT_SIZE && (int)DRILL_NAME_SIZE == (int)FILE_NAME_SIZE,
               "a drill is a draft");

// Every key has a value in a draft, for when a change of family brings it into use.
static void open_draft(const Run *run, void *draft) {
    Drill *drill = draft;
    *drill = *range_base_drill(run);
    for (const DrillKey *key = DRILL_KEYS; key < DRILL_KEYS + DRILL_KEY_COUNT; key++) {
        if (!drill_key_applies(key, drill)) {
            drill_key_set(key, drill, key->usual);
        }
    }
    // The bots' ranks would not hold for a drill that has been changed.
    if (!run_is_custom(run)) {
        drill->rank_count = 0;
        // Translators: the name of the player's own copy of a drill.
        const Phrase name = tr_format("My {drill}", arg_text(words_drill_of_run(run)));
        text_format(drill->name, sizeof drill->name, "%s",
                    phrase_abridged(name.text, DRILL_NAME_LENGTH).text);
    }
}

static char *name_of(void *draft) {
    return ((Drill *)draft)->name;
}

static void run_key(Ui *ui, const DrillKey *key, Drill *drill) {
    const double before = strtod(drill_number_text(drill_key_get(key, drill)).text, NULL);
    const double most = fminf(key->max, key->min + MOST_STEPS * key->step);
    double value = before;
    if (widget_slider(ui, tr(key->label),
                      (Slider){key->min, fmax(most, before), key->step, key->unit}, &value)) {
        // There is no distance between none and the nearest.
        const bool is_in_gap =
            key->offset == offsetof(Drill, figure.distance) && value > 0 && value < FIGURE_NEAREST;
        const double across = before == 0.0 ? FIGURE_NEAREST : 0.0;
        value = strtod(phrase("%.4f", is_in_gap ? across : value).text, NULL);
        drill_key_set(key, drill, glm_clamp((float)value, key->min, key->max));
    }
    ui_hint(ui, tr(key->hint));
}

static const char *heading_of(const char *section) {
    static const char *const HEADINGS[] = {
        TR_NOOP("Targets"),
        TR_NOOP_IN("drill editor", "Field"),
        TR_NOOP_IN("drill editor", "Motion"),
        TR_NOOP_IN("drill editor", "Player"),
        TR_NOOP_IN("drill editor", "Gun"),
        TR_NOOP("Drill"),
    };
    for (size_t i = 0; i < COUNT_OF(HEADINGS); i++) {
        if (text_matches(section, untranslated(HEADINGS[i]))) {
            return tr(HEADINGS[i]);
        }
    }
    return section;
}

static void run_rows(Ui *ui, void *draft) {
    Drill *drill = draft;
    int32_t family = (int32_t)drill->family;
    if (widget_choice(ui, tr_in("drill editor", "Kind"), tr(FAMILY_NAMES[family]), FAMILY_COUNT,
                      &family)) {
        drill->family = (Family)family;
        drill->skill = drill_usual_skill(drill->family);
        drill->about[0] = '\0';
    }
    ui_hint(ui, tr("How it is played and scored."));
    const char *section = DRILL_KEYS[0].section;
    for (const DrillKey *key = DRILL_KEYS; key < DRILL_KEYS + DRILL_KEY_COUNT; key++) {
        if (!drill_key_applies(key, drill)) {
            continue;
        }
        if (strcmp(key->section, section) != 0) {
            section = key->section;
            widget_heading(ui, heading_of(section));
        }
        run_key(ui, key, drill);
    }
}

static Phrase find_fault(const void *draft) {
    Drill drill = *(const Drill *)draft;
    drill_clear_unused(&drill);
    const DrillFault fault = drill_find_fault(&drill);
    return fault.key != NULL ? tr_phrase(fault.message) : (Phrase){0};
}

static void write_draft(const void *draft, Bytes *text) {
    drill_write(draft, text);
}

const FileEditor RANGE_EDITOR = {open_draft, name_of, run_rows, find_fault, write_draft};
