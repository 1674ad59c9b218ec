// The bubbles on the board and in the tray, their highlights and the cursor.

#include "../view.h"

#include "boardwalk/canvas/text.h"
#include "boardwalk/scene/ease.h"

#define HALO_SIZE 1.1F // In cells.
#define DIMMEST 0.75F
#define TAG_HEIGHT 30.0F
#define COLOR_POINTED COLOR_RGB(0x4A5F92)

Sprite bubbles_sprite(const BubblesDrawing *drawing, int32_t colour) {
    const bool colour_blind = drawing->context->settings->view.colour_blind;
    const AtlasCell first = colour_blind ? ATLAS_COLOUR_BLIND_BUBBLES : ATLAS_BUBBLES;
    return atlas_sprite(&drawing->view->atlas.shown, (int32_t)first + colour - 1);
}

// Where the bubble that belongs in the cell is now.
static vec2s locate(const BubblesDrawing *drawing, Cell cell) {
    const int32_t number = bubble_number(drawing->state->board.cells[cell]);
    return layout_project(&drawing->layout, drawing->view->motion.sprites[number].place);
}

static bool uses_cursor(const ViewContext *context) {
    return !context->watching && !puzzle_is_scanned(context) &&
           (context->device == DEVICE_KEYBOARD || context->device == DEVICE_PAD);
}

// The cell that a press would land on.
static Cell pointed_cell(const BubblesDrawing *drawing) {
    const ViewContext *context = drawing->context;
    if (uses_cursor(context)) {
        return bubbles_cursor(&drawing->view->controls, drawing->state);
    }
    const bool hovers = !context->watching && context->device == DEVICE_MOUSE;
    return hovers ? drawing->view->controls.hovered : NO_CELL;
}

// One shape behind the group in the cell. The colour must be opaque, since its links overlap.
static void draw_halo(const BubblesDrawing *drawing, Cell cell, float size, Color color) {
    Group group;
    board_group(&drawing->state->board, cell, &group);
    for (const Cell *from = group.cells; from < group.cells + group.size; from++) {
        for (const Cell *to = group.cells; to < group.cells + group.size; to++) {
            if (*to - *from == 1 || *to - *from == BOARD_STRIDE) {
                canvas_stroke(drawing->canvas, locate(drawing, *from), locate(drawing, *to),
                              size * drawing->layout.pitch, color);
            }
        }
    }
}

static void draw_halos(const BubblesDrawing *drawing) {
    const BubblesState *state = drawing->state;
    const float glow = ease_overshoot(drawing->view->effects.glow);
    const bool previews = bubbles_pop_at_once(drawing->context);
    draw_halo(drawing, pointed_cell(drawing), HALO_SIZE, previews ? COLOR_CANVAS : COLOR_POINTED);
    draw_halo(drawing, state->chosen, HALO_SIZE * glm_lerp(0.7F, 1.0F, glow),
              state->chosen_by_hint ? COLOR_BULB : COLOR_CANVAS);
}

static void draw_bubble(const BubblesDrawing *drawing, Bubble bubble, float light) {
    const BubbleSprite *sprite = &drawing->view->motion.sprites[bubble_number(bubble)];
    const float growth = sprite->bursting ? 1.0F + 0.35F * (1.0F - sprite->opacity)
                                          : ease_overshoot(sprite->opacity);
    const float in_tray = glm_clamp_zo(sprite->place.x / layout_tray_x(&drawing->state->stock));
    const float size = drawing->layout.pitch * growth * glm_lerp(1.0F, TRAY_SCALE, in_tray);
    const float squash = 0.13F * size * sinf(GLM_PIf * sprite->squash);
    vec2s centre = layout_project(&drawing->layout, sprite->place);
    centre.x += 0.12F * size * sprite->shake * sinf(5 * GLM_PIf * sprite->shake);
    canvas_sprite(drawing->canvas, bubbles_sprite(drawing, bubble_colour(bubble)),
                  rect_around(centre.x, centre.y + squash / 2, size + squash, size - squash),
                  color_fade(color_shade(COLOR_WHITE, light), sprite->opacity));
}

static void draw_tray(const BubblesDrawing *drawing) {
    const BubblesState *state = drawing->state;
    const BoardLayout *layout = &drawing->layout;
    const Rect board = layout->frame.board;
    const Rect tray = {board.x, board.y, layout->field.x - board.x - 2.0F, board.height};
    const float middle = middle_of(tray).x;
    const Phrase spare = phrase("%d", state->stock.column_count - state->board.columns_taken);
    canvas_fill(drawing->canvas, tray, 10.0F, color_fade(COLOR_BLACK, 0.35F));
    canvas_outline(drawing->canvas, tray, 10.0F, 1.5F, color_fade(COLOR_BRASS, 0.7F));
    // Translators: over the next column of bubbles. With more than five letters, an arrow is shown.
    const char *word = tr_in("column", "NEXT");
    const bool has_room = text_width(drawing->canvas, word, FONT_SMALL) <= tray.width;
    text_draw(drawing->canvas, has_room ? word : "→", point(middle, tray.y + 20.0F),
              text_centred(FONT_SMALL, COLOR_MIST));
    text_draw(drawing->canvas, spare.text, point(middle, tray.y + 44.0F),
              text_centred(FONT_BODY, COLOR_CANVAS));
}

// The dots show the grid where the bubbles have gone.
static void draw_cell_dots(const BubblesDrawing *drawing) {
    const Stock *stock = &drawing->state->stock;
    for (int32_t column = 0; column < stock->width; column++) {
        for (int32_t row = 0; row < stock->height; row++) {
            const vec2s place = layout_place_of(cell_at(column, row));
            canvas_dot(drawing->canvas, layout_project(&drawing->layout, place),
                       0.05F * drawing->layout.pitch, color_fade(COLOR_MIST, 0.14F));
        }
    }
}

// Bubbles outside the chosen group are dimmed.
static void draw_bubbles(const BubblesDrawing *drawing) {
    const BubblesState *state = drawing->state;
    const float dimmed = glm_lerp(1.0F, DIMMEST, drawing->view->dimness.level);
    bool is_chosen[STOCK_MAX_BUBBLES] = {0};
    Group group;
    board_group(&state->board, state->chosen, &group);
    for (int32_t i = 0; i < group.size; i++) {
        is_chosen[bubble_number(state->board.cells[group.cells[i]])] = true;
    }
    for (size_t i = 0; i < STOCK_MAX_BUBBLES; i++) {
        const BubbleSprite *sprite = &drawing->view->motion.sprites[i];
        if (sprite->opacity > 0.0F) {
            draw_bubble(drawing, state->stock.bubbles[i],
                        is_chosen[i] || sprite->bursting ? 1.0F : dimmed);
        }
    }
}

void bubbles_draw_board(const BubblesDrawing *drawing, bool in_play) {
    const Stock *stock = &drawing->state->stock;
    draw_cell_dots(drawing);
    if (stock_refills(stock)) {
        draw_tray(drawing);
    }
    if (in_play) {
        draw_halos(drawing);
    }
    draw_bubbles(drawing);
}

// Only the corners of a square, so that it hides little.
static void draw_cursor(Canvas *canvas, vec2s centre, float pitch, float thickness, Color color) {
    static const vec2s CORNERS[] = {{{-1, -1}}, {{1, -1}}, {{1, 1}}, {{-1, 1}}};
    for (size_t i = 0; i < COUNT_OF(CORNERS); i++) {
        const vec2s tip = glms_vec2_add(centre, glms_vec2_scale(CORNERS[i], 0.52F * pitch));
        const vec2s arm = glms_vec2_scale(CORNERS[i], -0.28F * pitch);
        canvas_stroke(canvas, tip, point(tip.x + arm.x, tip.y), thickness, color);
        canvas_stroke(canvas, tip, point(tip.x, tip.y + arm.y), thickness, color);
    }
}

void bubbles_draw_worth(const BubblesDrawing *drawing, const Group *group, Color face) {
    Canvas *canvas = drawing->canvas;
    Cell top = group->cells[0];
    for (int32_t i = 1; i < group->size; i++) {
        top = cell_row(group->cells[i]) > cell_row(top) ? group->cells[i] : top;
    }
    const Phrase worth = phrase("+%s", phrase_grouped(group_worth(group)).text);
    const vec2s anchor = locate(drawing, top);
    const Rect tag = rect_around(anchor.x, anchor.y - 0.4F * drawing->layout.pitch - TAG_HEIGHT / 2,
                                 text_width(canvas, worth.text, FONT_BODY) + 24.0F, TAG_HEIGHT);
    canvas_fill(canvas, rect_inset(tag, -2.0F), TAG_HEIGHT, COLOR_NIGHT);
    canvas_fill(canvas, tag, TAG_HEIGHT, face);
    text_draw(canvas, worth.text, middle_of(tag),
              (TextStyle){FONT_BODY, COLOR_NIGHT, ALIGN_CENTRE, .role = TEXT_SCENERY});
}

void bubbles_draw_pointers(const BubblesDrawing *drawing) {
    const BubblesState *state = drawing->state;
    const Cell pointed = pointed_cell(drawing);
    if (uses_cursor(drawing->context) && pointed != NO_CELL) {
        const vec2s centre = layout_project(&drawing->layout, layout_place_of(pointed));
        const float scale = bubbles_line_scale(drawing);
        draw_cursor(drawing->canvas, centre, drawing->layout.pitch, 8.0F * scale, COLOR_TROUGH);
        draw_cursor(drawing->canvas, centre, drawing->layout.pitch, 4.5F * scale, COLOR_BULB);
    }
    Group group;
    if (bubbles_pop_at_once(drawing->context) && board_group(&state->board, pointed, &group)) {
        bubbles_draw_worth(drawing, &group, COLOR_CANVAS);
    } else if (board_group(&state->board, state->chosen, &group)) {
        bubbles_draw_worth(drawing, &group, state->chosen_by_hint ? COLOR_BULB : COLOR_CANVAS);
    }
}
