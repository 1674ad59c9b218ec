// One plain sentence on what a drill's latest runs have in common.
#ifndef BOARDWALK_RANGE_VIEW_PAGES_ADVICE_H
#define BOARDWALK_RANGE_VIEW_PAGES_ADVICE_H

#include "progress.h"

typedef struct Advice {
    char text[160];
} Advice;

// Empty unless several runs agree.
Advice advice_for(const Series *series);

#endif
