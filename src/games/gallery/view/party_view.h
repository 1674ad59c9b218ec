// The fixed camera of a party.
#ifndef BOARDWALK_GALLERY_VIEW_PARTY_VIEW_H
#define BOARDWALK_GALLERY_VIEW_PARTY_VIEW_H

#include "../rules/state.h"

#include "boardwalk/scene/scene.h"

// It shows at least the stage's framing, in a window of that shape.
Camera party_view(Gallery gallery, vec3s eye, float aspect);

// Just the framing, which is what a window of any shape shows.
Camera party_view_tightest(Gallery gallery);

#endif
