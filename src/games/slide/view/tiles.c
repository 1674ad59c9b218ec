#include "tiles.h"

#include "marks.h"

#define LIFTED_SHRINK 0.09F // On each side, so that tiles in flight can be told apart.
#define SHADOW_REACH 0.3F
#define BARE_FROM_LIFT 0.5F

typedef struct Tiling {
    const SlideView *view;
    const Board *board;
    const PuzzleSettings *settings;
    Canvas *canvas;
    Grid grid;
} Tiling;

typedef void (*Coat)(const Tiling *tiling, int32_t tile);

static Sprite whole(const Image *image) {
    return image_cell(image, 1, 1, 0);
}

static Sprite piece(const Tiling *tiling, int32_t cell) {
    return image_cell(&tiling->view->picture->shown, tiling->grid.side, tiling->grid.side, cell);
}

static Rect rect_of(const Tiling *tiling, int32_t tile) {
    const TileMotion *motion = &tiling->view->motion;
    const Rect square = grid_square(tiling->grid, motion_place(motion, tile));
    return rect_inset(square, LIFTED_SHRINK * square.width * motion_lift(motion, tile));
}

// Tiles in flight cross each other, and so show only their pictures.
static float trim_opacity(const Tiling *tiling, int32_t tile) {
    return fmaxf(1.0F - motion_lift(&tiling->view->motion, tile) / BARE_FROM_LIFT, 0.0F);
}

static void coat_shadow(const Tiling *tiling, int32_t tile) {
    const Rect rect = rect_of(tiling, tile);
    Rect shadow = rect_inset(rect, -SHADOW_REACH * rect.width);
    shadow.y += SHADOW_REACH * rect.width / 3;
    canvas_sprite(tiling->canvas, SPRITE_SOFT_SPOT, shadow,
                  color_fade(COLOR_BLACK, motion_lift(&tiling->view->motion, tile)));
}

static void coat_picture(const Tiling *tiling, int32_t tile) {
    canvas_sprite(tiling->canvas, piece(tiling, board_home(tile)), rect_of(tiling, tile),
                  COLOR_WHITE);
}

static void coat_bevel(const Tiling *tiling, int32_t tile) {
    canvas_sprite(
        tiling->canvas, whole(&tiling->view->bevel.shown), rect_of(tiling, tile),
        color_fade(COLOR_WHITE, motion_seams(&tiling->view->motion) * trim_opacity(tiling, tile)));
}

static bool shows_number(const Tiling *tiling, int32_t tile) {
    return likeness_shows_number(&tiling->view->likeness, tiling->settings->numbers, tile);
}

// The marks leave as the last tile comes.
static float mark_opacity(const Tiling *tiling, int32_t tile) {
    return (1.0F - motion_last_tile(&tiling->view->motion)) * trim_opacity(tiling, tile);
}

static bool is_at_home(const Tiling *tiling, int32_t tile) {
    const vec2s home = grid_place_of(tiling->grid.side, board_home(tile));
    return tiling->board->tiles[board_home(tile)] == tile &&
           glms_vec2_distance(motion_place(&tiling->view->motion, tile), home) < 0.1F;
}

static void coat_marks(const Tiling *tiling, int32_t tile) {
    const SlideControls *controls = &tiling->view->controls;
    const TileLine pointed = drag_is_on(&controls->drag) ? controls->drag.line : controls->hovered;
    const Rect rect = rect_of(tiling, tile);
    tiling->canvas->opacity = mark_opacity(tiling, tile);
    if (line_holds(tiling->board, pointed, board_find(tiling->board, tile))) {
        marks_draw_glow(tiling->canvas, rect);
    }
    if (shows_number(tiling, tile)) {
        marks_draw_number_plate(tiling->canvas, rect);
    }
    if (tiling->settings->home_marks && is_at_home(tiling, tile)) {
        marks_draw_home(tiling->canvas, rect);
    }
    tiling->canvas->opacity = 1.0F;
}

static void coat_number(const Tiling *tiling, int32_t tile) {
    if (shows_number(tiling, tile)) {
        tiling->canvas->opacity = mark_opacity(tiling, tile);
        marks_draw_number(tiling->canvas, rect_of(tiling, tile), tile);
        tiling->canvas->opacity = 1.0F;
    }
}

static const Coat COATS[] = {coat_shadow, coat_picture, coat_bevel, coat_marks, coat_number};

static bool is_resting(const Tiling *tiling, int32_t tile) {
    return tiling->view->motion.glides[tile].share >= 1.0F;
}

// Each coat goes on all of them in one call to the driver. Those that set out first are the
// furthest along, and so on top.
static void draw_tiles(const Tiling *tiling, bool resting) {
    for (size_t coat = 0; coat < COUNT_OF(COATS); coat++) {
        for (int32_t tile = board_cell_count(tiling->board) - 1; tile > 0; tile--) {
            if (is_resting(tiling, tile) == resting) {
                COATS[coat](tiling, tile);
            }
        }
    }
}

// It has the colour of the seams, which hides that a tile's round corners are painted.
static void draw_floor(const Tiling *tiling) {
    const Grid grid = tiling->grid;
    canvas_sprite(tiling->canvas, (Sprite){0}, rect_inset(grid.rect, -PUZZLE_LIP), COLOR_TROUGH);
    for (int32_t cell = 0; cell < board_cell_count(tiling->board); cell++) {
        const int32_t tile = tiling->board->tiles[cell];
        if (tile == BOARD_GAP || !is_resting(tiling, tile)) {
            marks_draw_inlay(tiling->canvas, grid_square(grid, grid_place_of(grid.side, cell)));
        }
    }
}

static void draw_last_tile(const Tiling *tiling) {
    const TileMotion *motion = &tiling->view->motion;
    const int32_t cell = board_cell_count(tiling->board) - 1;
    const Rect rect = grid_square(tiling->grid, grid_place_of(tiling->grid.side, cell));
    canvas_sprite(tiling->canvas, piece(tiling, cell), rect,
                  color_fade(COLOR_WHITE, motion_last_tile(motion)));
    canvas_sprite(tiling->canvas, whole(&tiling->view->bevel.shown), rect,
                  color_fade(COLOR_WHITE, motion_last_tile(motion) * motion_seams(motion)));
}

static void draw_hint(const Tiling *tiling) {
    const TileLine hinted = tiling->view->controls.hinted;
    const int32_t cell = line_start(tiling->board, hinted);
    if (cell != BOARD_NO_CELL) {
        marks_draw_hint(tiling->canvas, rect_of(tiling, tiling->board->tiles[cell]),
                        grid_step(hinted.way));
    }
}

void slide_tiles_draw(const SlideView *view, const ViewContext *context, Canvas *canvas,
                      Grid grid) {
    const SlideState *state = context->run->state;
    const Tiling tiling = {view, &state->board, &context->settings->puzzles, canvas, grid};
    draw_floor(&tiling);
    draw_last_tile(&tiling);
    draw_tiles(&tiling, true);
    draw_tiles(&tiling, false);
    draw_hint(&tiling);
    canvas_sprite(canvas, whole(&view->picture->shown), grid.rect,
                  color_fade(COLOR_WHITE, view->motion.peek));
}
