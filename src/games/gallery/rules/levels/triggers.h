// A stage's triggers: when something has happened, something else does.
#ifndef BOARDWALK_GALLERY_RULES_LEVELS_TRIGGERS_H
#define BOARDWALK_GALLERY_RULES_LEVELS_TRIGGERS_H

#include "../state.h"

// Once a tick of play.
void triggers_advance(World world);

// Whether one is about to act on something that the player has done.
bool triggers_are_pending(Gallery gallery);

#endif
