// Each kind of value in a drill's file. A failure says what was wanted, and leaves the file and the
// line to the caller.
#ifndef BOARDWALK_RANGE_RULES_DRILL_DRILL_VALUES_H
#define BOARDWALK_RANGE_RULES_DRILL_DRILL_VALUES_H

#include "drill.h"

#include "boardwalk/base/ini_text.h"

// From 1 to `max`.
bool drill_value_int(const IniLine *line, int32_t max, int32_t *number, Error *error);
bool drill_value_number(const IniLine *line, const DrillKey *key, void *field, Error *error);
bool drill_value_family(const IniLine *line, Family *family, Error *error);

// The rest of the line, with its punctuation. `capacity` is at most DRILL_ABOUT_SIZE.
bool drill_value_words(const IniLine *line, char *field, size_t capacity, Error *error);

// Copies `text` if it fits and can be shown. `what` names it in the error.
bool drill_value_text(const char *what, const char *text, char *field, size_t capacity,
                      Error *error);

#endif
