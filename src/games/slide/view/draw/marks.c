#include "marks.h"

#include "boardwalk/base/text.h"
#include "boardwalk/canvas/text.h"

// As shares of a tile's width, to match the bevel's picture.
#define SEAM 0.012F
#define CORNER 0.06F
#define BEVEL 0.06F

#define INLAY 0.3F // From the edge of its cell, in the same measure.

#define LARGE_TILE 104.0F // From this width, the marks are of the larger size.
#define HINT_EDGE 4.0F

static bool is_large(Rect tile) {
    return tile.width >= LARGE_TILE;
}

static Rect face_of(Rect tile) {
    return rect_inset(tile, SEAM * tile.width);
}

void marks_draw_inlay(Canvas *canvas, Rect cell) {
    canvas_outline(canvas, rect_inset(cell, INLAY * cell.width), CORNER * cell.width, 1.5F,
                   color_mix(COLOR_TROUGH, COLOR_BRASS, 0.4F));
}

void marks_draw_glow(Canvas *canvas, Rect tile) {
    canvas_fill(canvas, face_of(tile), CORNER * tile.width, color_fade(COLOR_CANVAS, 0.13F));
    canvas_outline(canvas, face_of(tile), CORNER * tile.width, 1.5F, color_fade(COLOR_BULB, 0.8F));
}

static Rect number_plate(Rect tile) {
    const Rect room = rect_inset(tile, BEVEL * tile.width);
    return is_large(tile) ? (Rect){room.x, room.y, 32.0F, 26.0F}
                          : (Rect){room.x, room.y, 25.0F, 20.0F};
}

void marks_draw_number_plate(Canvas *canvas, Rect tile) {
    canvas_fill(canvas, number_plate(tile), 7.0F, color_fade(COLOR_NIGHT, 0.8F));
}

void marks_draw_number(Canvas *canvas, Rect tile, int32_t number) {
    text_draw(canvas, phrase("%d", number).text, middle_of(number_plate(tile)),
              (TextStyle){is_large(tile) ? FONT_BODY : FONT_SMALL, COLOR_CANVAS, ALIGN_CENTRE,
                          .role = TEXT_SCENERY});
}

// Two strokes that meet at `corner`.
static void draw_bend(Canvas *canvas, vec2s corner, vec2s first, vec2s second, float thickness) {
    const vec2s arms[] = {first, second};
    for (size_t i = 0; i < COUNT_OF(arms); i++) {
        const vec2s overlap = glms_vec2_scale_as(arms[i], thickness / 2);
        canvas_line(canvas, glms_vec2_sub(corner, overlap), glms_vec2_add(corner, arms[i]),
                    thickness, COLOR_NIGHT);
    }
}

static void draw_disc(Canvas *canvas, vec2s centre, float radius, Color color) {
    canvas_dot(canvas, centre, radius + 3.0F, color_fade(COLOR_NIGHT, 0.8F));
    canvas_dot(canvas, centre, radius + 1.6F, COLOR_CANVAS);
    canvas_dot(canvas, centre, radius, color);
}

void marks_draw_home(Canvas *canvas, Rect tile) {
    const float radius = is_large(tile) ? 8.5F : 6.5F;
    const Rect room = rect_inset(tile, BEVEL * tile.width + radius + 3.0F);
    const vec2s centre = point(room.x + room.width, room.y + room.height);
    draw_disc(canvas, centre, radius, COLOR_SUCCESS);
    draw_bend(canvas, point(centre.x - 0.14F * radius, centre.y + 0.36F * radius),
              point(-0.45F * radius, -0.45F * radius), point(0.75F * radius, -0.8F * radius),
              0.26F * radius);
}

void marks_draw_arrow(Canvas *canvas, Rect tile, vec2s way, Color color) {
    const float radius = is_large(tile) ? 22.0F : 17.0F;
    const vec2s centre = glms_vec2_add(middle_of(tile), glms_vec2_scale(way, tile.width / 2));
    const vec2s ahead = glms_vec2_scale(way, 0.5F * radius);
    const vec2s aside = point(ahead.y, -ahead.x);
    const vec2s tip = glms_vec2_add(centre, ahead);
    draw_disc(canvas, centre, radius, color);
    draw_bend(canvas, tip, glms_vec2_sub(aside, ahead),
              glms_vec2_negate(glms_vec2_add(aside, ahead)), 0.2F * radius);
    canvas_line(canvas, glms_vec2_sub(centre, glms_vec2_scale(ahead, 1.2F)), tip, 0.2F * radius,
                COLOR_NIGHT);
}

void marks_draw_hint(Canvas *canvas, Rect tile, vec2s way) {
    const float corner = CORNER * tile.width + HINT_EDGE;
    canvas_outline(canvas, tile, corner, HINT_EDGE + 1.5F, COLOR_NIGHT);
    canvas_outline(canvas, tile, corner, HINT_EDGE, COLOR_BULB);
    marks_draw_arrow(canvas, tile, way, COLOR_BULB);
}
