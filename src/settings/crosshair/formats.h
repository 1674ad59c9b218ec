// The two games' codes. Each function takes a code that has no blanks or quotes around it.
#ifndef BOARDWALK_SETTINGS_CROSSHAIR_FORMATS_H
#define BOARDWALK_SETTINGS_CROSSHAIR_FORMATS_H

#include "boardwalk/settings/crosshair_code.h"

extern const CodeRow VALORANT_ROWS[];

bool valorant_read(const char *text, CrosshairCode *code, Error *error);
LongText valorant_with(const char *text, const char *key, const char *value);
LongText valorant_with_color(const char *text, int32_t color);

const CodeRow *counter_strike_rows(CodeFormat format);

bool counter_strike_read(const char *text, CrosshairCode *code, Error *error);
LongText counter_strike_with(const char *text, const CodeRow *row, double value);
LongText counter_strike_with_color(const char *text, int32_t color);

#endif
