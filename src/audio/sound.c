#include "boardwalk/audio/sound.h"

#include "boardwalk/core/memory.h"
#include "boardwalk/core/random.h"

#include <math.h>
#include <stdlib.h>

#define TAU 6.2831853F
#define ATTACK_SECONDS 0.002F
#define FULL_VOLUME_DISTANCE 4.0F
#define REPEAT_WOBBLE 0.03F

enum {
    PARTIAL_COUNT = 4,
};

typedef struct Partial {
    float ratio;
    float gain;
    float decay; // How much faster than the lowest partial it fades.
} Partial;

static const Partial PARTIALS[][PARTIAL_COUNT] = {
    [TIMBRE_THUMP] = {{1.0F, 1.0F, 0.0F}},
    [TIMBRE_WOOD] = {{1.0F, 0.65F, 0.0F}, {2.57F, 0.25F, 4.0F}, {4.61F, 0.1F, 10.0F}},
    [TIMBRE_BRASS] = {{1.0F, 0.6F, 0.0F},
                      {2.0F, 0.22F, 1.5F},
                      {3.01F, 0.11F, 4.0F},
                      {5.43F, 0.07F, 14.0F}},
};

float sound_pentatonic_pitch(int32_t steps) {
    static const int32_t SEMITONES[] = {0, 2, 4, 7, 9};
    const int32_t semitones = 12 * (steps / 5) + SEMITONES[steps % 5];
    return exp2f((float)semitones / 12.0F);
}

static float tone(const Strike *strike, float seconds) {
    const float share = seconds / strike->ring_seconds;
    const float fall = strike->timbre == TIMBRE_THUMP ? 1.0F - 0.35F * share : 1.0F;
    float sum = 0.0F;
    for (const Partial *partial = PARTIALS[strike->timbre];
         partial < PARTIALS[strike->timbre] + PARTIAL_COUNT; partial++) {
        const float cycles = strike->hertz * partial->ratio * seconds * fall;
        sum +=
            partial->gain * expf(-partial->decay * share) * sinf(TAU * (cycles - floorf(cycles)));
    }
    return sum;
}

static size_t samples_in(float seconds) {
    return (size_t)(seconds * (float)SAMPLE_RATE);
}

static void add_strike(Sound *sound, const Strike *strike) {
    float *out = sound->samples + samples_in(strike->start_seconds);
    const float smoothing = 1.0F - expf(-TAU * strike->hertz / (float)SAMPLE_RATE);
    Random random = {(uint64_t)strike->hertz};
    float noise = 0.0F;
    for (size_t i = 0; i < samples_in(strike->ring_seconds); i++) {
        const float seconds = (float)i / (float)SAMPLE_RATE;
        const float share = seconds / strike->ring_seconds;
        const float envelope =
            fminf(seconds / ATTACK_SECONDS, 1.0F) * expf(-4.0F * share) * (1.0F - share);
        noise += smoothing * (random_between(&random, -1.0F, 1.0F) - noise);
        const float wave =
            strike->timbre == TIMBRE_NOISE ? noise / sqrtf(smoothing) : tone(strike, seconds);
        out[i] += strike->gain * envelope * wave;
    }
}

Sound sound_render(const Recipe *recipe) {
    Sound sound = {0};
    for (size_t i = 0; i < RECIPE_MAX_STRIKES; i++) {
        const Strike *strike = &recipe->strikes[i];
        const size_t end = samples_in(strike->start_seconds) + samples_in(strike->ring_seconds) + 1;
        sound.count = end > sound.count ? end : sound.count;
    }
    sound.samples = memory_new(sound.count * sizeof *sound.samples);
    for (size_t i = 0; i < RECIPE_MAX_STRIKES && recipe->strikes[i].timbre != TIMBRE_NONE; i++) {
        add_strike(&sound, &recipe->strikes[i]);
    }
    return sound;
}

void sound_free(Sound *sound) {
    free(sound->samples);
    *sound = (Sound){0};
}

void sounds_render(Sound *sounds, const Recipe *recipes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        sounds[i] = sound_render(&recipes[i]);
    }
}

void sounds_free(Sound *sounds, size_t count) {
    for (size_t i = 0; i < count; i++) {
        sound_free(&sounds[i]);
    }
}

Cue cue_plain(const Sound *sound) {
    return (Cue){.sound = sound, .gain = 1.0F, .pitch = 1.0F};
}

Cue cue_placed(const Sound *sound, float right, float distance) {
    return (Cue){
        .sound = sound,
        .gain = FULL_VOLUME_DISTANCE / fmaxf(distance, FULL_VOLUME_DISTANCE),
        .pan = right / fmaxf(distance, 1.0F),
        .pitch = 1.0F,
        .wobble = REPEAT_WOBBLE,
    };
}
