#include "boardwalk/audio/tune_cache.h"

#include <stdlib.h>
#include <string.h>

typedef struct CachedTune {
    Phrase asset;
    Tune tune;
    struct CachedTune *older;
} CachedTune;

const Tune *tune_cache_get(TuneCache *cache, const char *asset) {
    for (const CachedTune *cached = cache->newest; cached != NULL; cached = cached->older) {
        if (strcmp(cached->asset.text, asset) == 0) {
            return &cached->tune;
        }
    }
    CachedTune *added = memory_new(sizeof *added);
    added->asset = phrase("%s", asset);
    added->older = cache->newest;
    tune_load(&added->tune, asset);
    cache->newest = added;
    return &added->tune;
}

void tune_cache_free(TuneCache *cache) {
    while (cache->newest != NULL) {
        CachedTune *cached = cache->newest;
        cache->newest = cached->older;
        tune_free(&cached->tune);
        free(cached);
    }
}
