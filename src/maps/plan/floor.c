// Which cells are open: by the marks, the collision data, the layers' names or the commonest tile.

#include "drawing.h"

// Where a floor has been painted, the blank cells are the void beyond it. Otherwise they are floor.
static bool open_painted_floor(Survey *survey, uint8_t walls) {
    int32_t painted_count = 0;
    for (int32_t i = 0; i < survey->cell_count; i++) {
        const uint8_t features = survey->features[i];
        const bool painted = (features & HAS_SCENERY) != 0;
        if (!painted && (features & HAS_PIECE) != 0) {
            return false;
        }
        painted_count += painted ? 1 : 0;
        survey->open[i] = painted && (features & walls) == 0;
    }
    flood_largest(survey);
    return survey->reached_count >= LEAST_FLOOR && 4 * survey->reached_count >= painted_count;
}

static void open_all_but(Survey *survey, uint8_t walls) {
    if (open_painted_floor(survey, walls)) {
        return;
    }
    for (int32_t i = 0; i < survey->cell_count; i++) {
        survey->open[i] = (survey->features[i] & walls) == 0;
    }
    drawing_close_outside(survey, drawing_of(survey));
    flood_largest(survey);
}

WallOrigin floor_find(Survey *survey) {
    if ((survey->all_features & (HAS_WALL | HAS_COLLISION)) != 0) {
        open_all_but(survey, HAS_WALL | HAS_COLLISION);
        return (survey->all_features & HAS_WALL) != 0 ? WALLS_MARKED : WALLS_FROM_COLLISIONS;
    }
    if ((survey->all_features & HAS_WALL_BY_NAME) != 0) {
        open_all_but(survey, HAS_WALL_BY_NAME);
        if (survey->reached_count >= LEAST_FLOOR) {
            return WALLS_FROM_LAYER_NAMES;
        }
    }
    commonest_open(survey);
    return WALLS_FROM_COMMONEST_TILE;
}
