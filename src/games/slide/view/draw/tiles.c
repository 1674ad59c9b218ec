// Draws the board: the picture in its pieces, and the marks on them.

#include "../view.h"
#include "marks.h"

#define LIFTED_SHRINK 0.09F // On each side, so that tiles in flight can be told apart.
#define SHADOW_REACH 0.3F
#define BARE_FROM_LIFT 0.5F

typedef struct TileDrawing {
    const SlideView *view;
    const Board *board;
    const PuzzleSettings *settings;
    Canvas *canvas;
    Grid grid;
} TileDrawing;

typedef void (*DrawLayer)(const TileDrawing *drawing, int32_t tile);

static Sprite whole(const Image *image) {
    return image_cell(image, 1, 1, 0);
}

static Sprite piece(const TileDrawing *drawing, int32_t cell) {
    return image_cell(&drawing->view->picture->shown, drawing->grid.side, drawing->grid.side, cell);
}

static Rect rect_of(const TileDrawing *drawing, int32_t tile) {
    const TileMotion *motion = &drawing->view->motion;
    const Rect square = grid_square(drawing->grid, motion_place(motion, tile));
    return rect_inset(square, LIFTED_SHRINK * square.width * motion_lift(motion, tile));
}

// Tiles in flight cross each other, and so show only their pictures.
static float trim_opacity(const TileDrawing *drawing, int32_t tile) {
    return fmaxf(1.0F - motion_lift(&drawing->view->motion, tile) / BARE_FROM_LIFT, 0.0F);
}

static void draw_shadow(const TileDrawing *drawing, int32_t tile) {
    const Rect rect = rect_of(drawing, tile);
    Rect shadow = rect_inset(rect, -SHADOW_REACH * rect.width);
    shadow.y += SHADOW_REACH * rect.width / 3;
    canvas_sprite(drawing->canvas, SPRITE_SOFT_SPOT, shadow,
                  color_fade(COLOR_BLACK, motion_lift(&drawing->view->motion, tile)));
}

static void draw_picture(const TileDrawing *drawing, int32_t tile) {
    canvas_sprite(drawing->canvas, piece(drawing, board_home(tile)), rect_of(drawing, tile),
                  COLOR_WHITE);
}

static void draw_bevel(const TileDrawing *drawing, int32_t tile) {
    canvas_sprite(drawing->canvas, whole(&drawing->view->bevel.shown), rect_of(drawing, tile),
                  color_fade(COLOR_WHITE,
                             motion_seams(&drawing->view->motion) * trim_opacity(drawing, tile)));
}

static bool shows_number(const TileDrawing *drawing, int32_t tile) {
    return similarity_shows_number(&drawing->view->similarity, drawing->settings->numbers, tile);
}

// The marks fade out as the last tile fades in.
static float mark_opacity(const TileDrawing *drawing, int32_t tile) {
    return (1.0F - motion_last_tile(&drawing->view->motion)) * trim_opacity(drawing, tile);
}

static bool is_at_home(const TileDrawing *drawing, int32_t tile) {
    const vec2s home = grid_place_of(drawing->grid.side, board_home(tile));
    return drawing->board->tiles[board_home(tile)] == tile &&
           glms_vec2_distance(motion_place(&drawing->view->motion, tile), home) < 0.1F;
}

static void draw_marks(const TileDrawing *drawing, int32_t tile) {
    const SlideControls *controls = &drawing->view->controls;
    const TileLine pointed = drag_is_on(&controls->drag) ? controls->drag.line : controls->hovered;
    const Rect rect = rect_of(drawing, tile);
    drawing->canvas->opacity = mark_opacity(drawing, tile);
    if (tile_line_holds(drawing->board, pointed, board_find(drawing->board, tile))) {
        marks_draw_glow(drawing->canvas, rect);
    }
    if (shows_number(drawing, tile)) {
        marks_draw_number_plate(drawing->canvas, rect);
    }
    if (drawing->settings->home_marks && is_at_home(drawing, tile)) {
        marks_draw_home(drawing->canvas, rect);
    }
    drawing->canvas->opacity = 1.0F;
}

static void draw_number(const TileDrawing *drawing, int32_t tile) {
    if (shows_number(drawing, tile)) {
        drawing->canvas->opacity = mark_opacity(drawing, tile);
        marks_draw_number(drawing->canvas, rect_of(drawing, tile), tile);
        drawing->canvas->opacity = 1.0F;
    }
}

static const DrawLayer LAYERS[] = {draw_shadow, draw_picture, draw_bevel, draw_marks, draw_number};

static bool is_resting(const TileDrawing *drawing, int32_t tile) {
    return drawing->view->motion.glides[tile].share >= 1.0F;
}

// Layer by layer, so that each layer is one draw call. Low tiles start flying first, and so are
// drawn on top.
static void draw_tiles(const TileDrawing *drawing, bool resting) {
    for (size_t layer = 0; layer < COUNT_OF(LAYERS); layer++) {
        for (int32_t tile = board_cell_count(drawing->board) - 1; tile > 0; tile--) {
            if (is_resting(drawing, tile) == resting) {
                LAYERS[layer](drawing, tile);
            }
        }
    }
}

// The floor has the colour of the seams, which hides that a tile's round corners are painted.
static void draw_floor(const TileDrawing *drawing) {
    const Grid grid = drawing->grid;
    canvas_sprite(drawing->canvas, (Sprite){0}, rect_inset(grid.rect, -PUZZLE_LIP), COLOR_TROUGH);
    for (int32_t cell = 0; cell < board_cell_count(drawing->board); cell++) {
        const int32_t tile = drawing->board->tiles[cell];
        if (tile == BOARD_GAP || !is_resting(drawing, tile)) {
            marks_draw_inlay(drawing->canvas, grid_square(grid, grid_place_of(grid.side, cell)));
        }
    }
}

static void draw_last_tile(const TileDrawing *drawing) {
    const TileMotion *motion = &drawing->view->motion;
    const int32_t cell = board_cell_count(drawing->board) - 1;
    const Rect rect = grid_square(drawing->grid, grid_place_of(drawing->grid.side, cell));
    canvas_sprite(drawing->canvas, piece(drawing, cell), rect,
                  color_fade(COLOR_WHITE, motion_last_tile(motion)));
    canvas_sprite(drawing->canvas, whole(&drawing->view->bevel.shown), rect,
                  color_fade(COLOR_WHITE, motion_last_tile(motion) * motion_seams(motion)));
}

static void draw_hint(const TileDrawing *drawing) {
    const TileLine hinted = drawing->view->controls.hinted;
    const int32_t cell = tile_line_start(drawing->board, hinted);
    if (cell != BOARD_NO_CELL) {
        marks_draw_hint(drawing->canvas, rect_of(drawing, drawing->board->tiles[cell]),
                        heading_vector(hinted.way));
    }
}

void slide_draw_tiles(const SlideView *view, const ViewContext *context, Canvas *canvas,
                      Grid grid) {
    const SlideState *state = context->run->state;
    const TileDrawing drawing = {view, &state->board, &context->settings->puzzles, canvas, grid};
    draw_floor(&drawing);
    draw_last_tile(&drawing);
    draw_tiles(&drawing, true);
    draw_tiles(&drawing, false);
    draw_hint(&drawing);
    canvas_sprite(canvas, whole(&view->picture->shown), grid.rect,
                  color_fade(COLOR_WHITE, view->motion.peek.level));
}
