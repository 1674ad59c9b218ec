// Breadth-first search through the open cells.

#include "survey.h"

static void forget(Survey *survey) {
    for (int32_t i = 0; i < survey->cell_count; i++) {
        survey->steps[i] = UNREACHED;
    }
    survey->reached_count = 0;
}

static void reach(Survey *survey, int32_t cell, int32_t steps) {
    if (survey->open[cell] && survey->steps[cell] == UNREACHED) {
        survey->steps[cell] = steps;
        survey->reached[survey->reached_count++] = cell;
    }
}

static void spread(Survey *survey, int32_t first) {
    const int32_t width = survey->map->width;
    survey->reached_count = 0;
    reach(survey, first, 0);
    for (int32_t i = 0; i < survey->reached_count; i++) {
        const int32_t cell = survey->reached[i];
        const int32_t steps = survey->steps[cell] + 1;
        const int32_t x = cell % width;
        reach(survey, x > 0 ? cell - 1 : cell, steps);
        reach(survey, x + 1 < width ? cell + 1 : cell, steps);
        reach(survey, cell >= width ? cell - width : cell, steps);
        reach(survey, cell + width < survey->cell_count ? cell + width : cell, steps);
    }
}

void flood_from(Survey *survey, int32_t cell) {
    forget(survey);
    spread(survey, cell);
}

void flood_largest(Survey *survey) {
    int32_t best = 0;
    int32_t best_count = 0;
    forget(survey);
    for (int32_t cell = 0; cell < survey->cell_count; cell++) {
        spread(survey, cell);
        if (survey->reached_count > best_count) {
            best = cell;
            best_count = survey->reached_count;
        }
    }
    flood_from(survey, best);
}
