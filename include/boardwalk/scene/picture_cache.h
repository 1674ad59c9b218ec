// Embedded pictures that are decoded when they are first shown.
#ifndef BOARDWALK_SCENE_PICTURE_CACHE_H
#define BOARDWALK_SCENE_PICTURE_CACHE_H

#include "boardwalk/base/text.h"
#include "boardwalk/scene/image.h"

// Zeroed is empty.
typedef struct PictureCache {
    struct CachedPicture **pictures;
    size_t count;
    size_t capacity;
} PictureCache;

// The smallest mipmap that is at least `pixels` wide, or else the largest. It lasts until the cache
// is freed.
const Image *picture_cache_get(PictureCache *cache, const char *asset, float pixels);

// Leaves it zeroed.
void picture_cache_free(PictureCache *cache);

#endif
