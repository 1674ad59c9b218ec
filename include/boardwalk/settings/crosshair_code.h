// The codes in which Valorant and Counter-Strike share crosshairs. See docs/crosshairs.md.
#ifndef BOARDWALK_SETTINGS_CROSSHAIR_CODE_H
#define BOARDWALK_SETTINGS_CROSSHAIR_CODE_H

#include "boardwalk/base/error.h"

enum {
    CODE_MAX_LENGTH = 600, // A Valorant code with every key is about 500 bytes long.
};

typedef enum CodeFormat {
    CODE_VALORANT,
    CODE_CSGO_1, // Its sizes are in 480ths of the screen's height.
    CODE_CSGO_3, // From here on, they are pixels on a screen of FIELD_SCREEN_HEIGHT.
    CODE_CSGO_4,
    CODE_CS_1,
} CodeFormat;

// Of one set of four lines. Only Valorant has the last four.
typedef enum LineField {
    LINE_LENGTH,
    LINE_THICKNESS,
    LINE_GAP,
    LINE_OPACITY,
    LINE_IS_SHOWN,
    LINE_HAS_OWN_HEIGHT,
    LINE_HEIGHT, // The length of the upper and lower lines.
    LINE_SHOWS_FIRING_ERROR,
    LINE_FIELD_COUNT,
} LineField;

typedef enum CodeField {
    FIELD_INNER = 0, // A LineField is added to each of these two.
    FIELD_OUTER = LINE_FIELD_COUNT,
    FIELD_HAS_DOT = 2 * LINE_FIELD_COUNT,
    FIELD_DOT_SIZE,
    FIELD_DOT_OPACITY,
    FIELD_OUTLINE, // 0 for none, 1 for all round, or 2 for above and to the left.
    FIELD_OUTLINE_WIDTH,
    FIELD_OUTLINE_OPACITY,
    FIELD_ERROR_KEEPS_GAP,
    FIELD_STYLE,
    FIELD_HAS_NO_TOP,
    FIELD_USES_OPACITY,
    FIELD_SCREEN_HEIGHT,
    FIELD_COUNT,
} CodeField;

// Each value is as the code states it. Colours are 0xRRGGBB.
typedef struct CrosshairCode {
    CodeFormat format;
    int32_t color;
    int32_t outline_color;
    double values[FIELD_COUNT];
} CrosshairCode;

// One value that a format has, and where it keeps it.
typedef struct CodeRow {
    int32_t field;     // A CodeField, or one of the first two with a LineField.
    const char *label; // NULL if it is not offered for editing.
    double min;
    double max;
    double step;
    const char *key; // In a Valorant code, which leaves it out if it is `usual`.
    double usual;
    int32_t first_bit; // In a Counter-Strike one, as a count of steps.
    int32_t bits;
} CodeRow;

// Ends with one that has no step.
const CodeRow *crosshair_code_rows(CodeFormat format);

// A failure says why it is no code.
bool crosshair_code_read(const char *text, CrosshairCode *code, Error *error);

// Each returns a valid code with that one thing changed, or the same if it would be too long.
LongText crosshair_code_with(const char *text, const CodeRow *row, double value);
LongText crosshair_code_with_color(const char *text, int32_t color);

#endif
