// Chain reactions, as a player foresees them.
#ifndef BOARDWALK_GAMES_GALLERY_VIEW_BOTS_CHAIN_H
#define BOARDWALK_GAMES_GALLERY_VIEW_BOTS_CHAIN_H

#include "../../rules/state.h"

typedef struct Chain {
    int32_t targets[MAX_TARGETS];
    int32_t count;
} Chain;

// What would go if this explosive target went off at `tick`, beginning with itself.
Chain chain_from(Gallery gallery, int32_t target, double tick);

// Whether an explosion has yet to reach something.
bool chain_is_burning(Gallery gallery);

#endif
