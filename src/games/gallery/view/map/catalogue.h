// What the menus and the cards say about the game's own stages, without playing them.
#ifndef BOARDWALK_GALLERY_VIEW_MAP_CATALOGUE_H
#define BOARDWALK_GALLERY_VIEW_MAP_CATALOGUE_H

#include "../../rules/midway.h"

// Translators: a mode that draws stages at random, named after the fairground's tub of prizes.
#define MIX_NAME TR_NOOP("Lucky Dip")
#define MIX_BLURB TR_NOOP("Twelve stages at random, on three lives.")

enum {
    ENTRY_LOOKS = 3,
};

// Its text is in English.
typedef struct CatalogueEntry {
    char name[TEXT_SIZE(STAGE_NAME_LENGTH)];
    char hint[TEXT_SIZE(HINT_LENGTH)];
    char mechanic[NAME_SIZE];
    char clue[TEXT_SIZE(CLUE_LENGTH)];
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

// The rest are translated. A player's own text stays as it is.
const char *catalogue_venue_name(VenueId venue);
const char *catalogue_difficulty_name(Difficulty difficulty);

static inline const char *shown_stage_name(const char *name) {
    return tr_in("stage", name);
}

static inline const char *shown_hint(const char *hint) {
    return tr_in("stage hint", hint);
}

static inline const char *shown_clue(const char *clue) {
    return tr_in("clue to a secret", clue);
}

#endif
