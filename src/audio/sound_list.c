#include "boardwalk/audio/sound_list.h"

#include "boardwalk/sim/archive.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST_SECONDS 10.0F

typedef struct Loading {
    const SoundList *list;
    Sound *sounds;
} Loading;

// A note of the pentatonic key with its octave, such as "C5", or a whole number of hertz.
static float parse_pitch(const char *text) {
    static const char NOTES[] = "CDEGA";
    static const float FIFTH_OCTAVE[] = {523.25F, 587.33F, 659.26F, 783.99F, 880.0F};
    const char *note = text[0] != '\0' ? strchr(NOTES, text[0]) : NULL;
    uint64_t number = 0;
    if (!text_to_u64(text + (note != NULL), &number)) {
        return 0.0F;
    }
    return note != NULL ? FIFTH_OCTAVE[note - NOTES] * exp2f((float)number - 5.0F) : (float)number;
}

static void read_strike(Archive *archive, Strike *strike) {
    static const char *const TIMBRES[] = {"none",  "noise", "thump", "wood", "brass",
                                          "piano", "reed",  "pipe",  NULL};
    Phrase pitch = {0};
    archive_open(archive, NULL);
    strike->timbre = (Timbre)archive_choice(archive, "timbre", TIMBRE_NONE, TIMBRES);
    archive_float(archive, "start", &strike->start_seconds, 0.0F, LONGEST_SECONDS);
    archive_text(archive, "pitch", pitch.text, sizeof pitch.text);
    strike->hertz = parse_pitch(pitch.text);
    archive_require(archive, strike->hertz > 0.0F, "a pitch is a note, or a number of hertz");
    archive_float(archive, "gain", &strike->gain, 0.0F, 1.0F);
    archive_float(archive, "ring", &strike->ring_seconds, 0.001F, LONGEST_SECONDS);
    archive_close(archive);
}

static void read_sounds(Archive *archive, void *context) {
    const Loading *loading = context;
    for (size_t i = 0; i < loading->list->count && !archive->failed; i++) {
        Recipe recipe = {0};
        if (loading->list->names[i] != NULL) {
            int32_t count = 0;
            archive_open_list(archive, loading->list->names[i], &count, 1, RECIPE_MAX_STRIKES);
            for (int32_t strike = 0; strike < count; strike++) {
                read_strike(archive, &recipe.strikes[strike]);
            }
            archive_close(archive);
        }
        loading->sounds[i] = sound_render(&recipe);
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
