#include "boardwalk/ui/toolbar.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/canvas/text.h"

#define MARGIN 8.0F
#define GAP 6.0F
#define WIDEST 112.0F
#define HEIGHT 64.0F
#define RADIUS 12.0F
#define STROKE 3.0F
#define KEYCAP_HEIGHT 20.0F

enum {
    MAX_STROKES = 5,
    ARC_STEPS = 10,
};

// In units from the icon's middle. One of no length ends a list.
typedef struct Stroke {
    float from_x;
    float from_y;
    float to_x;
    float to_y;
} Stroke;

// Clockwise from the right, in degrees.
typedef struct Arc {
    float x;
    float y;
    float radius;
    float from;
    float to;
} Arc;

typedef struct Icon {
    Arc arcs[3];
    Stroke strokes[MAX_STROKES];
} Icon;

static const Icon ICONS[ACTION_COUNT] = {
    [ACTION_PAUSE] = {.strokes = {{-5, -9, -5, 9}, {5, -9, 5, 9}}},
    [ACTION_UNDO] = {{{4, 3, 7, -90, 90}},
                     {{4, -4, -11, -4}, {4, 10, -4, 10}, {-11, -4, -5, -10}, {-11, -4, -5, 2}}},
    [ACTION_REDO] = {{{-4, 3, 7, 90, 270}},
                     {{-4, -4, 11, -4}, {-4, 10, 4, 10}, {11, -4, 5, -10}, {11, -4, 5, 2}}},
    [ACTION_HINT] = {{{0, -4, 8, 120, 420}},
                     {{-4, 3, -4, 6}, {4, 3, 4, 6}, {-4, 6, 4, 6}, {-2, 11, 2, 11}}},
    [ACTION_SHOW] = {.strokes = {{-7, -10, 10, 0}, {10, 0, -7, 10}, {-7, 10, -7, -10}}},
    [ACTION_PEEK] = {.arcs = {{0, 8, 16, 210, 330}, {0, -8, 16, 30, 150}, {0, 0, 2, 0, 360}}},
    [ACTION_RETRY] = {{{0, 1, 10, 10, 315}}, {{10, -3, 10, -10}, {10, -3, 3, -3}, {7, -6, 10, -3}}},
    [ACTION_NEW_GAME] = {.strokes = {{-9, 0, 9, 0}, {0, -9, 0, 9}}},
};

static vec2s arc_point(const Arc *arc, vec2s middle, int32_t step) {
    const float angle = glm_rad(glm_lerp(arc->from, arc->to, (float)step / (float)ARC_STEPS));
    return point(middle.x + arc->x + arc->radius * cosf(angle),
                 middle.y + arc->y + arc->radius * sinf(angle));
}

static void draw_icon(Canvas *canvas, const Icon *icon, vec2s middle, Color color) {
    for (const Arc *arc = icon->arcs; arc < icon->arcs + COUNT_OF(icon->arcs); arc++) {
        for (int32_t step = 0; arc->radius > 0.0F && step < ARC_STEPS; step++) {
            canvas_stroke(canvas, arc_point(arc, middle, step), arc_point(arc, middle, step + 1),
                          STROKE, color);
        }
    }
    for (const Stroke *stroke = icon->strokes; stroke < icon->strokes + MAX_STROKES; stroke++) {
        const vec2s from = point(middle.x + stroke->from_x, middle.y + stroke->from_y);
        const vec2s to = point(middle.x + stroke->to_x, middle.y + stroke->to_y);
        if (!glms_vec2_eqv(from, to)) {
            canvas_stroke(canvas, from, to, STROKE, color);
        }
    }
}

static void draw_keycap(Canvas *canvas, Rect button, const char *shortcut, Color color) {
    const float width = fmaxf(text_width(canvas, shortcut, FONT_SMALL) + 10.0F, KEYCAP_HEIGHT);
    const Rect cap = {button.x + button.width - width - 4.0F, button.y - KEYCAP_HEIGHT / 2, width,
                      KEYCAP_HEIGHT};
    canvas_plate(canvas, cap, 5.0F, color, color_shade(color, 0.85F));
    text_draw(canvas, shortcut, middle_of(cap),
              (TextStyle){FONT_SMALL, COLOR_NIGHT, ALIGN_CENTRE, .role = TEXT_UNSPOKEN});
}

Rect toolbar_button_rect(Viewport viewport, int32_t index, int32_t count) {
    const float pitch = fminf((viewport.width - 2 * MARGIN + GAP) / (float)count, WIDEST + GAP);
    const float left = (viewport.width - pitch * (float)count + GAP) / 2;
    return (Rect){left + pitch * (float)index, viewport.height - MARGIN - HEIGHT, pitch - GAP,
                  HEIGHT};
}

void toolbar_draw(Canvas *canvas, Rect rect, const ToolButton *button) {
    const Color dim = color_mix(COLOR_NIGHT, COLOR_MIST, 0.5F);
    const Color rest = color_mix(COLOR_NIGHT, COLOR_CANVAS, button->pointed_at ? 0.22F : 0.08F);
    const bool bright = !button->disabled && (button->lit || button->pressed);
    const Color fill = button->disabled ? COLOR_NIGHT : (bright ? COLOR_BULB : rest);
    const Color accent = button->disabled ? dim : (bright ? COLOR_NIGHT : COLOR_BULB);
    const Rect face = rect_inset(rect, bright && button->pressed ? 2.0F : 0.0F);
    const float x = middle_of(face).x;
    Widget *widget = widget_list_add(&canvas->widgets, ROLE_BUTTON, rect, button->label);
    widget->selected = button->lit;
    widget->disabled = button->disabled;

    canvas_plate(canvas, face, RADIUS, color_shade(fill, 1.08F), color_shade(fill, 0.9F));
    canvas_outline(canvas, face, RADIUS, 2.0F,
                   button->disabled ? color_shade(dim, 0.7F) : color_shade(COLOR_BULB, 0.75F));
    // A tool that is on has a lamp, so that its colour is not all that tells.
    if (button->lit) {
        canvas_dot(canvas, point(rect.x + 13.0F, rect.y + 13.0F), 4.5F, accent);
    }
    draw_icon(canvas, &ICONS[button->action], point(x, rect.y + 24.0F), accent);
    text_draw_in(canvas, button->label, rect_around(x, rect.y + 49.0F, rect.width - 8.0F, 28.0F),
                 text_centred(FONT_SMALL, button->disabled || bright ? accent : COLOR_CANVAS));
    if (button->shortcut[0] != '\0') {
        const Color faded_key = canvas->has_high_contrast ? COLOR_MIST : dim;
        draw_keycap(canvas, rect, button->shortcut, button->disabled ? faded_key : COLOR_CANVAS);
    }
}
