// The part of a 2D picture that seldom changes, drawn once and then copied. On a software
// rasteriser, a copy costs far less than a few layers across the window do.

#ifndef BOARDWALK_RENDER_STILL_H
#define BOARDWALK_RENDER_STILL_H

#include "surfaces.h"

#include "boardwalk/scene/triangles.h"

// Zeroed is empty.
typedef struct Still {
    Surface surface;
    Bytes shown; // All that the surface was drawn from.
    Bytes wanted;
} Still;

// Binds the surface. Returns whether the caller must now draw the still runs on it.
bool still_begin(Still *still, const Triangles *flat, Viewport viewport);
void still_free(Still *still);

#endif
