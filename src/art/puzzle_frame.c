#include "boardwalk/art/puzzle_frame.h"

#include "boardwalk/base/translate.h"
#include "boardwalk/canvas/text.h"

#define BULB_SPACING 38.0F
#define BULB_RADIUS 4.0F
#define GLOW_RADIUS 14.0F
#define CHASE_STEPS 9.0F // Each bulb is lit in one step of three.
#define TRIM 2.5F
#define PLATE_HEIGHT 26.0F
#define FOCUS_RADIUS 14.0F
#define ORNAMENT_SIZE 44.0F

// The line down the middle of the rails.
static Rect rail_line(Rect board) {
    return rect_inset(board, -PUZZLE_LIP - PUZZLE_RAIL / 2);
}

// Four strips, since one outline would run the shader over the whole board.
static void draw_band(Canvas *canvas, Rect line, float width, Color top, Color bottom) {
    const float half = width / 2;
    const float right = line.x + line.width;
    const float foot = line.y + line.height;
    canvas_plate(canvas, (Rect){line.x - half, line.y, width, line.height}, 1.0F, top, bottom);
    canvas_plate(canvas, (Rect){right - half, line.y, width, line.height}, 1.0F, top, bottom);
    canvas_fill(canvas, (Rect){line.x - half, line.y - half, line.width + width, width}, half, top);
    canvas_fill(canvas, (Rect){line.x - half, foot - half, line.width + width, width}, half,
                bottom);
}

static void draw_bulb(Canvas *canvas, const RailStyle *style, vec2s centre, float brightness) {
    const Color glass = color_mix(color_shade(style->trim, 0.7F),
                                  color_mix(style->bulbs, COLOR_WHITE, 0.8F), brightness);
    canvas_dot(canvas, centre, BULB_RADIUS + 1.5F, color_shade(style->rail, 0.45F));
    triangles_add_sprite(&canvas->triangles, SPRITE_SOFT_SPOT, BLEND_ADD,
                         vector(centre.x, centre.y, 0.0F), vector(GLOW_RADIUS, 0.0F, 0.0F),
                         vector(0.0F, GLOW_RADIUS, 0.0F),
                         color_fade(style->bulbs, 0.5F * brightness * canvas->opacity));
    canvas_dot(canvas, centre, BULB_RADIUS, glass);
}

static float bulb_brightness(int32_t index, float celebration) {
    if (celebration <= 0.0F || celebration >= 1.0F) {
        return 0.85F;
    }
    return (index + 2 * (int32_t)(celebration * CHASE_STEPS)) % 3 == 0 ? 1.0F : 0.2F;
}

static void draw_bulbs(Canvas *canvas, const RailStyle *style, Rect line, float celebration) {
    int32_t index = 0;
    for (size_t side = 0; side < 4; side++) {
        const vec2s from = corner_of(line, side);
        const vec2s to = corner_of(line, (side + 1) % 4);
        const int32_t gaps = (int32_t)roundf(glms_vec2_distance(from, to) / BULB_SPACING);
        for (int32_t i = 1; i < gaps; i++) {
            draw_bulb(canvas, style, glms_vec2_lerp(from, to, (float)i / (float)gaps),
                      bulb_brightness(index++, celebration));
        }
    }
}

static void draw_corner_cap(Canvas *canvas, vec2s centre) {
    const float size = PUZZLE_RAIL + 6.0F;
    const Rect cap = rect_around(centre.x, centre.y, size, size);
    const Color dark = color_shade(COLOR_BRASS, 0.62F);
    canvas_plate(canvas, cap, 9.0F, COLOR_RGB(0xFFE2A0), dark);
    canvas_plate(canvas, rect_inset(cap, 4.5F), size, dark, COLOR_BULB);
    canvas_plate(canvas, rect_inset(cap, 7.0F), size, color_shade(COLOR_STRIPE, 1.15F),
                 color_shade(COLOR_STRIPE, 0.7F));
}

RailStyle puzzle_rail_style(const Outfit *outfit) {
    const char *id = outfit->ids[PRIZE_FRAME];
    if (id[0] == '\0') {
        return (RailStyle){.trim = COLOR_BRASS, .rail = COLOR_WOOD, .bulbs = COLOR_BULB};
    }
    return (RailStyle){image_load(prize_asset(id, "-corner.png").text),
                       color_of_rgb(prize_color(id, "trim")), color_of_rgb(prize_color(id, "rail")),
                       color_of_rgb(prize_color(id, "bulbs"))};
}

void puzzle_draw_rails(Canvas *canvas, const RailStyle *style, Rect board, float celebration) {
    const Rect line = rail_line(board);
    const Color shadow = color_fade(COLOR_BLACK, 0.3F);
    const Color rail = style->rail;
    const float inside = PUZZLE_RAIL - 2 * TRIM;
    draw_band(canvas, line, PUZZLE_RAIL + 6.0F, shadow, shadow);
    draw_band(canvas, line, PUZZLE_RAIL,
              color_mix(color_shade(style->trim, 1.15F), COLOR_WHITE, 0.35F),
              color_shade(style->trim, 0.85F));
    draw_band(canvas, line, inside, color_shade(rail, 0.5F), color_shade(rail, 0.4F));
    draw_band(canvas, line, inside - 5.0F, color_shade(rail, 0.85F), color_shade(rail, 0.65F));
    draw_bulbs(canvas, style, line, celebration);
    for (size_t corner = 0; corner < 4; corner++) {
        const vec2s centre = corner_of(line, corner);
        if (style->corner.pixels == NULL) {
            draw_corner_cap(canvas, centre);
        } else {
            canvas_sprite(canvas, image_cell(&style->corner, 1, 1, 0),
                          rect_around(centre.x, centre.y, ORNAMENT_SIZE, ORNAMENT_SIZE),
                          COLOR_WHITE);
        }
    }
}

static void draw_plate(Canvas *canvas, vec2s centre, const char *text, Color face, Color ink) {
    const float room = 2 * fminf(centre.x, canvas->viewport.width - centre.x) - 8.0F;
    const float width = fminf(text_width(canvas, text, FONT_SMALL) + 32.0F, room);
    const Rect plate = rect_around(centre.x, centre.y, width, PLATE_HEIGHT);
    canvas_plate(canvas, plate, PLATE_HEIGHT, face, color_shade(face, 0.9F));
    canvas_outline(canvas, plate, PLATE_HEIGHT, 2.0F, COLOR_BRASS);
    text_draw_fitted(canvas, text, centre, width - 16.0F, text_centred(FONT_SMALL, ink));
}

void puzzle_draw_caption(Canvas *canvas, Rect board, const char *text) {
    const Rect line = rail_line(board);
    draw_plate(canvas, point(middle_of(board).x, line.y + line.height), text, COLOR_CANVAS,
               COLOR_NIGHT);
}

void puzzle_draw_focus(Canvas *canvas, Rect rect) {
    canvas_outline(canvas, rect_inset(rect, -PUZZLE_FOCUS_EDGE), FOCUS_RADIUS + PUZZLE_FOCUS_EDGE,
                   PUZZLE_FOCUS_LINE + 2 * PUZZLE_FOCUS_EDGE, COLOR_BLACK);
    canvas_outline(canvas, rect, FOCUS_RADIUS, PUZZLE_FOCUS_LINE, COLOR_WHITE);
}

static void draw_tick(Canvas *canvas, vec2s centre) {
    const vec2s foot = point(centre.x - 1.5F, centre.y + 4.0F);
    canvas_dot(canvas, centre, 10.0F, COLOR_BULB);
    canvas_stroke(canvas, foot, point(centre.x - 5.0F, centre.y), 2.5F, COLOR_NIGHT);
    canvas_stroke(canvas, foot, point(centre.x + 5.0F, centre.y - 4.0F), 2.5F, COLOR_NIGHT);
}

static void draw_gauge(Canvas *canvas, Rect rect, const Gauge *gauge) {
    const float middle = middle_of(rect).x;
    const float room = rect.width - 16.0F;
    canvas_plate(canvas, rect, 16.0F, color_mix(COLOR_NIGHT, COLOR_DUSK_HIGH, 0.2F), COLOR_NIGHT);
    canvas_outline(canvas, rect, 16.0F, 2.0F, color_mix(COLOR_BRASS, COLOR_BULB, gauge->highlight));
    text_draw_fitted(canvas, gauge->label, point(middle, rect.y + 0.25F * rect.height), room,
                     text_centred(FONT_SMALL, COLOR_MIST));
    text_draw_fitted(
        canvas, gauge->value.text, point(middle, rect.y + 0.65F * rect.height), room,
        text_centred(FONT_LARGE, color_mix(COLOR_CANVAS, COLOR_BULB, gauge->highlight)));
    if (gauge->is_met) {
        draw_tick(canvas, point(rect.x + rect.width - 5.0F, rect.y + 5.0F));
    }
}

void puzzle_draw_gauges(Canvas *canvas, const PuzzleLayout *layout,
                        const Gauge gauges[PUZZLE_GAUGE_COUNT], Phrase game_id) {
    for (size_t i = 0; i < PUZZLE_GAUGE_COUNT; i++) {
        draw_gauge(canvas, layout->gauges[i], &gauges[i]);
    }
    draw_plate(canvas, point(middle_of(layout->board).x, rail_line(layout->board).y),
               tr_format("Game {id}", arg_text(game_id.text)).text, COLOR_NIGHT, COLOR_MIST);
}
