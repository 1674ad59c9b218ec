#include "static_layer_cache.h"

#include <string.h>

static void describe(Bytes *bytes, const Triangles *flat, Viewport viewport) {
    const float sizes[] = {viewport.width, viewport.height, viewport.pixels_per_unit};
    bytes->size = 0;
    bytes_append(bytes, sizes, sizeof sizes);
    for (const TriangleRun *run = flat->runs; run < flat->runs + flat->static_runs; run++) {
        const uint32_t revision = run->image != NULL ? run->image->revision : 0;
        bytes_append(bytes, &revision, sizeof revision);
        bytes_append(bytes, flat->corners + run->first, run->count * sizeof(Corner));
    }
}

bool static_layer_cache_is_stale(StaticLayerCache *cache, const Triangles *flat,
                                 Viewport viewport) {
    describe(&cache->wanted, flat, viewport);
    Bytes *shown = &cache->shown;
    if (shown->size == cache->wanted.size &&
        memcmp(shown->data, cache->wanted.data, shown->size) == 0) {
        return false;
    }
    // Swapping the two would leave one to be allocated in the next frame.
    shown->size = 0;
    bytes_append(shown, cache->wanted.data, cache->wanted.size);
    return true;
}

void static_layer_cache_free(StaticLayerCache *cache) {
    bytes_free(&cache->shown);
    bytes_free(&cache->wanted);
}
