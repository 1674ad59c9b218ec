// The range's Rules table: a run is one drill, from its start to the end of its time.
#ifndef BOARDWALK_RANGE_RULES_PLAY_H
#define BOARDWALK_RANGE_RULES_PLAY_H

#include "state.h"

// Only a finished run that is no variant is recorded. It counts as assisted if it was paused.
extern const Rules RANGE_RULES;

#endif
