#include "grid.h"

vec2s grid_place_of(int32_t side, int32_t cell) {
    const int32_t row = cell / side;
    return point((float)(cell % side), (float)row);
}

float grid_pitch(Grid grid) {
    return grid.rect.width / (float)grid.side;
}

static float edge_at(Grid grid, float origin, float cells) {
    return roundf((origin + cells * grid_pitch(grid)) * grid.pixels_per_unit) /
           grid.pixels_per_unit;
}

Rect grid_square(Grid grid, vec2s place) {
    const float left = edge_at(grid, grid.rect.x, place.x);
    const float top = edge_at(grid, grid.rect.y, place.y);
    return (Rect){left, top, edge_at(grid, grid.rect.x, place.x + 1.0F) - left,
                  edge_at(grid, grid.rect.y, place.y + 1.0F) - top};
}

static int32_t lane_at(Grid grid, float units) {
    return (int32_t)fminf(units / grid_pitch(grid), (float)(grid.side - 1));
}

int32_t grid_cell_under(Grid grid, vec2s pointer) {
    if (!rect_contains(grid.rect, pointer.x, pointer.y)) {
        return BOARD_NO_CELL;
    }
    return lane_at(grid, pointer.y - grid.rect.y) * grid.side +
           lane_at(grid, pointer.x - grid.rect.x);
}
