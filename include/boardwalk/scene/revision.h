// A mesh or an image takes a new revision number whenever it changes. That is how the renderer,
// which keeps a copy of each, knows to upload it again.
#ifndef BOARDWALK_SCENE_REVISION_H
#define BOARDWALK_SCENE_REVISION_H

#include <stdint.h>

// Never zero, and never the same twice. Any thread may call it.
uint32_t revision_next(void);

#endif
