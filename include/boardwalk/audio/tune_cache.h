// The tunes that have been asked for. None is freed or changed before the cache is, so the audio
// thread may go on playing one while another is loaded.
#ifndef BOARDWALK_AUDIO_TUNE_CACHE_H
#define BOARDWALK_AUDIO_TUNE_CACHE_H

#include "boardwalk/audio/tune.h"

// Zeroed is empty.
typedef struct TuneCache {
    struct CachedTune *newest;
} TuneCache;

// Only the first call for an asset loads it, or allocates.
const Tune *tune_cache_get(TuneCache *cache, const char *asset);

void tune_cache_free(TuneCache *cache);

#endif
