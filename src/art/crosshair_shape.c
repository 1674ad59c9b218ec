#include "crosshair_shape.h"

#include <math.h>

// Valorant widens the gap of lines that show the firing error by this much, even at rest.
#define FIRING_ERROR_GAP 4.0F
#define OLD_SCREEN_HEIGHT 480.0
#define OLD_GAP 4.0

enum {
    HALF_OUTLINE = 2,
    STYLE_DYNAMIC_CIRCLE = 1,
    STYLE_CIRCLE = 3,
    STYLE_DOT = 6,
    STYLE_SQUARE = 8,
    MOST_RECTS = 5,
};

// Rectangles of one colour.
typedef struct Group {
    Rect rects[MOST_RECTS];
    size_t count;
    double opacity;
} Group;

typedef struct Arms {
    float length;
    float height;
    float thickness;
    float across; // The near edge of each line's thickness.
    float before; // Where the left and upper lines end.
    float after;  // Where the other two begin.
    bool has_top;
} Arms;

static void add_rect(Group *group, Rect rect) {
    if (rect.width > 0.0F && rect.height > 0.0F) {
        group->rects[group->count++] = rect;
    }
}

static void add_arms(Group *group, Arms arms) {
    add_rect(group, (Rect){arms.before - arms.length, arms.across, arms.length, arms.thickness});
    add_rect(group, (Rect){arms.after, arms.across, arms.length, arms.thickness});
    add_rect(group, (Rect){arms.across, arms.before - arms.height, arms.thickness,
                           arms.has_top ? arms.height : 0.0F});
    add_rect(group, (Rect){arms.across, arms.after, arms.thickness, arms.height});
}

static void add_piece(CrosshairShape *shape, Rect rect, Color color, float ring_thickness) {
    if (rect.width > 0.0F && rect.height > 0.0F) {
        shape->pieces[shape->count++] = (CrosshairPiece){rect, color, ring_thickness};
    }
}

static Color outline_color(const CrosshairCode *code) {
    return color_fade(color_of_rgb(code->outline_color),
                      (float)code->values[FIELD_OUTLINE_OPACITY]);
}

// A frame, so that it does not show through a line that is not opaque.
static void add_outline(CrosshairShape *shape, const CrosshairCode *code, Rect rect) {
    const float width = (float)ceil(code->values[FIELD_OUTLINE_WIDTH]);
    const float far = code->values[FIELD_OUTLINE] == (double)HALF_OUTLINE ? 0.0F : width;
    const float left = rect.x - width;
    const float span = width + rect.width + far;
    const Color color = outline_color(code);
    add_piece(shape, (Rect){left, rect.y - width, span, width}, color, 0.0F);
    add_piece(shape, (Rect){left, rect.y, width, rect.height}, color, 0.0F);
    add_piece(shape, (Rect){rect.x + rect.width, rect.y, far, rect.height}, color, 0.0F);
    add_piece(shape, (Rect){left, rect.y + rect.height, span, far}, color, 0.0F);
}

static void add_group(CrosshairShape *shape, const CrosshairCode *code, const Group *group) {
    const Color color = color_fade(color_of_rgb(code->color), (float)group->opacity);
    for (size_t i = 0; i < group->count && code->values[FIELD_OUTLINE] != 0.0; i++) {
        add_outline(shape, code, group->rects[i]);
    }
    for (size_t i = 0; i < group->count; i++) {
        add_piece(shape, group->rects[i], color, 0.0F);
    }
}

static Rect centred_square(float side) {
    return (Rect){-ceilf(side / 2.0F), -ceilf(side / 2.0F), side, side};
}

static void add_valorant_lines(CrosshairShape *shape, const CrosshairCode *code, CodeField first) {
    const double *line = &code->values[first];
    const bool widens =
        line[LINE_SHOWS_FIRING_ERROR] != 0.0 && code->values[FIELD_ERROR_KEEPS_GAP] == 0.0;
    const float gap = (float)round(line[LINE_GAP]) + (widens ? FIRING_ERROR_GAP : 0.0F);
    const float thickness = (float)round(line[LINE_THICKNESS]);
    const double height = line[line[LINE_HAS_OWN_HEIGHT] != 0.0 ? LINE_HEIGHT : LINE_LENGTH];
    Group group = {.opacity = line[LINE_OPACITY]};
    if (line[LINE_IS_SHOWN] != 0.0) {
        add_arms(&group,
                 (Arms){(float)round(line[LINE_LENGTH]), (float)round(height), thickness,
                        centred_square(thickness).x, -gap - fmodf(thickness, 2.0F), gap, true});
    }
    add_group(shape, code, &group);
}

static void add_valorant(CrosshairShape *shape, const CrosshairCode *code) {
    Group dot = {.opacity = code->values[FIELD_DOT_OPACITY]};
    if (code->values[FIELD_HAS_DOT] != 0.0) {
        add_rect(&dot, centred_square((float)round(code->values[FIELD_DOT_SIZE])));
    }
    add_valorant_lines(shape, code, FIELD_INNER);
    add_group(shape, code, &dot);
    add_valorant_lines(shape, code, FIELD_OUTER);
}

static Arms old_arms(const double *values, int32_t screen_height) {
    const float length = (float)rint(values[LINE_LENGTH] * screen_height / OLD_SCREEN_HEIGHT);
    const float thickness =
        (float)fmax(rint(values[LINE_THICKNESS] * screen_height / OLD_SCREEN_HEIGHT), 1.0);
    const float half = floorf(thickness / 2.0F);
    const float gap = half + (float)trunc(values[LINE_GAP] + OLD_GAP);
    return (Arms){length, length, thickness, -half, -gap, gap + 1.0F, true};
}

static float scaled(const double *values, LineField field, int32_t screen_height) {
    const double stored = values[FIELD_SCREEN_HEIGHT];
    const double size = fabs(values[field]) * (stored > 0.0 ? screen_height / stored : 1.0);
    return size > 0.0 ? (float)copysign(fmax(round(size), 1.0), values[field]) : 0.0F;
}

static Arms new_arms(const double *values, int32_t screen_height) {
    const float length = scaled(values, LINE_LENGTH, screen_height);
    const float thickness = scaled(values, LINE_THICKNESS, screen_height);
    const float gap = scaled(values, LINE_GAP, screen_height);
    return (Arms){
        length, length, thickness, centred_square(thickness).x, -gap, gap - fmodf(thickness, 2.0F),
        true};
}

// The geometry of the circles and the square is not known. They are drawn at the gap.
static void add_counter_strike(CrosshairShape *shape, const CrosshairCode *code, int32_t height) {
    const double *values = code->values;
    const int32_t style = code->format == CODE_CSGO_1 ? 0 : (int32_t)values[FIELD_STYLE];
    Arms arms = code->format == CODE_CSGO_1 ? old_arms(values, height) : new_arms(values, height);
    const float width = arms.thickness;
    const Rect around = centred_square(2.0F * (fabsf(arms.before) + width) - fmodf(width, 2.0F));
    const float far = around.x + around.width - width;
    Group group = {.opacity = values[FIELD_USES_OPACITY] != 0.0 ? values[LINE_OPACITY] : 1.0};
    arms.has_top = values[FIELD_HAS_NO_TOP] == 0.0;
    if ((style == STYLE_CIRCLE || style == STYLE_DYNAMIC_CIRCLE) && width > 0.0F) {
        if (values[FIELD_OUTLINE] != 0.0) {
            add_piece(shape, rect_inset(around, -1.0F), outline_color(code), width + 2.0F);
        }
        add_piece(shape, around, color_fade(color_of_rgb(code->color), (float)group.opacity),
                  width);
    } else if (style == STYLE_SQUARE) {
        add_rect(&group, (Rect){around.x, around.y, around.width, width});
        add_rect(&group, (Rect){around.x, far, around.width, width});
        add_rect(&group, (Rect){around.x, around.y + width, width, around.height - 2 * width});
        add_rect(&group, (Rect){far, around.y + width, width, around.height - 2 * width});
    } else if (style != STYLE_DOT) {
        add_arms(&group, arms);
    }
    if (values[FIELD_HAS_DOT] != 0.0 || style == STYLE_DOT) {
        add_rect(&group, (Rect){arms.across, arms.across, width, width});
    }
    add_group(shape, code, &group);
}

CrosshairShape crosshair_shape_of(const CrosshairCode *code, int32_t screen_height) {
    CrosshairShape shape = {0};
    if (code->format == CODE_VALORANT) {
        add_valorant(&shape, code);
    } else {
        add_counter_strike(&shape, code, screen_height);
    }
    return shape;
}
