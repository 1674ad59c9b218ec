#include "boardwalk/canvas/text.h"

#include "contrast.h"
#include "glyphs.h"
#include "lines.h"

#include "boardwalk/base/integer.h"

#include <string.h>

#define ELLIPSIS "…"
#define SHRINK_STEP 0.05F
// Text shrinks this far before it takes another line.
#define SHRINK_BEFORE_WRAPPING 0.85F
// In ems: between the lines in a box, and the height that a line's letters take.
#define CLOSE_PITCH 1.12F
#define INK_HEIGHT 0.8F
// The text face looks larger than the display face, in whose place it may stand.
#define STAND_IN_SIZE 0.8F
// So that text fits a width that was measured from it.
#define SLACK 0.001F
#define PAIR_GAP 10.0F
#define PAIR_SHARE 0.35F

typedef struct FontSize {
    float em_units;
    float least_em_units; // To which text may shrink, where the interface is not enlarged.
} FontSize;

static const FontSize SIZES[FONT_COUNT] = {
    [FONT_SMALL] = {16.0F, 12.0F},
    [FONT_BODY] = {20.0F, 14.0F},
    [FONT_LARGE] = {32.0F, 17.0F},
    [FONT_SIGN] = {48.0F, 20.0F},
};

// One text, as it is about to be set.
typedef struct Layout {
    Pen pen;
    float full_em_units;
    float scale;
    float pitch; // Between its lines, in units.
    float width; // Of a line, in units.
    int32_t most_lines;
} Layout;

static bool has_all_letters(Pen pen, const char *text) {
    while (*text != '\0') {
        if (pen_advance(&pen, &text)->index == 0 && pen.previous != '\n') {
            return false;
        }
    }
    return true;
}

// A sign is never set in two faces.
static Layout layout_for(Canvas *canvas, const char *text, Font font, float width) {
    Layout layout = {{.faces = glyphs_faces(canvas->glyphs), .typeface = TYPEFACE_DISPLAY},
                     SIZES[font].em_units,
                     1.0F,
                     text_line_height(font),
                     width,
                     INT32_MAX};
    if (font != FONT_SIGN || !has_all_letters(layout.pen, text)) {
        layout.pen.typeface = TYPEFACE_TEXT;
        layout.full_em_units *= font == FONT_SIGN ? STAND_IN_SIZE : 1.0F;
    }
    return layout;
}

static float em_units(const Layout *layout) {
    return layout->full_em_units * layout->scale;
}

static Line next_line(const Layout *layout, const char **text) {
    return line_take(layout->pen, text, (layout->width + SLACK) / em_units(layout));
}

// `place` is the left end of the line, whatever the style's alignment.
static void draw_glyphs(Canvas *canvas, const Layout *layout, Span span, vec2s place,
                        TextStyle style) {
    const float scale = canvas->viewport.pixels_per_unit;
    const float em_pixels = em_units(layout) * scale;
    const float zoom = 1.0F + style.extra_scale;
    Pen pen = layout->pen;
    const float capital =
        -glyphs_find(canvas->glyphs, faces_find(pen.faces, pen.typeface, 0, 'H'), em_pixels).box.y;
    const float baseline = roundf(place.y * scale + capital * zoom / 2);
    const float left = roundf(place.x * scale);
    while (span.start < span.end) {
        const Letter *letter = pen_advance(&pen, &span.start);
        const Glyph glyph = glyphs_find(canvas->glyphs, letter, em_pixels);
        // On whole pixels, each pixel of the atlas lands on one of the screen.
        Rect rect = rect_scaled(glyph.box, zoom);
        rect.x += left + roundf((pen.x - letter->advance) * em_pixels * zoom);
        rect.y += baseline;
        canvas_sprite(canvas, glyph.sprite, rect_scaled(rect, 1.0F / scale), style.color);
    }
}

static void draw_shadow(Canvas *canvas, const Layout *layout, Span span, vec2s place,
                        TextStyle style) {
    static const vec2s AROUND[] = {
        {{-1.2F, -1.0F}}, {{1.2F, -1.0F}}, {{-1.2F, 2.0F}}, {{1.2F, 2.0F}}};
    style.color = color_fade(color_shade(COLOR_NIGHT, 0.5F), (float)style.color.alpha / 255.0F);
    for (size_t i = 0; i < COUNT_OF(AROUND); i++) {
        draw_glyphs(canvas, layout, span, glms_vec2_add(place, AROUND[i]), style);
    }
}

// Returns what its letters cover.
static Rect draw_line(Canvas *canvas, const Layout *layout, Span span, vec2s place,
                      TextStyle style) {
    const float size = em_units(layout) * (1.0F + style.extra_scale);
    const float width = span_width(layout->pen, span) * size;
    place.x -= width * (float)style.align / 2;

    const Rect ink = {place.x, place.y - INK_HEIGHT * size / 2, width, INK_HEIGHT * size};
    if (canvas->only_transcribes) {
        return ink;
    }
    if (style.shadowed && canvas->has_high_contrast) {
        canvas_fill(canvas, rect_inset(ink, -size / 5), size / 5,
                    (Color){.alpha = style.color.alpha});
    } else if (style.shadowed) {
        draw_shadow(canvas, layout, span, place, style);
    }
    draw_glyphs(canvas, layout, span, place, style);
    return ink;
}

static Phrase with_ellipsis(const Layout *layout, const char *rest) {
    const char *end = rest;
    Pen pen = layout->pen;
    for (const char *next = rest; *next != '\0' && *next != '\n'; end = next) {
        pen_advance(&pen, &next);
        // The ellipsis is an em wide at most.
        if (pen.x + 1.0F > layout->width / em_units(layout)) {
            break;
        }
    }
    return phrase("%.*s" ELLIPSIS, (int)(end - rest), rest);
}

static Rect joined(Rect upper, Rect lower) {
    const float left = fminf(upper.x, lower.x);
    return (Rect){left, upper.y, fmaxf(upper.x + upper.width, lower.x + lower.width) - left,
                  lower.y + lower.height - upper.y};
}

// `place` is that of the first line. Returns how many there were.
static int32_t draw_lines(Canvas *canvas, const Layout *layout, const char *text, vec2s place,
                          TextStyle style) {
    style.color = canvas->has_high_contrast ? contrast_ink(style.color) : style.color;
    Imprint imprint = {IMPRINT_TEXT,
                       .color = color_fade(style.color, canvas->opacity),
                       .scrolls = canvas->is_scrolling,
                       .role = style.role,
                       .em_pixels = em_units(layout) * canvas->viewport.pixels_per_unit,
                       .shrunk_to = layout->scale};
    int32_t count = 0;
    for (const char *rest = text; *rest != '\0' && count < layout->most_lines; count++) {
        Line line = next_line(layout, &rest);
        Phrase shortened;
        imprint.is_cut |= line.splits_word;
        if (count + 1 == layout->most_lines && *rest != '\0') {
            shortened = with_ellipsis(layout, line.span.start);
            line.span = (Span){shortened.text, shortened.text + strlen(shortened.text)};
            imprint.is_cut = true;
        }
        const Rect ink = draw_line(canvas, layout, line.span, place, style);
        imprint.rect = count == 0 ? ink : joined(imprint.rect, ink);
        place.y += layout->pitch;
    }
    if (canvas->transcript != NULL && count > 0) {
        transcript_add(canvas->transcript, imprint, text);
    }
    return count;
}

// One more than there is room for, if the text does not fit or a word must be split.
static int32_t count_lines(const Layout *layout, const char *text) {
    int32_t count = 0;
    for (; *text != '\0' && count <= layout->most_lines; count++) {
        if (next_line(layout, &text).splits_word) {
            return layout->most_lines + 1;
        }
    }
    return count;
}

// Returns whether the text fits before it has shrunk below `least_scale`.
static bool shrink(Layout *layout, const char *text, float height, float least_scale) {
    for (int32_t step = 0;; step++) {
        layout->scale = 1.0F - (float)step * SHRINK_STEP;
        layout->pitch = CLOSE_PITCH * em_units(layout);
        layout->most_lines = (int32_t)fmaxf(height / layout->pitch, 1.0F);
        if (count_lines(layout, text) <= layout->most_lines) {
            return true;
        }
        if (layout->scale - SHRINK_STEP < least_scale - SLACK) {
            return false;
        }
    }
}

void text_draw_in(Canvas *canvas, const char *text, Rect box, TextStyle style) {
    text = text != NULL ? text : "";
    Layout layout = layout_for(canvas, text, style.font, box.width / (1.0F + style.extra_scale));
    const float least_em_units =
        SIZES[style.font].least_em_units / sqrtf(fmaxf(canvas->viewport.zoom, 1.0F));
    if (!shrink(&layout, text, 0.0F, SHRINK_BEFORE_WRAPPING)) {
        shrink(&layout, text, box.height, least_em_units / layout.full_em_units);
    }
    const int32_t lines =
        layout.most_lines > 1 ? int_min(count_lines(&layout, text), layout.most_lines) : 1;
    draw_lines(canvas, &layout, text,
               point(box.x + box.width * (float)style.align / 2,
                     middle_of(box).y - (float)(lines - 1) * layout.pitch / 2),
               style);
}

void text_draw_fitted(Canvas *canvas, const char *text, vec2s place, float width, TextStyle style) {
    text_draw_in(canvas, text,
                 (Rect){place.x - width * (float)style.align / 2, place.y, width, 0.0F}, style);
}

void text_draw_pair(Canvas *canvas, Rect box, const char *label, TextStyle style, const char *value,
                    Color value_color) {
    const float left = text_width(canvas, label, style.font);
    const float right = text_width(canvas, value, style.font);
    const float room = box.width - (left > 0.0F && right > 0.0F ? PAIR_GAP : 0.0F);
    // However long one is, the other keeps what it needs, up to a share of the room.
    const float fair =
        glm_clamp(room * left / fmaxf(left + right, 1.0F), fminf(left, PAIR_SHARE * room),
                  room - fminf(right, PAIR_SHARE * room));
    text_draw_in(canvas, label, (Rect){box.x, box.y, fair, box.height}, style);
    style.align = ALIGN_RIGHT;
    style.color = value_color;
    text_draw_in(canvas, value,
                 (Rect){box.x + box.width - (room - fair), box.y, room - fair, box.height}, style);
}

void text_draw(Canvas *canvas, const char *text, vec2s place, TextStyle style) {
    const Layout layout = layout_for(canvas, text, style.font, INFINITY);
    draw_lines(canvas, &layout, text, place, style);
}

float text_width(Canvas *canvas, const char *text, Font font) {
    const Layout layout = layout_for(canvas, text, font, INFINITY);
    return span_width(layout.pen, (Span){text, text + strlen(text)}) * em_units(&layout);
}

float text_line_height(Font font) {
    return 4.0F * ceilf(SIZES[font].em_units * 1.3F / 4.0F);
}

// Narrows two lines until they are of like length, so that the second is not a lone word.
static void balance(Layout *layout, const char *text) {
    Layout narrower = *layout;
    narrower.most_lines = 2;
    while (count_lines(&narrower, text) == 2 && narrower.width > 0.0F) {
        layout->width = narrower.width;
        narrower.width -= 2 * em_units(layout);
    }
}

float text_draw_wrapped(Canvas *canvas, const char *text, Rect area, TextStyle style) {
    Layout layout = layout_for(canvas, text, style.font, area.width);
    if (style.align == ALIGN_CENTRE && strchr(text, '\n') == NULL) {
        balance(&layout, text);
    }
    const vec2s place =
        point(area.x + area.width * (float)style.align / 2, area.y + layout.pitch / 2);
    return (float)draw_lines(canvas, &layout, text, place, style) * layout.pitch;
}

float text_wrapped_height(Canvas *canvas, const char *text, float width, Font font) {
    const Layout layout = layout_for(canvas, text, font, width);
    float height = 0.0F;
    while (*text != '\0') {
        next_line(&layout, &text);
        height += layout.pitch;
    }
    return height;
}

bool text_has_glyphs(Canvas *canvas, const char *text) {
    while (*text != '\0') {
        const uint32_t codepoint = text_next_composed(&text);
        if (codepoint != '\n' && !faces_have(glyphs_faces(canvas->glyphs), codepoint)) {
            return false;
        }
    }
    return true;
}

void text_use_fonts(Canvas *canvas, const FontSource *source) {
    faces_use_source(glyphs_faces(canvas->glyphs), source);
}
