// The gallery's rules in every mode, from one command to the next.
#ifndef BOARDWALK_GAMES_GALLERY_RULES_TOUR_H
#define BOARDWALK_GAMES_GALLERY_RULES_TOUR_H

#include "results.h"

#include "boardwalk/sim/run.h"

extern const Rules GALLERY_RULES;

Gallery gallery_of(const Run *run);

// In some levels the clock does not start until the first hit, and it rests between rounds.
bool tour_clock_is_running(Gallery gallery);

// The last few seconds, which the player is warned of.
bool tour_time_is_short(Gallery gallery);

#endif
