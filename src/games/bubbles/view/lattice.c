#include "lattice.h"

// The tray's label needs about the same room, however small the cells are.
#define TRAY_WIDTH_PER_ROW 0.125F

static float tray_width(const Stock *stock) {
    return TRAY_WIDTH_PER_ROW * (float)stock->height;
}

float lattice_tray_x(const Stock *stock) {
    return -0.5F - tray_width(stock) / 2;
}

Lattice lattice_lay_out(const Stock *stock, Viewport viewport, float covered_below) {
    const float tray = stock_refills(stock) ? tray_width(stock) : 0.0F;
    const float aspect = ((float)stock->width + tray) / (float)stock->height;
    Lattice lattice = {.layout =
                           puzzle_lay_out(viewport, covered_below, aspect, BUBBLES_GAUGE_COUNT)};
    lattice.pitch = lattice.layout.board.height / (float)stock->height;
    lattice.field = lattice.layout.board;
    lattice.field.x += tray * lattice.pitch;
    lattice.field.width -= tray * lattice.pitch;
    return lattice;
}

vec2s lattice_place_of(Cell cell) {
    return point((float)cell_column(cell), (float)cell_row(cell));
}

vec2s lattice_project(const Lattice *lattice, vec2s place) {
    return point(lattice->field.x + (place.x + 0.5F) * lattice->pitch,
                 lattice->field.y + lattice->field.height - (place.y + 0.5F) * lattice->pitch);
}

Cell lattice_cell_under(const Lattice *lattice, vec2s pointer) {
    // The margin keeps rounding from giving a cell past the last.
    if (!rect_contains(rect_inset(lattice->field, 0.01F), pointer.x, pointer.y)) {
        return NO_CELL;
    }
    return cell_at(
        (int32_t)((pointer.x - lattice->field.x) / lattice->pitch),
        (int32_t)((lattice->field.y + lattice->field.height - pointer.y) / lattice->pitch));
}
