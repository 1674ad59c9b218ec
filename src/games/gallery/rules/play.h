// The gallery's rules in every mode, from one command to the next.
#ifndef BOARDWALK_GALLERY_RULES_PLAY_H
#define BOARDWALK_GALLERY_RULES_PLAY_H

#include "state.h"

// The indices of Record.stats.
typedef enum GalleryStat {
    GALLERY_STAT_PROGRESS, // The tour's levels completed, Endless's round, or a single level's
                           // Prize.
    GALLERY_STAT_HITS,
    GALLERY_STAT_SHOTS,
    GALLERY_STAT_RETRIES,
} GalleryStat;

extern const Rules GALLERY_RULES;

// In some levels the clock does not start until the first hit, and it stops between rounds.
bool gallery_clock_is_running(Gallery gallery);

// The last few seconds, which the player is warned of.
bool gallery_time_is_short(Gallery gallery);

#endif
