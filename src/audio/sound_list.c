#include "boardwalk/audio/sound_list.h"

#include "recipe.h"

#include <stdlib.h>

typedef struct Loading {
    const SoundList *list;
    Sound *sounds;
} Loading;

static void read_sounds(Archive *archive, void *context) {
    const Loading *loading = context;
    for (size_t i = 0; i < loading->list->count && !archive->failed; i++) {
        const char *name = loading->list->names[i];
        const Recipe recipe = name != NULL ? recipe_read(archive, name) : (Recipe){0};
        loading->sounds[i] = sound_render(&recipe);
        loading->sounds[i].caption =
            loading->list->captions != NULL ? loading->list->captions[i] : NULL;
    }
}

Sound *sounds_load(const SoundList *list) {
    Loading loading = {list, memory_new(list->count * sizeof(Sound))};
    Error error;
    if (!archive_read_asset(list->asset, read_sounds, &loading, &error)) {
        fatal("%s", error.message);
    }
    return loading.sounds;
}

void sounds_free(Sound *sounds, const SoundList *list) {
    for (size_t i = 0; i < list->count; i++) {
        sound_free(&sounds[i]);
    }
    free(sounds);
}
