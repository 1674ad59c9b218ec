// Where a canvas gets the letters that are not in the program. The platform supplies one.
#ifndef BOARDWALK_BASE_FONT_SOURCE_H
#define BOARDWALK_BASE_FONT_SOURCE_H

#include "boardwalk/base/language.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct FontFile {
    const uint8_t *bytes; // NULL if it cannot be read.
    int32_t face;         // Of a collection.
} FontFile;

// A glyph's pixels, from the pen's place on the baseline.
typedef struct InkBox {
    int left;
    int top;
    int right;
    int bottom;
} InkBox;

// Each prefers the shapes of the current language.
typedef struct FontSource {
    // A desktop has this. It gives the files that may have a character, the best at `choice` zero,
    // and false after the last.
    bool (*find)(uint32_t codepoint, int32_t choice, FontFile *file);

    // A browser has the rest. This gives a language's font, or NULL until that has been downloaded.
    // Its arrival queues an EVENT_EXPOSED.
    const uint8_t *(*download)(const char *asset);
    // These draw any character. The advance is in ems, and a pixel is one byte of coverage.
    float (*advance)(uint32_t codepoint);
    void (*measure)(uint32_t codepoint, float em_pixels, InkBox *box);
    void (*paint)(uint32_t codepoint, float em_pixels, uint8_t *pixels, int32_t stride);
} FontSource;

#endif
