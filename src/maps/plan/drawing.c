#include "drawing.h"

#include "boardwalk/base/integer.h"

enum {
    SMALLEST_SIDE = 5,
};

Box drawing_of(const Survey *survey) {
    const TileMap *map = survey->map;
    Box box = {map->width, map->height, 0, 0};
    for (int32_t i = 0; i < survey->cell_count; i++) {
        if (survey->features[i] != 0) {
            const int32_t x = i % map->width;
            const int32_t y = i / map->width;
            box = (Box){int_min(x, box.left), int_min(y, box.top), int_max(x, box.right), y};
        }
    }
    const bool is_small =
        box.right - box.left + 1 < SMALLEST_SIDE || box.bottom - box.top + 1 < SMALLEST_SIDE;
    return is_small ? (Box){0, 0, map->width - 1, map->height - 1} : box;
}

int32_t drawing_depth(const Survey *survey, Box box, int32_t cell) {
    const int32_t x = cell % survey->map->width;
    const int32_t y = cell / survey->map->width;
    const int32_t across = x - box.left < box.right - x ? x - box.left : box.right - x;
    const int32_t down = y - box.top < box.bottom - y ? y - box.top : box.bottom - y;
    return int_min(across, down);
}

int32_t drawing_open_quarters(const Survey *survey, Box box) {
    int32_t edge_count = 0;
    int32_t open_count = 0;
    for (int32_t i = 0; i < survey->cell_count; i++) {
        if (drawing_depth(survey, box, i) == 0) {
            edge_count++;
            open_count += survey->open[i] ? 1 : 0;
        }
    }
    return open_count == 0 ? 0 : 4 * open_count / edge_count;
}

void drawing_close_outside(Survey *survey, Box box) {
    if (drawing_open_quarters(survey, box) > 0) {
        return;
    }
    for (int32_t i = 0; i < survey->cell_count; i++) {
        survey->open[i] = survey->open[i] && drawing_depth(survey, box, i) >= 0;
    }
}
