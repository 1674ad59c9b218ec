// Endless's rounds: what each one deals, how hard it is, and how one leads to the next.
//
// A round is dealt, its targets arrive, and it is then open until all but the bombs and the gold
// one are down. The clock runs, and its targets are solid, only while it is open.

#ifndef BOARDWALK_GAMES_GALLERY_RULES_ROUNDS_H
#define BOARDWALK_GAMES_GALLERY_RULES_ROUNDS_H

#include "state.h"

// Before a round opens, and after it is cleared.
#define ROUND_ARRIVING_SECONDS 0.5F
#define ROUND_LEAVING_SECONDS 0.8F

// Fills the places for the round after the state's own.
void rounds_deal(const Endless *endless, GalleryState *state);

// Once a tick of play, after the clock.
void rounds_advance(World world);

const RoundPlan *rounds_plan(Gallery gallery);

// The first time that a plan with a hint comes up, the round waits for that to be read.
bool rounds_gives_hint(Gallery gallery);
int32_t rounds_opening_tick(Gallery gallery);

// Outside Endless these are true, 1, 1 and 0.
bool rounds_is_open(Gallery gallery);
float rounds_pace(Gallery gallery);
float rounds_size(Gallery gallery);
int32_t rounds_ticks_bought(Gallery gallery, int32_t target);

// Those that the round cannot end without.
int32_t rounds_targets_left(Gallery gallery);

#endif
