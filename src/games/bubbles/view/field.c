// The bubbles on the board and in the tray, and what points them out.

#include "view.h"

#include "boardwalk/canvas/type.h"
#include "boardwalk/scene/ease.h"

#define HALO_SIZE 1.1F // In cells.
#define DIMMEST 0.75F
#define TAG_HEIGHT 30.0F
#define COLOR_POINTED COLOR_RGB(0x4A5F92)

Sprite showing_bubble(const Showing *showing, int32_t colour) {
    const bool colour_blind = showing->context->settings->view.colour_blind;
    const Decal first = colour_blind ? DECAL_COLOUR_BLIND_BUBBLES : DECAL_BUBBLES;
    return decal_sprite(&showing->view->atlas.shown, (int32_t)first + colour - 1);
}

// Where the bubble that belongs in the cell is now.
static vec2s locate(const Showing *showing, Cell cell) {
    const int32_t number = bubble_number(showing->state->board.cells[cell]);
    return lattice_project(&showing->lattice, showing->view->flock.floaters[number].place);
}

static bool uses_cursor(const ViewContext *context) {
    return !context->watching &&
           (context->device == DEVICE_KEYBOARD || context->device == DEVICE_PAD);
}

// The cell that a press would land on.
static Cell pointed_cell(const Showing *showing) {
    const ViewContext *context = showing->context;
    if (uses_cursor(context)) {
        return hand_cursor(&showing->view->hand, showing->state);
    }
    const bool hovers = !context->watching && context->device == DEVICE_MOUSE;
    return hovers ? showing->view->hand.hovered : NO_CELL;
}

// One shape behind the group in the cell. The colour must be opaque, since its links overlap.
static void draw_halo(const Showing *showing, Cell cell, float size, Color color) {
    Group group;
    board_group(&showing->state->board, cell, &group);
    for (const Cell *from = group.cells; from < group.cells + group.size; from++) {
        for (const Cell *to = group.cells; to < group.cells + group.size; to++) {
            if (*to - *from == 1 || *to - *from == BOARD_STRIDE) {
                canvas_stroke(showing->canvas, locate(showing, *from), locate(showing, *to),
                              size * showing->lattice.pitch, color);
            }
        }
    }
}

static void draw_halos(const Showing *showing) {
    const BubblesState *state = showing->state;
    const float glow = ease_overshoot(showing->view->fizz.glow);
    const bool previews = hand_pops_at_once(showing->context);
    draw_halo(showing, pointed_cell(showing), HALO_SIZE, previews ? COLOR_CANVAS : COLOR_POINTED);
    draw_halo(showing, state->chosen, HALO_SIZE * glm_lerp(0.7F, 1.0F, glow),
              state->chosen_by_hint ? COLOR_BULB : COLOR_CANVAS);
}

static void draw_floater(const Showing *showing, Bubble bubble, float light) {
    const Floater *floater = &showing->view->flock.floaters[bubble_number(bubble)];
    const float growth = floater->bursting ? 1.0F + 0.35F * (1.0F - floater->presence)
                                           : ease_overshoot(floater->presence);
    const float in_tray = glm_clamp_zo(floater->place.x / lattice_tray_x(&showing->state->stock));
    const float size = showing->lattice.pitch * growth * glm_lerp(1.0F, TRAY_SCALE, in_tray);
    const float squash = 0.13F * size * sinf(GLM_PIf * floater->squash);
    vec2s centre = lattice_project(&showing->lattice, floater->place);
    centre.x += 0.12F * size * floater->shake * sinf(5 * GLM_PIf * floater->shake);
    canvas_sprite(showing->canvas, showing_bubble(showing, bubble_colour(bubble)),
                  rect_around(centre.x, centre.y + squash / 2, size + squash, size - squash),
                  color_fade(color_shade(COLOR_WHITE, light), floater->presence));
}

static void draw_tray(const Showing *showing) {
    const BubblesState *state = showing->state;
    const Lattice *lattice = &showing->lattice;
    const Rect board = lattice->layout.board;
    const Rect tray = {board.x, board.y, lattice->field.x - board.x - 2.0F, board.height};
    const float middle = middle_of(tray).x;
    const Color shade = color_fade(COLOR_BLACK, 0.35F);
    const Phrase spare = phrase("%d", state->stock.column_count - state->board.columns_taken);
    canvas_plate(showing->canvas, tray, 10.0F, shade, shade);
    canvas_outline(showing->canvas, tray, 10.0F, 1.5F, color_fade(COLOR_BRASS, 0.7F));
    type_draw(showing->canvas, "NEXT", point(middle, tray.y + 20.0F),
              (TypeStyle){.font = FONT_SMALL, .color = COLOR_MIST, .align = ALIGN_CENTRE});
    type_draw(showing->canvas, spare.text, point(middle, tray.y + 44.0F),
              (TypeStyle){.font = FONT_BODY, .color = COLOR_CANVAS, .align = ALIGN_CENTRE});
}

// They show the lattice where the bubbles have gone.
static void draw_studs(const Showing *showing) {
    const Stock *stock = &showing->state->stock;
    for (int32_t column = 0; column < stock->width; column++) {
        for (int32_t row = 0; row < stock->height; row++) {
            const vec2s place = lattice_place_of(cell_at(column, row));
            canvas_dot(showing->canvas, lattice_project(&showing->lattice, place),
                       0.05F * showing->lattice.pitch, color_fade(COLOR_MIST, 0.14F));
        }
    }
}

// All but the chosen group stand back a little.
static void draw_floaters(const Showing *showing) {
    const BubblesState *state = showing->state;
    const float dimmed = glm_lerp(1.0F, DIMMEST, showing->view->fizz.dimness);
    bool is_chosen[STOCK_MAX_BUBBLES] = {0};
    Group group;
    board_group(&state->board, state->chosen, &group);
    for (int32_t i = 0; i < group.size; i++) {
        is_chosen[bubble_number(state->board.cells[group.cells[i]])] = true;
    }
    for (size_t i = 0; i < STOCK_MAX_BUBBLES; i++) {
        const Floater *floater = &showing->view->flock.floaters[i];
        if (floater->presence > 0.0F) {
            draw_floater(showing, state->stock.bubbles[i],
                         is_chosen[i] || floater->bursting ? 1.0F : dimmed);
        }
    }
}

void showing_draw_board(const Showing *showing, bool in_play) {
    const Stock *stock = &showing->state->stock;
    draw_studs(showing);
    if (stock_refills(stock)) {
        draw_tray(showing);
    }
    if (in_play) {
        draw_halos(showing);
    }
    draw_floaters(showing);
}

// Its corners alone, so that it hides little.
static void draw_cursor(Canvas *canvas, vec2s centre, float pitch, float thickness, Color color) {
    static const vec2s CORNERS[] = {{{-1, -1}}, {{1, -1}}, {{1, 1}}, {{-1, 1}}};
    for (size_t i = 0; i < COUNT_OF(CORNERS); i++) {
        const vec2s tip = glms_vec2_add(centre, glms_vec2_scale(CORNERS[i], 0.52F * pitch));
        const vec2s arm = glms_vec2_scale(CORNERS[i], -0.28F * pitch);
        canvas_stroke(canvas, tip, point(tip.x + arm.x, tip.y), thickness, color);
        canvas_stroke(canvas, tip, point(tip.x, tip.y + arm.y), thickness, color);
    }
}

// Above the group's highest bubble, where no finger covers it.
static void draw_worth(const Showing *showing, const Group *group, Color face) {
    Canvas *canvas = showing->canvas;
    Cell top = group->cells[0];
    for (int32_t i = 1; i < group->size; i++) {
        top = cell_row(group->cells[i]) > cell_row(top) ? group->cells[i] : top;
    }
    const Phrase worth = phrase("+%s", phrase_grouped(group_worth(group)).text);
    const vec2s anchor = locate(showing, top);
    const Rect tag =
        rect_around(anchor.x, anchor.y - 0.4F * showing->lattice.pitch - TAG_HEIGHT / 2,
                    type_width(canvas, worth.text, FONT_BODY) + 24.0F, TAG_HEIGHT);
    canvas_plate(canvas, rect_inset(tag, -2.0F), TAG_HEIGHT, COLOR_NIGHT, COLOR_NIGHT);
    canvas_plate(canvas, tag, TAG_HEIGHT, face, face);
    type_draw(canvas, worth.text, middle_of(tag),
              (TypeStyle){.font = FONT_BODY, .color = COLOR_NIGHT, .align = ALIGN_CENTRE});
}

void showing_draw_pointers(const Showing *showing) {
    const BubblesState *state = showing->state;
    const Cell pointed = pointed_cell(showing);
    if (uses_cursor(showing->context) && pointed != NO_CELL) {
        const vec2s centre = lattice_project(&showing->lattice, lattice_place_of(pointed));
        draw_cursor(showing->canvas, centre, showing->lattice.pitch, 8.0F, COLOR_TROUGH);
        draw_cursor(showing->canvas, centre, showing->lattice.pitch, 4.5F, COLOR_BULB);
    }
    Group group;
    if (hand_pops_at_once(showing->context) && board_group(&state->board, pointed, &group)) {
        draw_worth(showing, &group, COLOR_CANVAS);
    } else if (board_group(&state->board, state->chosen, &group)) {
        draw_worth(showing, &group, state->chosen_by_hint ? COLOR_BULB : COLOR_CANVAS);
    }
}
