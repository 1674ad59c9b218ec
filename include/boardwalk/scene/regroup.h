// Gathers a 2D picture's quads into as few runs as it can without changing the picture: a quad
// joins an earlier run of its image unless something that it overlaps lies in between. A page of
// forty buttons is then one run of plates and one of labels.

#ifndef BOARDWALK_SCENE_REGROUP_H
#define BOARDWALK_SCENE_REGROUP_H

#include "boardwalk/scene/triangles.h"

typedef struct Regrouper Regrouper;

Regrouper *regrouper_create(void);
void regrouper_destroy(Regrouper *regrouper);

// `size` is that of the window. The result lasts until the next call.
const Triangles *regroup(Regrouper *regrouper, const Triangles *flat, vec2s size);

#endif
