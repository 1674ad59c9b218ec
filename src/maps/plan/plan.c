#include "survey.h"

#include "boardwalk/base/bits.h"

#include <stdlib.h>

static bool has_square_grid(const TileMap *map, Error *reason) {
    static const char *const NAMES[] = {[MAP_ISOMETRIC] = "isometric",
                                        [MAP_STAGGERED] = "staggered isometric",
                                        [MAP_HEXAGONAL] = "hexagonal",
                                        [MAP_OBLIQUE] = "not orthogonal"};
    return map->shape == MAP_ORTHOGONAL ||
           error_set(reason,
                     "the map is %s, and the game needs a grid of straight rows and columns",
                     NAMES[map->shape]);
}

static bool find_room(Survey *survey, Plan *plan, Error *reason) {
    if (!features_find(survey, reason)) {
        return false;
    }
    if (survey->all_features == 0) {
        return error_set(reason, "the map is blank: it has no tiles and marks nothing");
    }
    plan->walls = floor_find(survey);
    plan->marked[MARK_WALL] = plan->walls == WALLS_MARKED;
    return survey->reached_count >= LEAST_FLOOR ||
           error_set(reason,
                     "there is too little floor: a game needs %d open cells that join, and the "
                     "most here is %d",
                     LEAST_FLOOR, survey->reached_count);
}

bool plan_make(const TileMap *map, Warnings warnings, Plan *plan, Error *reason) {
    *plan = (Plan){.width = map->width, .height = map->height};
    if (!has_square_grid(map, reason)) {
        return false;
    }
    const size_t count = (size_t)map->width * (size_t)map->height;
    Survey survey = {.map = map,
                     .cell_count = (int32_t)count,
                     .features = memory_new(count),
                     .open = memory_new(count * sizeof(bool)),
                     .steps = memory_new(count * sizeof(int32_t)),
                     .reached = memory_new(count * sizeof(int32_t))};
    const bool playable = find_room(&survey, plan, reason);
    if (playable) {
        pieces_place(&survey, warnings, plan);
    }
    free(survey.features);
    free(survey.open);
    free(survey.steps);
    free(survey.reached);
    return playable;
}

void plan_free(Plan *plan) {
    free(plan->floor);
    plan->floor = NULL;
}

bool plan_is_floor(const Plan *plan, int32_t x, int32_t y) {
    if (x < 0 || y < 0 || x >= plan->width || y >= plan->height) {
        return false;
    }
    return bits_test(plan->floor, y * plan->width + x);
}
