// Targets appear, escape and come back as their sets' timings say.
#ifndef BOARDWALK_GALLERY_RULES_TARGETS_TIMELINE_H
#define BOARDWALK_GALLERY_RULES_TARGETS_TIMELINE_H

#include "../state.h"

// A body that has toppled lies there for this long.
#define BODY_LINGER_SECONDS 2.0F

// Makes whatever is due appear.
void timeline_spawn(World world);

// Once a tick.
void timeline_advance(World world);

#endif
