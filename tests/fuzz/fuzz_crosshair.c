// Any text is either refused with a cause, or is a crosshair that can be drawn, and that is still
// one after any edit.

#include "art/crosshair_shape.h"
#include "harness.h"

#include <stdlib.h>

static CrosshairCode require_code(const char *text) {
    CrosshairCode code;
    Error error;
    if (!crosshair_code_read(text, &code, &error)) {
        fprintf(stderr, "%s: %s\n", text, error.message);
        abort();
    }
    crosshair_shape_of(&code, 1080);
    return code;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const LongText text = long_text("%.*s", (int)size, (const char *)data);
    CrosshairCode code;
    Error error = {0};
    if (!crosshair_code_read(text.text, &code, &error)) {
        if (error.message[0] == '\0') {
            abort();
        }
        return 0;
    }
    // An edit mends a checksum, and so reaches values that a mutation hardly could.
    LongText edited = crosshair_code_with_color(text.text, 0x123456);
    size_t at = 0;
    for (const CodeRow *row = crosshair_code_rows(code.format); row->step != 0.0; row++) {
        require_code(edited.text);
        edited =
            crosshair_code_with(edited.text, row, data[at++ % size] % 2 == 0 ? row->min : row->max);
    }
    if (require_code(edited.text).format != code.format) {
        abort();
    }
    return 0;
}
