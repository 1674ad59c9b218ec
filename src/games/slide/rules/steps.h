// What each command does.

#ifndef BOARDWALK_GAMES_SLIDE_RULES_STEPS_H
#define BOARDWALK_GAMES_SLIDE_RULES_STEPS_H

#include "state.h"

// A command that makes no sense at this stage does nothing but let its time pass.
SlideEvent slide_take_step(SlideState *state, const SlideCommand *command);

// How many rows are complete, from the top down to the first that is not.
int32_t slide_rows_done(const Board *board);

#endif
