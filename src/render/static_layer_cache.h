// The part of a 2D picture that seldom changes, drawn once and then copied. On a software
// rasteriser, a copy costs far less than a few layers across the window do.

#ifndef BOARDWALK_RENDER_STATIC_LAYER_CACHE_H
#define BOARDWALK_RENDER_STATIC_LAYER_CACHE_H

#include "boardwalk/scene/triangles.h"

// Zeroed is empty.
typedef struct StaticLayerCache {
    Bytes shown; // All that the copy was drawn from.
    Bytes wanted;
} StaticLayerCache;

// Since the last call. If so, the caller must draw the static runs again.
bool static_layer_cache_is_stale(StaticLayerCache *cache, const Triangles *flat, Viewport viewport);
void static_layer_cache_free(StaticLayerCache *cache);

#endif
