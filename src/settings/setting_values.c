// Each kind of setting, to text and back.

#include "boardwalk/settings/settings_table.h"

#include "boardwalk/base/ini_text.h"
#include "boardwalk/platform/event.h"
#include "boardwalk/settings/button_names.h"
#include "boardwalk/settings/crosshair_code.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define NO_BINDING "none"

static const Choice TOGGLE_CHOICES[] = {
    {false, "off", {"off", "false", "no", "0"}},
    {true, "on", {"on", "true", "yes", "1"}},
    {0},
};

void *setting_field(const Setting *setting, Settings *settings) {
    return (char *)settings + setting->offset;
}

static const void *field_of(const Setting *setting, const Settings *settings) {
    return (const char *)settings + setting->offset;
}

const Setting *setting_named(Section section, const char *key) {
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        if (SETTINGS[i].section == section && text_resembles(key, SETTINGS[i].key)) {
            return &SETTINGS[i];
        }
    }
    return NULL;
}

Device setting_device(const Setting *setting) {
    return (Device)(setting->section - SECTION_KEYS);
}

static bool parse_choice(const Choice *choices, const char *text, int32_t *value) {
    const Phrase word = phrase_trimmed(text, TEXT_BLANKS TEXT_QUOTES);
    for (const Choice *choice = choices; choice->label != NULL; choice++) {
        for (size_t i = 0; i < MAX_SPELLINGS && choice->spellings[i] != NULL; i++) {
            if (text_resembles(word.text, choice->spellings[i])) {
                *value = choice->value;
                return true;
            }
        }
    }
    return false;
}

static bool parse_toggle(const char *text, bool *on) {
    int32_t value = *on;
    const bool valid = parse_choice(TOGGLE_CHOICES, text, &value);
    *on = value != 0;
    return valid;
}

static bool parse_color(const Choice *choices, const char *text, int32_t *color) {
    const Phrase digits = phrase_trimmed(text, TEXT_BLANKS TEXT_QUOTES "#");
    if (strlen(digits.text) != 6 || strspn(digits.text, "0123456789abcdefABCDEF") != 6) {
        return parse_choice(choices, text, color);
    }
    *color = (int32_t)strtol(digits.text, NULL, 16);
    return true;
}

// It is kept without the name that a Valorant code may end in, which has quotes of its own.
static bool parse_code(const char *text, LongText *code, Error *error) {
    const char *start = text_past_any(text, TEXT_BLANKS TEXT_QUOTES);
    if (*start != '\0' && !crosshair_code_read(text, &(CrosshairCode){0}, error)) {
        return false;
    }
    const char *name = strstr(start, ";NAME;");
    size_t length = strcspn(start, "\"\r\n");
    length = name != NULL && name < start + length ? (size_t)(name - start) : length;
    *code = long_text("%.*s", (int)length, start);
    text_make_valid(code->text);
    return true;
}

static bool parse_number(const Setting *setting, const char *text, double *number) {
    double value = 0.0;
    // In a whole number, a point or a comma would be separating thousands.
    const bool is_digits = strspn(text, "0123456789") == strlen(text);
    if (!ini_text_number(text, setting->bounds.unit, &value) ||
        !(value >= setting->bounds.min && value <= setting->bounds.max) ||
        (setting->kind == SETTING_INTEGER && !is_digits &&
         (value != floor(value) || strchr(text, ',') != NULL))) {
        return false;
    }
    *number = value;
    return true;
}

static bool parse_name(const char *text, char *name) {
    const Phrase trimmed = phrase_trimmed(text, " ");
    if (text_length(trimmed.text) > PLAYER_NAME_LENGTH || strpbrk(text, "\"\t\r\n") != NULL) {
        return false;
    }
    text_format(name, PLAYER_NAME_SIZE, "%s", trimmed.text);
    text_make_valid(name);
    return true;
}

static bool parse_address(const char *text, char *address) {
    const Phrase trimmed = phrase_trimmed(text, " \t");
    if (trimmed.text[0] != '\0' && !address_parse(text, &(Address){0})) {
        return false;
    }
    text_format(address, ADDRESS_TEXT_SIZE, "%s", trimmed.text);
    return true;
}

// Escape already pauses, so binding it to pause is allowed.
static bool is_reserved(const Setting *setting, uint32_t code) {
    return setting->section == SECTION_KEYS && settings_key_is_reserved(code) &&
           (code != KEY_ESCAPE || strcmp(setting->key, "pause") != 0);
}

static bool parse_binding(const Setting *setting, const char *text, Binding *binding) {
    Binding parsed = {0};
    for (size_t slot = 0; slot < BINDING_SLOTS; slot++) {
        const size_t length = strcspn(text, ",");
        const Phrase name = phrase_trimmed(phrase("%.*s", (int)length, text).text, TEXT_BLANKS);
        text += length + (text[length] == ',');
        parsed.codes[slot] = button_named(setting_device(setting), name.text);
        const bool says_none = name.text[0] == '\0' || text_matches(name.text, NO_BINDING);
        if ((parsed.codes[slot] == 0 && !says_none) || is_reserved(setting, parsed.codes[slot])) {
            return false;
        }
    }
    if (*text != '\0') {
        return false;
    }
    *binding = parsed;
    return true;
}

static bool parse(const Setting *setting, const char *text, void *field) {
    switch (setting->kind) {
    case SETTING_TOGGLE:
        return parse_toggle(text, field);
    case SETTING_CHOICE:
        return parse_choice(setting->choices, text, field);
    case SETTING_COLOR:
        return parse_color(setting->choices, text, field);
    case SETTING_NAME:
        return parse_name(text, field);
    case SETTING_ADDRESS:
        return parse_address(text, field);
    case SETTING_BINDING:
        return parse_binding(setting, text, field);
    default:
        return parse_number(setting, text, field);
    }
}

bool setting_assign(const Setting *setting, const char *text, Settings *settings, Error *error) {
    void *field = setting_field(setting, settings);
    Error cause;
    if (setting->kind == SETTING_CODE) {
        return parse_code(text, field, &cause) ||
               error_set(error, "%s (%s)", setting_accepts(setting).text, cause.message);
    }
    return parse(setting, text, field) || error_set(error, "%s", setting_accepts(setting).text);
}

Settings settings_defaults(void) {
    Settings settings = {0};
    Error error;
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        setting_assign(&SETTINGS[i], SETTINGS[i].default_text, &settings, &error);
    }
    return settings;
}

int32_t setting_find_choice(const Setting *setting, int32_t value) {
    int32_t index = 0;
    while (setting->choices[index].label != NULL && setting->choices[index].value != value) {
        index++;
    }
    return index;
}

static LongText choice_text(const Setting *setting, int32_t value) {
    const Choice *choice = &setting->choices[setting_find_choice(setting, value)];
    return choice->label != NULL ? long_text("%s", choice->spellings[0])
                                 : long_text("#%06X", (unsigned)value);
}

static Phrase binding_text(Device device, const Binding *binding) {
    const uint32_t *codes = binding->codes;
    const Phrase first = codes[0] != 0 ? button_name(device, codes[0]) : phrase(NO_BINDING);
    return codes[1] != 0 ? phrase("%s, %s", first.text, button_name(device, codes[1]).text) : first;
}

// Without an exponent, which the keypad cannot type.
static Phrase number_text(double number) {
    Phrase digits = phrase("%.9f", number);
    size_t length = strlen(digits.text);
    while (digits.text[length - 1] == '0') {
        length--;
    }
    digits.text[length - (digits.text[length - 1] == '.')] = '\0';
    return digits;
}

LongText setting_text(const Setting *setting, const Settings *settings) {
    const void *field = field_of(setting, settings);
    switch (setting->kind) {
    case SETTING_TOGGLE:
        return long_text("%s", TOGGLE_CHOICES[*(const bool *)field].spellings[0]);
    case SETTING_CHOICE:
    case SETTING_COLOR:
        return choice_text(setting, *(const int32_t *)field);
    case SETTING_CODE:
    case SETTING_NAME:
    case SETTING_ADDRESS:
        return long_text("%s", (const char *)field);
    case SETTING_BINDING:
        return long_text("%s", binding_text(setting_device(setting), field).text);
    default:
        return long_text("%s", number_text(*(const double *)field).text);
    }
}

bool setting_differs(const Setting *setting, const Settings *first, const Settings *second) {
    return strcmp(setting_text(setting, first).text, setting_text(setting, second).text) != 0;
}

bool settings_differ(const Settings *first, const Settings *second) {
    bool differ = false;
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        differ |= setting_differs(setting, first, second);
    }
    return differ;
}

static LongText choices_text(const Choice *choices) {
    LongText list = long_text("one of %s", choices->spellings[0]);
    for (const Choice *choice = choices + 1; choice->label != NULL; choice++) {
        text_append(list.text, sizeof list.text, "%s%s", choice[1].label != NULL ? ", " : " or ",
                    choice->spellings[0]);
    }
    return list;
}

LongText setting_accepts(const Setting *setting) {
    const Phrase range = phrase("from %s to %s", number_text(setting->bounds.min).text,
                                number_text(setting->bounds.max).text);
    switch (setting->kind) {
    case SETTING_TOGGLE:
        return long_text("on or off");
    case SETTING_CHOICE:
        return choices_text(setting->choices);
    case SETTING_COLOR:
        return long_text("a colour such as #00FF7F, or %s", choices_text(setting->choices).text);
    case SETTING_CODE:
        return long_text("a Valorant or CS2 crosshair code, or nothing");
    case SETTING_NAME:
        return long_text("up to %d characters, and no \"", PLAYER_NAME_LENGTH);
    case SETTING_BINDING:
        return long_text("one or two %s, or " NO_BINDING,
                         setting->section == SECTION_KEYS
                             ? "keys other than Escape, F3, F11 and F12"
                             : "buttons");
    case SETTING_ADDRESS:
        return long_text(ADDRESS_FORMS);
    case SETTING_INTEGER:
        return long_text("a whole number %s, without separators", range.text);
    default:
        return long_text("a number %s", range.text);
    }
}

Phrase setting_advice(const Setting *setting) {
    const Phrase least = phrase_localised(number_text(setting->bounds.min).text);
    const Phrase most = phrase_localised(number_text(setting->bounds.max).text);
    switch (setting->kind) {
    case SETTING_COLOR:
        return tr_phrase("A colour such as #00FF7F");
    case SETTING_CODE:
        return tr_phrase("A Valorant or CS2 crosshair code, or nothing");
    case SETTING_NAME:
        return tr_plural("Up to {count} character, and no quotation marks",
                         "Up to {count} characters, and no quotation marks",
                         arg_int(PLAYER_NAME_LENGTH));
    case SETTING_ADDRESS:
        return tr_phrase("An address such as 192.168.1.20, phone.local:26760 or [::1]:26760");
    case SETTING_INTEGER:
        return tr_format("A whole number from {least} to {most}, without separators",
                         arg_text(least.text), arg_text(most.text));
    default:
        return tr_format("A number from {least} to {most}", arg_text(least.text),
                         arg_text(most.text));
    }
}
