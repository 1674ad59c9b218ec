// What the menus and the cards say about the game's own stages, without playing them.
#ifndef BOARDWALK_GALLERY_VIEW_MAP_CATALOGUE_H
#define BOARDWALK_GALLERY_VIEW_MAP_CATALOGUE_H

#include "../../rules/midway.h"

enum {
    SUMMARY_LOOKS = 3,
};

typedef struct StageSummary {
    char name[NAME_SIZE];
    char hint[HINT_SIZE];
    char mechanic[NAME_SIZE];
    char clue[CLUE_SIZE];
    VenueId venue;
    int32_t seconds;
    int32_t medal_points[MEDAL_COUNT];
    // Of its first targets that score, each different.
    char looks[SUMMARY_LOOKS][NAME_SIZE];
    int32_t look_count;
} StageSummary;

// Each file is read when it is first asked for, and only once. A mistake in it ends the program.
const StageSummary *catalogue_stage(int32_t stage);
const StageSummary *catalogue_tour_level(int32_t level);

// Such as "The Ghost Train".
const char *catalogue_venue_name(VenueId venue);

#endif
