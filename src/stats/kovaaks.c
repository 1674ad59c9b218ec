#include "boardwalk/stats/kovaaks.h"

#include "boardwalk/base/ini_text.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SEPARATORS ",;\t"
#define STAMP_FORM "0000.00.00-00.00.00"
#define LARGEST_NUMBER 2e7

enum {
    SECONDS_PER_DAY = 86400,
    NANOSECONDS_PER_SECOND = 1000000000,
};

typedef enum Key {
    KEY_SCORE,
    KEY_SCENARIO,
    KEY_KILLS,
    KEY_HITS,
    KEY_MISSES,
    KEY_RESOLUTION,
    KEY_FPS,
    KEY_SENSITIVITY,
    KEY_SENSITIVITY_SCALE,
    KEY_DPI,
    KEY_FOV,
    KEY_FOV_SCALE,
    KEY_COUNT,
} Key;

static const char *const KEY_NAMES[KEY_COUNT] = {
    "Score",   "Scenario",   "Kills",      "Hit Count", "Miss Count", "Resolution",
    "Avg FPS", "Horiz Sens", "Sens Scale", "DPI",       "FOV",        "FOVScale",
};

typedef struct Value {
    Phrase text; // Empty if the key is missing.
    char separator;
    bool may_be_cut; // The file ends in it.
} Value;

// A spreadsheet may have changed the separator, padded the row with more, or put either a field or
// the whole line in quotes. So a row is taken as a key, a colon, and whatever is left.
static void read_line(const char *start, const char *end, Value *values) {
    const bool may_be_cut = *end == '\0';
    const char *colon = memchr(start, ':', (size_t)(end - start));
    start += strspn(start, " \"");
    if (colon == NULL || !isalpha((unsigned char)*start)) {
        return;
    }
    const Phrase key = phrase("%.*s", (int)(colon - start), start);
    const char *separator = colon + 1 + strspn(colon + 1, " \"");
    if (separator >= end || strchr(SEPARATORS, *separator) == NULL) {
        return;
    }
    const char *first = separator + 1 + strspn(separator + 1, " \"");
    // Past an empty field, the rest is a column of the player's own.
    for (const char *at = first; at + 1 < end; at++) {
        end = at[0] == *separator && at[1] == *separator ? at : end;
    }
    while (end > first && strchr(SEPARATORS " \"", end[-1]) != NULL) {
        end--;
    }
    for (Key each = 0; each < KEY_COUNT && first < end; each++) {
        if (text_resembles(key.text, KEY_NAMES[each])) {
            values[each] =
                (Value){phrase("%.*s", (int)(end - first), first), *separator, may_be_cut};
        }
    }
}

static void read_lines(const char *text, Value *values) {
    for (const char *line = text_past_mark(text); *line != '\0';) {
        const char *end = line + strcspn(line, "\r\n");
        read_line(line, end, values);
        line = end + (*end != '\0');
    }
}

// Between commas, "1,234" may be either of two numbers.
static bool read_number(const Value *value, double *number) {
    const char *comma = strchr(value->text.text, ',');
    const bool is_ambiguous = comma != NULL && value->separator != ';' && strlen(comma + 1) == 3;
    return !is_ambiguous && ini_text_number(value->text.text, "", number) &&
           fabs(*number) <= LARGEST_NUMBER;
}

static double setting_of(const Value *value) {
    double number = 0.0;
    return read_number(value, &number) && number > 0.0 ? number : 0.0;
}

static int32_t count_of(const Value *value) {
    double number = 0.0;
    return read_number(value, &number) && number >= 0.0 ? (int32_t)number : HISTORY_BLANK;
}

// Any one mark may stand between two numbers, since a name may have been made safe for a system.
static const char *find_stamp(const char *name) {
    const size_t length = strlen(STAMP_FORM);
    for (size_t left = strlen(name); left >= length; left--) {
        const char *start = name + left - length;
        size_t same = 0;
        while (same < length &&
               (STAMP_FORM[same] == '0') == (isdigit((unsigned char)start[same]) != 0)) {
            same++;
        }
        if (same == length) {
            return start;
        }
    }
    return NULL;
}

// The stamp is in the player's time zone, which the file does not name. It is taken for UTC.
static bool read_stamp(const char *stamp, HistoryHeader *header) {
    const long hour = strtol(stamp + 11, NULL, 10);
    const long minute = strtol(stamp + 14, NULL, 10);
    const long second = strtol(stamp + 17, NULL, 10);
    const Phrase date = phrase("%.4s-%.2s-%.2s", stamp, stamp + 5, stamp + 8);
    Day day = 0;
    if (!date_from_iso(date.text, &day) || hour > 23 || minute > 59 || second > 59) {
        return false;
    }
    text_format(header->date, sizeof header->date, "%.10s %02ld:%02ld:%02ld", date.text, hour,
                minute, second);
    header->run_id =
        ((uint64_t)day * SECONDS_PER_DAY + (uint64_t)(3600 * hour + 60 * minute + second)) *
        NANOSECONDS_PER_SECOND;
    return true;
}

// The file's name has it too, and has not been through a spreadsheet, which changes encodings and
// takes "1-2" for a date. But a name cannot hold every character, and may have been added to.
static Phrase name_scenario(const Value *value, const char *file_name, const char *stamp) {
    const size_t before = (size_t)(stamp - file_name);
    const size_t ending = strlen(KOVAAKS_NAME_END);
    const bool is_named =
        before > ending &&
        text_matches(phrase("%.*s", (int)ending, stamp - ending).text, KOVAAKS_NAME_END);
    Phrase name = phrase("%.*s", is_named ? (int)(before - ending) : 0, file_name);
    const char *inside = value->text.text;
    const bool is_split = value->separator != ',' && strchr(inside, value->separator) != NULL;
    const bool is_intact = !value->may_be_cut && text_is_utf8(inside, strlen(inside)) &&
                           strpbrk(inside, "?\"") == NULL && !is_split &&
                           inside[strspn(inside, "0123456789./-:,% ")] != '\0';
    if (!is_named || (is_intact && !text_resembles(name.text, inside))) {
        name = value->text;
    }
    text_make_valid(name.text);
    return name;
}

static uint64_t hash_name(const char *name) {
    uint64_t hash = 0xCBF29CE484222325U;
    for (; *name != '\0'; name++) {
        hash = (hash ^ (uint64_t)tolower((unsigned char)*name)) * 0x100000001B3U;
    }
    return hash;
}

// Versions that write no resolution write no frame rate either.
static bool is_abandoned(const Value *values) {
    double frame_rate = 0.0;
    if (values[KEY_FPS].text.text[0] == '\0') {
        return values[KEY_RESOLUTION].text.text[0] != '\0';
    }
    return read_number(&values[KEY_FPS], &frame_rate) && frame_rate == 0.0;
}

static bool read_run(const Value *values, const char *file_name, ImportedRun *run, Error *error) {
    const char *stamp = find_stamp(file_name);
    if (values[KEY_SCORE].text.text[0] == '\0') {
        return error_tr(error, "it has no \"Score:\" row, so it is not a stats file of KovaaK’s");
    }
    if (!read_number(&values[KEY_SCORE], &run->score)) {
        return error_tr_format(
            error,
            "its score, \"{score}\", is not one clear number; a spreadsheet may have changed it",
            arg_text(values[KEY_SCORE].text.text));
    }
    if (values[KEY_SCORE].may_be_cut) {
        return error_tr(error, "it is cut short, in its \"Score:\" row");
    }
    if (is_abandoned(values)) {
        return error_tr(error, "the run was abandoned");
    }
    if (stamp == NULL || !read_stamp(stamp, &run->header)) {
        return error_tr(error, "its name has lost the date, as in \"2026.11.03-18.31.00\", which "
                               "is nowhere inside it");
    }
    run->scenario = name_scenario(&values[KEY_SCENARIO], file_name, stamp);
    run->scenario_hash = hash_name(run->scenario.text);
    run->header.run_id += run->scenario_hash % NANOSECONDS_PER_SECOND;
    run->kills = count_of(&values[KEY_KILLS]);
    run->hits = count_of(&values[KEY_HITS]);
    run->misses = count_of(&values[KEY_MISSES]);
    return run->scenario.text[0] != '\0' || error_tr(error, "it names no scenario");
}

bool kovaaks_read(const Bytes *text, const char *file_name, KovaaksFile *file, Error *error) {
    Value values[KEY_COUNT] = {0};
    if (text->size > 0 && memchr(text->data, '\0', text->size) != NULL) {
        return error_tr(error, "it is not UTF-8 text; save it again as CSV");
    }
    read_lines(text->size > 0 ? (const char *)text->data : "", values);
    *file = (KovaaksFile){.aim = {values[KEY_SENSITIVITY_SCALE].text, values[KEY_FOV_SCALE].text,
                                  setting_of(&values[KEY_SENSITIVITY]),
                                  setting_of(&values[KEY_DPI]), setting_of(&values[KEY_FOV])}};
    text_make_valid(file->aim.sensitivity_scale.text);
    text_make_valid(file->aim.fov_scale.text);
    return read_run(values, file_name, &file->run, error);
}
