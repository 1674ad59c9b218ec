#include "boardwalk/canvas/text.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/base/text.h"
#include "glyphs.h"

#include <string.h>

typedef struct Span {
    const char *start;
    const char *end;
} Span;

// Measuring, wrapping and drawing all move one of these along a line, so they always agree.
typedef struct Pen {
    Font font;
    uint32_t previous; // Zero at the start of a line.
    float x;           // In pixels, from the start of the line to the end of the previous glyph.
} Pen;

// Steps past the character at `*text`, and returns its glyph.
static const Glyph *pen_advance(Pen *pen, Canvas *canvas, const char **text) {
    const uint32_t codepoint = text_next_codepoint(text);
    const Glyph *glyph = glyphs_find(canvas->glyphs, pen->font, pen->previous, codepoint);
    pen->x += glyph->kerning + glyph->advance;
    pen->previous = codepoint;
    return glyph;
}

static float span_pixels(Canvas *canvas, Span span, Font font) {
    Pen pen = {.font = font};
    while (span.start < span.end) {
        pen_advance(&pen, canvas, &span.start);
    }
    return pen.x;
}

// `place` is the left end of the line, whatever the style's alignment.
static void draw_glyphs(Canvas *canvas, Span span, vec2s place, TextStyle style) {
    const float scale = canvas->viewport.pixels_per_unit;
    const float zoom = 1.0F + style.extra_scale;
    const float capital = -glyphs_find(canvas->glyphs, style.font, 0, 'H')->box.y;
    const float baseline = roundf(place.y * scale + capital * zoom / 2);
    const float left = roundf(place.x * scale);
    Pen pen = {.font = style.font};
    while (span.start < span.end) {
        const Glyph *glyph = pen_advance(&pen, canvas, &span.start);
        // On whole pixels, each pixel of the atlas lands on one of the screen.
        const Rect rect = {
            (left + roundf((pen.x - glyph->advance) * zoom) + glyph->box.x * zoom) / scale,
            (baseline + glyph->box.y * zoom) / scale,
            glyph->box.width * zoom / scale,
            glyph->box.height * zoom / scale,
        };
        canvas_sprite(canvas, glyph->sprite, rect, style.color);
    }
}

static void draw_span(Canvas *canvas, Span span, vec2s place, TextStyle style) {
    if (style.align != ALIGN_LEFT) {
        const float width =
            span_pixels(canvas, span, style.font) / canvas->viewport.pixels_per_unit;
        place.x -= width * (1.0F + style.extra_scale) * (float)style.align / 2;
    }
    if (style.shadowed) {
        TextStyle shadow = style;
        shadow.color =
            color_fade(color_shade(COLOR_NIGHT, 0.5F), (float)style.color.alpha / 255.0F);
        static const vec2s AROUND[] = {
            {{-1.2F, -1.0F}}, {{1.2F, -1.0F}}, {{-1.2F, 2.0F}}, {{1.2F, 2.0F}}};
        for (size_t i = 0; i < COUNT_OF(AROUND); i++) {
            draw_glyphs(canvas, span, glms_vec2_add(place, AROUND[i]), shadow);
        }
    }
    draw_glyphs(canvas, span, place, style);
}

float text_line_height(Font font) {
    return 4.0F * ceilf(glyphs_em_units(font) * 1.3F / 4.0F);
}

void text_draw(Canvas *canvas, const char *text, vec2s place, TextStyle style) {
    draw_span(canvas, (Span){text, text + strlen(text)}, place, style);
}

float text_width(Canvas *canvas, const char *text, Font font) {
    return span_pixels(canvas, (Span){text, text + strlen(text)}, font) /
           canvas->viewport.pixels_per_unit;
}

// Takes the next line off `text`. A word that is too long by itself, such as a path, is split.
static Span take_line(Canvas *canvas, const char **text, float width, Font font) {
    Span line = {*text, *text};
    const char *last_space = NULL;
    Pen pen = {.font = font};
    while (*line.end != '\0' && *line.end != '\n') {
        const char *next = line.end;
        last_space = *line.end == ' ' ? line.end : last_space;
        pen_advance(&pen, canvas, &next);
        if (pen.x > width * canvas->viewport.pixels_per_unit && line.end > line.start) {
            line.end = last_space != NULL ? last_space : line.end;
            break;
        }
        line.end = next;
    }
    *text = line.end + (*line.end == ' ' || *line.end == '\n');
    return line;
}

float text_draw_wrapped(Canvas *canvas, const char *text, Rect area, TextStyle style) {
    const float line_height = text_line_height(style.font);
    const float x = area.x + area.width * (float)style.align / 2;
    float height = 0.0F;
    while (*text != '\0') {
        const Span line = take_line(canvas, &text, area.width, style.font);
        draw_span(canvas, line, point(x, area.y + height + line_height / 2), style);
        height += line_height;
    }
    return height;
}

float text_wrapped_height(Canvas *canvas, const char *text, float width, Font font) {
    float height = 0.0F;
    while (*text != '\0') {
        take_line(canvas, &text, width, font);
        height += text_line_height(font);
    }
    return height;
}

void text_draw_fitted(Canvas *canvas, const char *text, vec2s place, float width, TextStyle style) {
    Phrase shown = phrase("%s", text == NULL ? "" : text);
    Phrase kept = shown;
    while (kept.text[0] != '\0' && text_width(canvas, shown.text, style.font) > width) {
        text_drop_last(kept.text);
        shown = phrase("%s…", kept.text);
    }
    text_draw(canvas, shown.text, place, style);
}
