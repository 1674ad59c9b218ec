#include "layout.h"

// The tray's label needs about the same room, however small the cells are.
#define TRAY_WIDTH_PER_ROW 0.125F

static float tray_width(const Stock *stock) {
    return TRAY_WIDTH_PER_ROW * (float)stock->height;
}

float layout_tray_x(const Stock *stock) {
    return -0.5F - tray_width(stock) / 2;
}

BoardLayout layout_board(const Stock *stock, Viewport viewport, float covered_below) {
    const float tray = stock_refills(stock) ? tray_width(stock) : 0.0F;
    const float aspect = ((float)stock->width + tray) / (float)stock->height;
    BoardLayout layout = {.frame = puzzle_lay_out(viewport, covered_below, aspect)};
    layout.pitch = layout.frame.board.height / (float)stock->height;
    layout.field = layout.frame.board;
    layout.field.x += tray * layout.pitch;
    layout.field.width -= tray * layout.pitch;
    return layout;
}

vec2s layout_place_of(Cell cell) {
    return point((float)cell_column(cell), (float)cell_row(cell));
}

vec2s layout_project(const BoardLayout *layout, vec2s place) {
    return point(layout->field.x + (place.x + 0.5F) * layout->pitch,
                 layout->field.y + layout->field.height - (place.y + 0.5F) * layout->pitch);
}

Cell layout_cell_under(const BoardLayout *layout, vec2s pointer) {
    // The margin keeps rounding from giving a cell past the last.
    if (!rect_contains(rect_inset(layout->field, 0.01F), pointer.x, pointer.y)) {
        return NO_CELL;
    }
    return cell_at((int32_t)((pointer.x - layout->field.x) / layout->pitch),
                   (int32_t)((layout->field.y + layout->field.height - pointer.y) / layout->pitch));
}
