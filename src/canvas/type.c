#include "boardwalk/canvas/type.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/base/text.h"
#include "glyphs.h"

#include <string.h>

typedef struct Span {
    const char *start;
    const char *end;
} Span;

static float span_pixels(Canvas *canvas, Span span, Font font) {
    float width = 0.0F;
    while (span.start < span.end) {
        width += glyphs_find(canvas->glyphs, font, text_next_codepoint(&span.start)).advance;
    }
    return width;
}

static void draw_letters(Canvas *canvas, Span span, vec2s place, TypeStyle style) {
    const float scale = canvas->viewport.pixels_per_unit;
    const float zoom = 1.0F + style.swell;
    const float capital = -glyphs_find(canvas->glyphs, style.font, 'H').box.y;
    const float baseline = roundf(place.y * scale + capital * zoom / 2);
    float pen = roundf(place.x * scale -
                       span_pixels(canvas, span, style.font) * zoom * (float)style.align / 2);
    while (span.start < span.end) {
        const Glyph glyph =
            glyphs_find(canvas->glyphs, style.font, text_next_codepoint(&span.start));
        // On whole pixels, each pixel of the sheet lands on one of the screen.
        const Rect rect = {
            (roundf(pen) + glyph.box.x * zoom) / scale,
            (baseline + glyph.box.y * zoom) / scale,
            glyph.box.width * zoom / scale,
            glyph.box.height * zoom / scale,
        };
        canvas_sprite(canvas, glyph.sprite, rect, style.color);
        pen += glyph.advance * zoom;
    }
}

static void draw_span(Canvas *canvas, Span span, vec2s place, TypeStyle style) {
    if (style.shadowed) {
        TypeStyle shadow = style;
        shadow.color =
            color_fade(color_shade(COLOR_NIGHT, 0.5F), (float)style.color.alpha / 255.0F);
        static const vec2s AROUND[] = {
            {{-1.2F, -1.0F}}, {{1.2F, -1.0F}}, {{-1.2F, 2.0F}}, {{1.2F, 2.0F}}};
        for (size_t i = 0; i < COUNT_OF(AROUND); i++) {
            draw_letters(canvas, span, glms_vec2_add(place, AROUND[i]), shadow);
        }
    }
    draw_letters(canvas, span, place, style);
}

void type_draw(Canvas *canvas, const char *text, vec2s place, TypeStyle style) {
    draw_span(canvas, (Span){text, text + strlen(text)}, place, style);
}

float type_width(Canvas *canvas, const char *text, Font font) {
    return span_pixels(canvas, (Span){text, text + strlen(text)}, font) /
           canvas->viewport.pixels_per_unit;
}

// Takes the next line off `text`. A word that is too long by itself, such as a path, is split.
static Span take_line(Canvas *canvas, const char **text, float width, Font font) {
    Span line = {*text, *text};
    const char *last_space = NULL;
    float room = width * canvas->viewport.pixels_per_unit;
    while (*line.end != '\0' && *line.end != '\n') {
        const char *next = line.end;
        last_space = *line.end == ' ' ? line.end : last_space;
        room -= glyphs_find(canvas->glyphs, font, text_next_codepoint(&next)).advance;
        if (room < 0.0F && line.end > line.start) {
            line.end = last_space != NULL ? last_space : line.end;
            break;
        }
        line.end = next;
    }
    *text = line.end + (*line.end == ' ' || *line.end == '\n');
    return line;
}

float type_draw_wrapped(Canvas *canvas, const char *text, Rect area, TypeStyle style) {
    const float line_height = type_line_height(style.font);
    const float x = area.x + area.width * (float)style.align / 2;
    float height = 0.0F;
    while (*text != '\0') {
        const Span line = take_line(canvas, &text, area.width, style.font);
        draw_span(canvas, line, point(x, area.y + height + line_height / 2), style);
        height += line_height;
    }
    return height;
}

float type_wrapped_height(Canvas *canvas, const char *text, float width, Font font) {
    float height = 0.0F;
    while (*text != '\0') {
        take_line(canvas, &text, width, font);
        height += type_line_height(font);
    }
    return height;
}

void type_draw_fitted(Canvas *canvas, const char *text, vec2s place, float width, TypeStyle style) {
    Phrase shown = phrase("%s", text == NULL ? "" : text);
    Phrase kept = shown;
    while (kept.text[0] != '\0' && type_width(canvas, shown.text, style.font) > width) {
        text_drop_last(kept.text);
        shown = phrase("%s…", kept.text);
    }
    type_draw(canvas, shown.text, place, style);
}
