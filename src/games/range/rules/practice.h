// The range's rules as a whole: sixty seconds of one drill.
#ifndef BOARDWALK_GAMES_RANGE_RULES_PRACTICE_H
#define BOARDWALK_GAMES_RANGE_RULES_PRACTICE_H

#include "state.h"

#include "boardwalk/sim/run.h"

// Only a finished run is recorded. It is marked if it was paused.
extern const Rules RANGE_RULES;

// The places in Record.figures.
typedef enum RangeFigure {
    RANGE_FIGURE_ACCURACY, // In thousandths.
    RANGE_FIGURE_KILLS,
} RangeFigure;

static inline const RangeContent *range_content(const Run *run) {
    return run->content;
}

static inline const RangeState *range_state(const Run *run) {
    return run->state;
}

// The one that is being played.
static inline const Drill *range_drill(const Run *run) {
    return &range_content(run)->drills[range_state(run)->mode];
}

#endif
