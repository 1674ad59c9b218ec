// What the menus and the cards say about the game's own stages, without playing them.
#ifndef BOARDWALK_GALLERY_VIEW_MAP_CATALOGUE_H
#define BOARDWALK_GALLERY_VIEW_MAP_CATALOGUE_H

#include "../../rules/midway.h"

#define MIX_NAME "Lucky Dip"
#define MIX_BLURB "Twelve stages at random, on three lives."

enum {
    ENTRY_LOOKS = 3,
};

typedef struct CatalogueEntry {
    char name[NAME_SIZE];
    char hint[HINT_SIZE];
    char mechanic[NAME_SIZE];
    char clue[CLUE_SIZE];
    VenueId venue;
    int32_t seconds;
    int32_t medal_points[MEDAL_COUNT];
    // Of a boss or other giant, and then of its first targets that must be hit, each different.
    char looks[ENTRY_LOOKS][NAME_SIZE];
    int32_t look_count;
} CatalogueEntry;

// Each file is read when it is first asked for, and only once. A mistake in it ends the program.
const CatalogueEntry *catalogue_stage(int32_t stage);
const CatalogueEntry *catalogue_tour_level(int32_t level);

// Of a game of Endless that has reached that round.
Medal catalogue_endless_medal(int32_t round);

// Such as "The Ghost Train".
const char *catalogue_venue_name(VenueId venue);

#endif
