#include "scenery.h"

#include "boardwalk/canvas/text.h"
#include "boardwalk/scene/ease.h"

#define BOOTH_WIDTH 320.0F
#define BOOTH_HEIGHT 296.0F
#define BOOTH_FOOT 8.0F
#define NAME_Y (-216.0F)
#define NAME_SCALE 0.64F
#define NAME_WIDTH 232.0F
#define PLATE_Y (-30.0F)
#define BEST_Y 27.0F

static float booth_x(size_t index) {
    return (float)index * PIER_BAY_WIDTH;
}

static Rect picture_area(size_t index) {
    return (Rect){booth_x(index) - BOOTH_WIDTH / 2, BOOTH_FOOT - BOOTH_HEIGHT, BOOTH_WIDTH,
                  BOOTH_HEIGHT};
}

Rect pier_booth_area(size_t index) {
    Rect area = picture_area(index);
    area.height += BEST_Y;
    return area;
}

static Color shade(float highlight) {
    return color_mix(COLOR_RGB(0xA89CC0), COLOR_WHITE, highlight);
}

void pier_paint_booth(Painter painter, size_t index, const Image *picture, float highlight) {
    painter_glow(painter_on_layer(painter, PIER_LAYER_DECK), point(booth_x(index), 4.0F),
                 point(260.0F, 24.0F), color_fade(COLOR_BULB, highlight));
    painter_add(
        painter_on_layer(painter, PIER_LAYER_BOOTHS),
        (SpriteQuad){image_cell(picture, 1, 1, 0), picture_area(index), .color = shade(highlight)});
}

static void label_name(Painter painter, Canvas *canvas, float middle, const TitleEntry *entry) {
    const Camera2d camera = painter.batch->camera;
    const SpriteQuad board = painter_quad(painter, SPRITE_NAME_BOARD, point(middle, NAME_Y), 1.0F);
    canvas_sprite(canvas, board.sprite, camera_2d_project_rect(camera, board.rect),
                  shade(entry->highlight));
    text_draw_fitted(canvas, entry->title, camera_2d_project(camera, point(middle, NAME_Y - 1.0F)),
                     NAME_WIDTH * camera.zoom,
                     (TextStyle){FONT_SIGN, color_mix(COLOR_MIST, COLOR_CANVAS, entry->highlight),
                                 ALIGN_CENTRE, .extra_scale = NAME_SCALE * camera.zoom - 1.0F,
                                 .role = TEXT_SCENERY});
}

// Without the focus, only a game in progress has a plate, and that is unlit.
static void label_plate(Painter painter, Canvas *canvas, vec2s centre, const TitleEntry *entry) {
    const float highlight = entry->highlight;
    const float opacity = entry->continues ? 1.0F : highlight;
    if (opacity <= 0.0F) {
        return;
    }
    const Color face = color_fade(color_mix(COLOR_NIGHT, COLOR_BULB, highlight), opacity);
    const Color ink = color_fade(color_mix(COLOR_SUCCESS, COLOR_NIGHT, highlight), opacity);
    const Color rim = color_fade(color_mix(COLOR_SUCCESS, COLOR_CANVAS, highlight), opacity);
    const Rect plate = rect_inset(
        rect_around(centre.x, centre.y, text_width(canvas, entry->verb, FONT_LARGE) + 76.0F, 48.0F),
        3.0F * (1.0F - ease_overshoot(highlight)));
    canvas_fill(canvas, (Rect){plate.x, plate.y + 4.0F, plate.width, plate.height}, 24.0F,
                color_fade(COLOR_NIGHT, 0.6F * opacity));
    canvas_plate(canvas, plate, 24.0F, color_shade(face, 1.15F), color_shade(face, 0.92F));
    canvas_outline(canvas, plate, 24.0F, 2.0F, rim);

    const float nudge = 1.5F * highlight * painter_sine(painter, 1.2F, 0.0F);
    const SpriteQuad arrow =
        painter_quad(painter, SPRITE_ARROW, point(plate.x + 28.0F + nudge, centre.y), 0.8F);
    canvas_sprite(canvas, arrow.sprite, arrow.rect, ink);
    text_draw(canvas, entry->verb, point(centre.x + 12.0F, centre.y - 1.0F),
              (TextStyle){FONT_LARGE, ink, ALIGN_CENTRE, .role = TEXT_SCENERY});
}

static void label_best(Canvas *canvas, vec2s centre, const TitleEntry *entry) {
    const Rect plaque =
        rect_around(centre.x, centre.y,
                    fmaxf(text_width(canvas, entry->best.text, FONT_SMALL) + 24.0F, 152.0F), 28.0F);
    canvas_plate(canvas, plaque, 8.0F, color_shade(COLOR_NIGHT, 1.3F), COLOR_NIGHT);
    canvas_outline(canvas, plaque, 8.0F, 1.5F, COLOR_BRASS);
    text_draw(canvas, entry->best.text, centre,
              (TextStyle){FONT_SMALL, COLOR_CANVAS, ALIGN_CENTRE, .role = TEXT_SCENERY});
}

void pier_label_booth(Painter painter, Canvas *canvas, size_t index, const TitleEntry *entry) {
    const Camera2d camera = painter.batch->camera;
    const float middle = booth_x(index);
    label_name(painter, canvas, middle, entry);
    label_plate(painter, canvas, camera_2d_project(camera, point(middle, PLATE_Y)), entry);
    if (entry->best.text[0] != '\0') {
        label_best(canvas, camera_2d_project(camera, point(middle, BEST_Y)), entry);
    }
}

void pier_label_shelf(Canvas *canvas, Rect row) {
    const Rect back = rect_inset(row, -3.0F);
    canvas_plate(canvas, back, 12.0F, color_shade(COLOR_NIGHT, 1.5F), COLOR_NIGHT);
    canvas_outline(canvas, back, 12.0F, 1.5F, COLOR_BRASS);
}

void pier_label_miniature(Canvas *canvas, Rect area, ScaledImage *picture, bool is_chosen) {
    if (is_chosen) {
        canvas_fill(canvas, area, 9.0F, color_fade(COLOR_BULB, 0.25F));
        canvas_outline(canvas, area, 9.0F, 2.5F, COLOR_BULB);
    }
    const float height = area.height - 8.0F;
    const float width = height * BOOTH_WIDTH / BOOTH_HEIGHT;
    const vec2s middle = middle_of(area);
    scaled_image_fit_width(picture, width * canvas->viewport.pixels_per_unit);
    canvas_sprite(canvas, image_cell(&picture->shown, 1, 1, 0),
                  rect_around(middle.x, middle.y, width, height), COLOR_WHITE);
}
