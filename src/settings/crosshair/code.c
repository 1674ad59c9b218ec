#include "formats.h"

#include <string.h>

#define PADDING " \t\r\n`" TEXT_BLANKS TEXT_QUOTES

// What follows a Valorant code may be its name in quotes, so only blanks go from the end.
static LongText bare(const char *text) {
    LongText code = long_text("%s", text_past_any(text_past_mark(text), PADDING));
    size_t length = strlen(code.text);
    while (length > 0 && strchr(" \t\r\n", code.text[length - 1]) != NULL) {
        code.text[--length] = '\0';
    }
    return code;
}

static bool is_counter_strike(const LongText *code) {
    return text_matches(phrase("%.2s", code->text).text, "CS");
}

const CodeRow *crosshair_code_rows(CodeFormat format) {
    return format == CODE_VALORANT ? VALORANT_ROWS : counter_strike_rows(format);
}

bool crosshair_code_read(const char *text, CrosshairCode *code, Error *error) {
    const LongText bare_code = bare(text);
    *code = (CrosshairCode){0};
    if (strlen(text) >= CODE_MAX_LENGTH) {
        return error_tr(error, "it is longer than any crosshair code");
    }
    return is_counter_strike(&bare_code)
               ? counter_strike_read(phrase_trimmed(bare_code.text, PADDING).text, code, error)
               : valorant_read(bare_code.text, code, error);
}

static LongText if_it_fits(LongText changed, LongText before) {
    return strlen(changed.text) < CODE_MAX_LENGTH ? changed : before;
}

LongText crosshair_code_with(const char *text, const CodeRow *row, double value) {
    const LongText code = bare(text);
    return is_counter_strike(&code)
               ? counter_strike_with(phrase_trimmed(code.text, PADDING).text, row, value)
               : if_it_fits(valorant_with(code.text, row->key, phrase("%.3g", value).text), code);
}

LongText crosshair_code_with_color(const char *text, int32_t color) {
    const LongText code = bare(text);
    return is_counter_strike(&code)
               ? counter_strike_with_color(phrase_trimmed(code.text, PADDING).text, color)
               : if_it_fits(valorant_with_color(code.text, color), code);
}
