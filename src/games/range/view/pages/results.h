// The parts of the results that tell how the run went, above its plots.
#ifndef BOARDWALK_RANGE_VIEW_PAGES_RESULTS_H
#define BOARDWALK_RANGE_VIEW_PAGES_RESULTS_H

#include "pages.h"

typedef struct Results {
    const RangeState *state;
    Series series;
    int32_t score;
    const RangeHistoryRow *best; // Before this run, or NULL.
    Phrase advice;
    float shown;
} Results;

// The score and the rank, the figures, and any advice, in the next strips of the column.
void results_draw_summary(Ui *ui, const Results *results);

// In a viewport that is not compact.
float results_summary_height(Canvas *canvas, const Results *results, float width);

#endif
