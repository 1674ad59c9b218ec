// The part of a 2D picture that seldom changes, drawn once and then copied. On a software
// rasteriser, a copy costs far less than a few layers across the window do.

#ifndef BOARDWALK_RENDER_STILL_H
#define BOARDWALK_RENDER_STILL_H

#include "boardwalk/scene/triangles.h"

// Zeroed is empty.
typedef struct Still {
    Bytes shown; // All that the copy was drawn from.
    Bytes wanted;
} Still;

// Since the last call. If so, the caller must draw the still runs again.
bool still_has_changed(Still *still, const Triangles *flat, Viewport viewport);
void still_free(Still *still);

#endif
