// Gathers a 2D picture's quads into as few runs as it can without changing the picture: a quad
// joins an earlier run of its image unless something that it overlaps lies in between. A page of
// forty buttons is then one run of plates and one of labels.

#ifndef BOARDWALK_SCENE_QUAD_BATCHER_H
#define BOARDWALK_SCENE_QUAD_BATCHER_H

#include "boardwalk/scene/triangles.h"

typedef struct QuadBatcher QuadBatcher;

QuadBatcher *quad_batcher_create(void);
void quad_batcher_destroy(QuadBatcher *batcher);

// `size` is that of the window. The result lasts until the next call.
const Triangles *quad_batcher_merge(QuadBatcher *batcher, const Triangles *flat, vec2s size);

#endif
