#include "boardwalk/scene/picture_cache.h"

#include "boardwalk/base/integer.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEVELS_KEPT = 5,
};

// Each has its own block, since the renderer knows an image by its address.
typedef struct CachedPicture {
    Phrase asset;
    Image all_levels;
    Image levels[LEVELS_KEPT]; // They borrow its pixels.
} CachedPicture;

static CachedPicture *find_or_load(PictureCache *cache, const char *asset) {
    for (size_t i = 0; i < cache->count; i++) {
        if (strcmp(cache->pictures[i]->asset.text, asset) == 0) {
            return cache->pictures[i];
        }
    }
    CachedPicture *picture = memory_new(sizeof *picture);
    picture->asset = phrase("%s", asset);
    picture->all_levels = image_load(asset);
    for (int32_t level = 0; level < LEVELS_KEPT; level++) {
        picture->levels[level] =
            image_level(&picture->all_levels, int_min(level, picture->all_levels.level_count - 1));
    }
    cache->pictures = memory_reserve(cache->pictures, &cache->capacity, cache->count + 1,
                                     sizeof(CachedPicture *));
    cache->pictures[cache->count++] = picture;
    return picture;
}

const Image *picture_cache_get(PictureCache *cache, const char *asset, float pixels) {
    const CachedPicture *picture = find_or_load(cache, asset);
    const Image *level = picture->levels;
    while (level + 1 < picture->levels + LEVELS_KEPT && (float)level[1].width >= pixels) {
        level++;
    }
    return level;
}

void picture_cache_free(PictureCache *cache) {
    for (size_t i = 0; i < cache->count; i++) {
        image_free(&cache->pictures[i]->all_levels);
        free(cache->pictures[i]);
    }
    free((void *)cache->pictures);
    *cache = (PictureCache){0};
}
