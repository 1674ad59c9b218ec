// Endless's rounds: what each one spawns, how hard it is, and how one leads to the next.
//
// A round spawns, its targets arrive, and it is then open until all but the bombs and the
// optional targets are down. The clock runs, and the targets are solid, only while it is open.

#ifndef BOARDWALK_GALLERY_RULES_LEVELS_ROUNDS_H
#define BOARDWALK_GALLERY_RULES_LEVELS_ROUNDS_H

#include "../state.h"

// Before a round opens, and after it is cleared.
#define ROUND_ARRIVING_SECONDS 0.5F
#define ROUND_LEAVING_SECONDS 0.8F

// Advances to the next round, and spawns its targets.
void rounds_spawn_next(World world);

// Once a tick of play, after the clock.
void rounds_advance(World world);

const RoundDef *rounds_current_def(Gallery gallery);

// A round that has a hint opens late the first time, so that the hint can be read.
bool rounds_gives_hint(Gallery gallery);
int32_t rounds_opening_tick(Gallery gallery);

// Always true outside Endless.
bool rounds_is_open(Gallery gallery);

#endif
