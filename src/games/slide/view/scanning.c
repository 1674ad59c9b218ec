// The moves that one-switch scanning offers: the tiles beside the gap.

#include "draw/marks.h"
#include "view.h"

// Otherwise there is one move, since any press scatters the picture or gives the board back.
static bool offers_tiles(const SlideView *view, const SlideState *state) {
    return slide_is_scattered(state) && !slide_controls_are_busy(&view->controls);
}

void slide_list_moves(const void *opaque, const Run *run, PuzzleMoves *moves) {
    const SlideView *view = opaque;
    const SlideState *state = run->state;
    const Board *board = &state->board;
    if (slide_is_solved(state)) {
        return;
    }
    if (!offers_tiles(view, state)) {
        moves->count = 1;
        return;
    }
    const int32_t hinted = tile_line_start(board, view->controls.hinted);
    for (int32_t cell = 0; cell < board_cell_count(board); cell++) {
        if (board_can_slide(board, cell)) {
            moves->list[moves->count++] = (PuzzleMove){cell, cell % board->side, cell == hinted};
        }
    }
}

Phrase slide_describe_move(const void *opaque, const ViewContext *context, PuzzleMove move) {
    const SlideState *state = context->run->state;
    if (!offers_tiles(opaque, state)) {
        return slide_is_scattered(state) ? tr_phrase("Continue") : tr_phrase("Start");
    }
    const Phrase words =
        slide_move_text(&state->board, move.cell, tile_line_from(&state->board, move.cell).way);
    // Translators: spoken. The move is such as "5 up", or a group of bubbles.
    return move.is_hinted ? tr_format("Hint: {move}", arg_text(words.text)) : words;
}

void slide_draw_moves(const void *opaque, const ViewContext *context, Canvas *canvas,
                      const PuzzleMove *moves, int32_t count) {
    const SlideState *state = context->run->state;
    const Grid grid = slide_grid_in(canvas->viewport, state);
    if (!offers_tiles(opaque, state)) {
        puzzle_draw_focus(canvas, grid.rect);
        return;
    }
    for (const PuzzleMove *move = moves; move < moves + count; move++) {
        const Rect tile = grid_square(grid, grid_place_of(grid.side, move->cell));
        puzzle_draw_focus(canvas, tile);
        marks_draw_arrow(canvas, tile,
                         heading_vector(tile_line_from(&state->board, move->cell).way),
                         move->is_hinted ? COLOR_BULB : COLOR_WHITE);
    }
}
