// The range's Rules table: a run is sixty seconds of one drill.
#ifndef BOARDWALK_RANGE_RULES_PLAY_H
#define BOARDWALK_RANGE_RULES_PLAY_H

#include "state.h"

// Only a finished run is recorded. It counts as assisted if it was paused.
extern const Rules RANGE_RULES;

#endif
