#include "lines.h"

#include "boardwalk/base/text.h"

#include <string.h>

// Closing marks, small kana and the long-vowel mark.
#define NEVER_FIRST                                                                          \
    ",.:;!?)]%…·’”、。，．：；！？）］｝」』】〉》・ー〜～％々" \
    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
#define NEVER_LAST "([‘“（［｛「『【〈《"

// Between the items of a list. A line that must break does so here if it can, and drops the dot.
#define DIVIDER "   ·   "

const Letter *pen_advance(Pen *pen, const char **text) {
    const uint32_t codepoint = text_next_composed(text);
    const Letter *letter = faces_find(pen->faces, pen->typeface, pen->previous, codepoint);
    pen->x += letter->kerning + letter->advance;
    pen->previous = codepoint;
    return letter;
}

float span_width(Pen pen, Span span) {
    while (span.start < span.end) {
        pen_advance(&pen, &span.start);
    }
    return pen.x;
}

// Chinese and Japanese. Korean has spaces between its words.
static bool needs_no_spaces(uint32_t codepoint) {
    return (codepoint >= 0x3000 && codepoint <= 0x30FF) ||
           (codepoint >= 0x3400 && codepoint <= 0x9FFF) ||
           (codepoint >= 0xFF00 && codepoint <= 0xFF60);
}

static bool is_among(uint32_t codepoint, const char *set) {
    while (*set != '\0') {
        if (text_next_codepoint(&set) == codepoint) {
            return true;
        }
    }
    return false;
}

static bool may_break_between(uint32_t before, uint32_t after) {
    if (after == ' ' || (before == '-' && after >= 'A')) {
        return true;
    }
    return (needs_no_spaces(before) || needs_no_spaces(after)) && before != ' ' &&
           !is_among(after, NEVER_FIRST) && !is_among(before, NEVER_LAST);
}

Line line_take(Pen pen, const char **text, float width) {
    Line line = {.span = {*text, *text}};
    const char *last_break = *text;
    const char *last_divider = NULL;
    while (*line.span.end != '\0' && *line.span.end != '\n') {
        const char *next = line.span.end;
        const uint32_t before = pen.previous;
        pen_advance(&pen, &next);
        last_break = may_break_between(before, pen.previous) ? line.span.end : last_break;
        if (strncmp(line.span.end, DIVIDER, strlen(DIVIDER)) == 0) {
            last_divider = line.span.end;
        }
        if (pen.x > width && last_divider != NULL) {
            line.span.end = last_divider;
            *text = last_divider + strlen(DIVIDER);
            return line;
        }
        if (pen.x > width && line.span.end > line.span.start) {
            line.splits_word = last_break == line.span.start;
            line.span.end = line.splits_word ? line.span.end : last_break;
            break;
        }
        line.span.end = next;
    }
    *text = line.span.end + (*line.span.end == '\n');
    while (*line.span.end == ' ' && **text == ' ') {
        (*text)++;
    }
    return line;
}
