// What a run has come to, for the records and for `boardwalk status`.

#ifndef BOARDWALK_GAMES_GALLERY_RULES_RESULTS_H
#define BOARDWALK_GAMES_GALLERY_RULES_RESULTS_H

#include "state.h"

// The order of a record's figures.
typedef enum Figure {
    FIGURE_PROGRESS, // The tour's levels completed, Endless's round, or a single level's Prize.
    FIGURE_HITS,
    FIGURE_SHOTS,
    FIGURE_RETRIES,
} Figure;

// For the Rules table. The reach is the level, from 0, that a Classic tour has come to.
bool results_record(const void *content, const void *state, Record *record);
int32_t results_reach(const void *state);
void results_report(Archive *archive, const void *content, const void *state);

#endif
