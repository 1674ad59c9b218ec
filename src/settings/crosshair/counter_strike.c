// A Counter-Strike share code: a number in base 57, whose bytes are a checksum, a version and the
// fields.

#include "formats.h"

#include <math.h>
#include <string.h>

#define ALPHABET "ABCDEFGHJKLMNOPQRSTUVWXYZabcdefhijkmnopqrstuvwxyz23456789"
#define OLD_PREFIX "CSGO-"
#define BITS(byte, bit, count) NULL, 0, 8 * (byte) + (bit), count
#define OPACITY_STEP (1.0 / UINT8_MAX)

enum {
    BASE = sizeof ALPHABET - 1,
    OLD_BYTES = 18,
    OLD_DIGITS = 25,
    GROUP_DIGITS = 5,
    NEW_BYTES = 32,
    NEW_DIGITS = 44,
    CUSTOM_COLOR = 5,
    PRESET_BYTE = 10,
    OUTLINE_COLOR_BYTE = 9,
};

static const CodeRow CSGO_1_ROWS[] = {
    {LINE_LENGTH, TR_NOOP_IN("crosshair", "Length"), 0, 25.5, 0.1, BITS(14, 0, 8)},
    {LINE_THICKNESS, TR_NOOP_IN("crosshair", "Thickness"), 0, 25.5, 0.1, BITS(12, 0, 8)},
    {LINE_GAP, TR_NOOP_IN("crosshair", "Gap"), -12.8, 12.7, 0.1, BITS(2, 0, 8)},
    {FIELD_HAS_DOT, TR_NOOP_IN("crosshair", "Dot"), 0, 1, 1, BITS(13, 4, 1)},
    {FIELD_HAS_NO_TOP, TR_NOOP_IN("crosshair", "T shape"), 0, 1, 1, BITS(13, 7, 1)},
    {FIELD_OUTLINE, TR_NOOP_IN("crosshair", "Outline"), 0, 1, 1, BITS(10, 3, 1)},
    {FIELD_OUTLINE_WIDTH, NULL, 0, 127.5, 0.5, BITS(3, 0, 8)},
    {FIELD_USES_OPACITY, TR_NOOP_IN("crosshair", "See-through"), 0, 1, 1, BITS(13, 6, 1)},
    {LINE_OPACITY, TR_NOOP_IN("crosshair", "Opacity"), 0, 1, OPACITY_STEP, BITS(7, 0, 8)},
    {FIELD_STYLE, NULL, 0, 7, 1, BITS(13, 1, 3)},
    {0},
};

#define CSGO_3_AND_4_ROWS                                                                      \
    {LINE_LENGTH, TR_NOOP_IN("crosshair", "Length"), 0, 255, 1, BITS(8, 0, 8)},                \
        {LINE_THICKNESS, TR_NOOP_IN("crosshair", "Thickness"), 0, 31, 1, BITS(10, 23, 5)},     \
        {LINE_GAP, TR_NOOP_IN("crosshair", "Gap"), 0, 255, 1, BITS(7, 0, 8)},                  \
        {LINE_OPACITY, TR_NOOP_IN("crosshair", "Opacity"), 0, 1, OPACITY_STEP, BITS(6, 0, 8)}, \
        {FIELD_HAS_DOT, TR_NOOP_IN("crosshair", "Dot"), 0, 1, 1, BITS(2, 6, 1)},               \
        {FIELD_HAS_NO_TOP, TR_NOOP_IN("crosshair", "T shape"), 0, 1, 1, BITS(2, 7, 1)},        \
        {FIELD_STYLE, TR_NOOP_IN("crosshair", "Style"), 0, 9, 1, BITS(2, 0, 4)}, {             \
        FIELD_SCREEN_HEIGHT, NULL, 0, UINT16_MAX, 1, BITS(14, 0, 16)                           \
    }

static const CodeRow CSGO_3_ROWS[] = {
    CSGO_3_AND_4_ROWS,
    {FIELD_OUTLINE, TR_NOOP_IN("crosshair", "Outline"), 0, 1, 1, BITS(2, 5, 1)},
    {0},
};

static const CodeRow CSGO_4_ROWS[] = {
    CSGO_3_AND_4_ROWS,
    {FIELD_OUTLINE, TR_NOOP_IN("crosshair", "Outline"), 0, 2, 1, BITS(10, 28, 2)},
    {0},
};

static const CodeRow CS_1_ROWS[] = {
    {LINE_LENGTH, TR_NOOP_IN("crosshair", "Length"), 0, 255, 1, BITS(16, 0, 8)},
    {LINE_THICKNESS, TR_NOOP_IN("crosshair", "Thickness"), 0, 32, 1, BITS(13, 0, 6)},
    {LINE_GAP, TR_NOOP_IN("crosshair", "Gap"), -3840, 3840, 1, BITS(14, 0, 16)},
    {LINE_OPACITY, TR_NOOP_IN("crosshair", "Opacity"), 0, 1, OPACITY_STEP, BITS(8, 0, 8)},
    {FIELD_HAS_DOT, TR_NOOP_IN("crosshair", "Dot"), 0, 1, 1, BITS(4, 6, 1)},
    {FIELD_HAS_NO_TOP, TR_NOOP_IN("crosshair", "T shape"), 0, 1, 1, BITS(4, 7, 1)},
    {FIELD_STYLE, TR_NOOP_IN("crosshair", "Style"), 0, 9, 1, BITS(4, 0, 5)},
    {FIELD_OUTLINE, TR_NOOP_IN("crosshair", "Outline"), 0, 2, 1, BITS(13, 6, 2)},
    {FIELD_OUTLINE_OPACITY, TR_NOOP_IN("crosshair", "Outline opacity"), 0, 1, OPACITY_STEP,
     BITS(12, 0, 8)},
    {FIELD_SCREEN_HEIGHT, NULL, 0, UINT16_MAX, 1, BITS(2, 0, 16)},
    {0},
};

typedef struct Layout {
    size_t size;
    uint8_t version;
    size_t color_byte;
    const CodeRow *rows;
} Layout;

static const Layout LAYOUTS[] = {
    [CODE_CSGO_1] = {OLD_BYTES, 1, 4, CSGO_1_ROWS},
    [CODE_CSGO_3] = {OLD_BYTES, 3, 3, CSGO_3_ROWS},
    [CODE_CSGO_4] = {OLD_BYTES, 4, 3, CSGO_4_ROWS},
    [CODE_CS_1] = {NEW_BYTES, 1, 5, CS_1_ROWS},
};

typedef struct Packed {
    uint8_t bytes[NEW_BYTES];
    size_t size;
    CodeFormat format;
} Packed;

const CodeRow *counter_strike_rows(CodeFormat format) {
    return LAYOUTS[format].rows;
}

static uint8_t checksum_of(const Packed *packed) {
    uint32_t sum = 0;
    for (size_t i = 1; i < packed->size; i++) {
        sum += packed->bytes[i];
    }
    return (uint8_t)sum;
}

// The first digit is the least, and the first byte the greatest.
static bool read_digits(const char *digits, size_t wanted, Packed *packed, Error *error) {
    size_t count = 0;
    uint32_t overflow = 0;
    for (const char *at = digits + strlen(digits); at-- > digits;) {
        const char *found = strchr(ALPHABET, *at);
        if (*at == '-' || *at == ' ') {
            continue;
        }
        if (found == NULL) {
            return error_tr(error, "it has a character that no such code has; letter case counts");
        }
        uint32_t carry = (uint32_t)(found - ALPHABET);
        for (size_t i = packed->size; i-- > 0;) {
            carry += packed->bytes[i] * (uint32_t)BASE;
            packed->bytes[i] = (uint8_t)carry;
            carry >>= 8;
        }
        overflow |= carry;
        count++;
    }
    if (count != wanted) {
        return error_tr_format(error,
                               "it has {length} characters after its prefix, and needs {needed}",
                               arg_int((int64_t)count), arg_int((int64_t)wanted));
    }
    return overflow == 0 || error_tr(error, "its number is too large; it may be mistyped");
}

static bool unpack(const char *text, Packed *packed, Error *error) {
    const bool is_old = text_matches(phrase("%.5s", text).text, OLD_PREFIX);
    *packed = (Packed){.size = is_old ? OLD_BYTES : NEW_BYTES};
    if (!read_digits(text + (is_old ? strlen(OLD_PREFIX) : strlen("CS")),
                     is_old ? OLD_DIGITS : NEW_DIGITS, packed, error)) {
        return false;
    }
    if (packed->bytes[0] != checksum_of(packed)) {
        return error_tr(
            error, is_old
                       ? TR_NOOP("its checksum is wrong: it is mistyped, or is the code of a match")
                       : TR_NOOP("its checksum is wrong: it is mistyped"));
    }
    for (packed->format = CODE_CSGO_1; packed->format <= CODE_CS_1; packed->format++) {
        const Layout *layout = &LAYOUTS[packed->format];
        if (layout->size == packed->size && layout->version == packed->bytes[1]) {
            return true;
        }
    }
    return error_tr_format(error, "it is of version {version}, whose layout is not known",
                           arg_int(packed->bytes[1]));
}

static LongText pack(Packed packed) {
    const bool is_old = packed.size == OLD_BYTES;
    LongText text = long_text("%s", is_old ? "CSGO" : "CS");
    packed.bytes[0] = checksum_of(&packed);
    for (size_t digit = 0; digit < (is_old ? OLD_DIGITS : NEW_DIGITS); digit++) {
        uint32_t rest = 0;
        for (size_t i = 0; i < packed.size; i++) {
            rest = rest << 8 | packed.bytes[i];
            packed.bytes[i] = (uint8_t)(rest / BASE);
            rest %= BASE;
        }
        text_append(text.text, sizeof text.text, "%s%c",
                    is_old && digit % GROUP_DIGITS == 0 ? "-" : "", ALPHABET[rest]);
    }
    return text;
}

// A field that can be below zero is in two's complement.
static double get_field(const Packed *packed, const CodeRow *row) {
    int32_t steps = 0;
    for (int32_t i = 0; i < row->bits; i++) {
        const int32_t bit = row->first_bit + i;
        const int32_t weight = row->min < 0.0 && i == row->bits - 1 ? -(1 << i) : 1 << i;
        steps += (packed->bytes[bit / 8] >> bit % 8 & 1) * weight;
    }
    return steps / round(1.0 / row->step);
}

static void set_bits(Packed *packed, int32_t first_bit, int32_t bits, uint32_t value) {
    for (int32_t i = 0; i < bits; i++) {
        const int32_t bit = first_bit + i;
        const uint32_t others = packed->bytes[bit / 8] & ~(1U << bit % 8);
        packed->bytes[bit / 8] = (uint8_t)(others | (value >> i & 1U) << bit % 8);
    }
}

static int32_t color_at(const Packed *packed, size_t byte) {
    return packed->bytes[byte] << 16 | packed->bytes[byte + 1] << 8 | packed->bytes[byte + 2];
}

static int32_t color_of(const Packed *packed) {
    static const int32_t PRESETS[CUSTOM_COLOR] = {0xFA3232, 0x32FA32, 0xFAFA32, 0x3232FA, 0x32FAFA};
    const int32_t preset = packed->bytes[PRESET_BYTE] & 7;
    return packed->format == CODE_CSGO_1 && preset < CUSTOM_COLOR
               ? PRESETS[preset]
               : color_at(packed, LAYOUTS[packed->format].color_byte);
}

bool counter_strike_read(const char *text, CrosshairCode *code, Error *error) {
    Packed packed;
    if (!unpack(text, &packed, error)) {
        return false;
    }
    *code = (CrosshairCode){
        .format = packed.format,
        .color = color_of(&packed),
        .outline_color = packed.format == CODE_CS_1 ? color_at(&packed, OUTLINE_COLOR_BYTE) : 0,
        .values =
            {[FIELD_OUTLINE_WIDTH] = 1, [FIELD_OUTLINE_OPACITY] = 1, [FIELD_USES_OPACITY] = 1},
    };
    for (const CodeRow *row = LAYOUTS[packed.format].rows; row->step != 0.0; row++) {
        const double value = get_field(&packed, row);
        if (value < row->min || value > row->max) {
            return error_set(error, "%s is %g in it, and must be from %g to %g",
                             untranslated(row->label), value, row->min, row->max);
        }
        code->values[row->field] = value;
    }
    return true;
}

LongText counter_strike_with(const char *text, const CodeRow *row, double value) {
    Packed packed;
    unpack(text, &packed, &(Error){0});
    set_bits(&packed, row->first_bit, row->bits, (uint32_t)lround(value / row->step));
    return pack(packed);
}

LongText counter_strike_with_color(const char *text, int32_t color) {
    Packed packed;
    if (!unpack(text, &packed, &(Error){0})) {
        return long_text("%s", text);
    }
    for (size_t i = 0; i < 3; i++) {
        packed.bytes[LAYOUTS[packed.format].color_byte + i] = (uint8_t)(color >> 8 * (2 - i));
    }
    if (packed.format == CODE_CSGO_1) {
        set_bits(&packed, 8 * PRESET_BYTE, 3, CUSTOM_COLOR);
    }
    return pack(packed);
}
