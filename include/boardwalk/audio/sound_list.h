// A game's sounds, from a JSON asset that has a list of strikes for each name.
#ifndef BOARDWALK_AUDIO_SOUND_LIST_H
#define BOARDWALK_AUDIO_SOUND_LIST_H

#include "boardwalk/audio/sound.h"

typedef struct SoundList {
    const char *asset;
    const char *const *names; // By the game's own enum. One that is NULL is silent.
    size_t count;
    // Optional. Messages for the sounds that tell of something which the picture may not show.
    const char *const *captions;
} SoundList;

// Returns `count` sounds. A mistake in the asset ends the program.
Sound *sounds_load(const SoundList *list);
void sounds_free(Sound *sounds, const SoundList *list);

#endif
