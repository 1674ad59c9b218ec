// A piece of music, read from JSON. docs/making-changes.md describes the file.
#ifndef BOARDWALK_AUDIO_TUNE_H
#define BOARDWALK_AUDIO_TUNE_H

#include "boardwalk/audio/sound.h"
#include "boardwalk/sim/archive.h"

// The waltz, for wherever has no tune of its own.
#define DEFAULT_TUNE "assets/gallery/venues/hall/tune.json"

enum {
    TUNE_MAX_VOICES = 6,
    TUNE_MAX_STEPS = 768,
    CHORD_MAX_NOTES = 3,
};

// The notes that a voice starts on one step. Zeroed is none.
typedef struct Chord {
    float pitches[CHORD_MAX_NOTES]; // 1 is the voice's sound as rendered.
    int32_t note_count;
    int32_t length_steps;
} Chord;

typedef struct TuneVoice {
    Sound sound;
    float pan;
    bool is_damped; // Its notes stop at their written length, instead of ringing on.
    Chord chords[TUNE_MAX_STEPS];
    int32_t step_count;
} TuneVoice;

typedef struct Tune {
    size_t frames_per_step;
    int32_t steps_per_bar;
    int32_t step_count; // The same in every voice.
    TuneVoice voices[TUNE_MAX_VOICES];
    int32_t voice_count;
} Tune;

// Fills a zeroed tune, and renders its voices. Even after a failure it needs tune_free().
void tune_read(Archive *archive, Tune *tune);

// The same, from an asset. A mistake in that ends the program.
void tune_load(Tune *tune, const char *asset);

void tune_free(Tune *tune);

#endif
