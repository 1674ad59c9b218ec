// The typefaces, which of them has a character, and how wide that is. Lengths are in ems.
#ifndef BOARDWALK_CANVAS_FACES_H
#define BOARDWALK_CANVAS_FACES_H

#include "face.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Faces Faces;

typedef enum Typeface {
    TYPEFACE_TEXT, // With all its fallbacks.
    TYPEFACE_DISPLAY,
} Typeface;

typedef struct Letter {
    const Face *face;
    int32_t index; // Of its glyph in that face. Zero, which is a box, if no face has one.
    float advance;
    float kerning; // Moves the pen before the glyph is drawn.
    float indent;  // Centres a digit in the width that all digits share.
} Letter;

Faces *faces_create(void);
void faces_destroy(Faces *faces);

// Before the first letter. Without a source, or with NULL, there are only the program's own faces.
void faces_use_source(Faces *faces, const FontSource *source);

// Chinese and Japanese draw some characters differently, so the language's own face comes first.
// This also notices that a browser has downloaded it.
void faces_follow_language(Faces *faces);

// Whether one of the program's own text faces has it.
bool faces_have(Faces *faces, uint32_t codepoint);

// `codepoint` where it follows `previous`, which is zero at the start of a line. It is valid until
// the next call.
const Letter *faces_find(Faces *faces, Typeface typeface, uint32_t previous, uint32_t codepoint);

#endif
