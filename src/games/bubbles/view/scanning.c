// The moves that one-switch scanning offers: the groups that can pop.

#include "view.h"

#include "boardwalk/ui/toolbar.h"

#define DIMMING 0.3F

_Static_assert(BOARD_MAX_BUBBLES / 2 <= PUZZLE_MAX_MOVES, "there is room for a board of pairs");

void bubbles_list_moves(const void *opaque, const Run *run, PuzzleMoves *moves) {
    (void)opaque;
    const BubblesState *state = run->state;
    Cell cells[BOARD_MAX_BUBBLES];
    Group hinted;
    board_group(&state->board, state->chosen_by_hint ? state->chosen : NO_CELL, &hinted);
    moves->count = board_moves(&state->board, cells);
    for (int32_t i = 0; i < moves->count; i++) {
        moves->list[i] =
            (PuzzleMove){cells[i], cell_column(cells[i]), group_holds(&hinted, cells[i])};
    }
}

// Along each side of a cell that has none of the group beyond it.
static void draw_outline(const BubblesDrawing *drawing, const Group *group, float thickness,
                         Color color) {
    for (const Cell *cell = group->cells; cell < group->cells + group->size; cell++) {
        for (Heading way = HEADING_UP; way <= HEADING_RIGHT; way++) {
            if (group_holds(group,
                            (Cell)(*cell + heading_dx(way) * BOARD_STRIDE - heading_dy(way)))) {
                continue;
            }
            const vec2s out = glms_vec2_scale(heading_vector(way), drawing->layout.pitch / 2);
            const vec2s side =
                glms_vec2_add(layout_project(&drawing->layout, layout_place_of(*cell)), out);
            const vec2s along = point(out.y, -out.x);
            canvas_stroke(drawing->canvas, glms_vec2_sub(side, along), glms_vec2_add(side, along),
                          thickness, color);
        }
    }
}

static void draw_outlines(const BubblesDrawing *drawing, const PuzzleMove *moves, int32_t count,
                          float thickness, Color color) {
    for (const PuzzleMove *move = moves; move < moves + count; move++) {
        Group group;
        board_group(&drawing->state->board, (Cell)move->cell, &group);
        draw_outline(drawing, &group, thickness, color);
    }
}

static void dim_the_rest(const BubblesDrawing *drawing, const PuzzleMove *moves, int32_t count) {
    const Board *board = &drawing->state->board;
    const float pitch = drawing->layout.pitch;
    bool is_lit[BOARD_CELLS] = {0};
    Group group;
    for (const PuzzleMove *move = moves; move < moves + count; move++) {
        board_flood(board, (Cell)move->cell, is_lit, &group);
    }
    for (int32_t cell = 0; cell < BOARD_CELLS; cell++) {
        if (board->cells[cell] != 0 && !is_lit[cell]) {
            canvas_dot(drawing->canvas,
                       layout_project(&drawing->layout, layout_place_of((Cell)cell)), 0.47F * pitch,
                       color_fade(COLOR_BLACK, DIMMING));
        }
    }
}

void bubbles_draw_moves(const void *opaque, const ViewContext *context, Canvas *canvas,
                        const PuzzleMove *moves, int32_t count) {
    const BubblesState *state = context->run->state;
    const BubblesDrawing drawing = {opaque, context, state, canvas,
                                    layout_board(&state->stock, canvas->viewport, TOOLBAR_HEIGHT)};
    const float scale = bubbles_line_scale(&drawing);
    dim_the_rest(&drawing, moves, count);
    draw_outlines(&drawing, moves, count, scale * (PUZZLE_FOCUS_LINE + 2 * PUZZLE_FOCUS_EDGE),
                  COLOR_BLACK);
    draw_outlines(&drawing, moves, count, scale * PUZZLE_FOCUS_LINE, COLOR_WHITE);
    Group group;
    if (count == 1 && board_group(&state->board, (Cell)moves->cell, &group)) {
        bubbles_draw_worth(&drawing, &group, moves->is_hinted ? COLOR_BULB : COLOR_WHITE);
    }
}
