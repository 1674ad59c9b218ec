// Measures text, and breaks it into lines. Lengths are in ems.
#ifndef BOARDWALK_CANVAS_LINES_H
#define BOARDWALK_CANVAS_LINES_H

#include "faces.h"

typedef struct Span {
    const char *start;
    const char *end;
} Span;

// Measuring, wrapping and drawing all move one of these along a line, so they always agree.
typedef struct Pen {
    Faces *faces;
    Typeface typeface;
    uint32_t previous; // Zero at the start of a line.
    float x;           // From the start of the line to the end of the previous letter.
} Pen;

// Steps past the character at `*text`.
const Letter *pen_advance(Pen *pen, const char **text);

// These take a pen at the start of a line.
float span_width(Pen pen, Span span);

typedef struct Line {
    Span span;
    bool splits_word; // One that is too long by itself, such as a path.
} Line;

// Takes the next line off `text`.
Line line_take(Pen pen, const char **text, float width);

#endif
