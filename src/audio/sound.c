#include "boardwalk/audio/sound.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/sim/random.h"

#include <math.h>
#include <stdlib.h>

#define TAU 6.2831853F
#define ATTACK_SECONDS 0.002F
#define FADE 4.0       // Over the time that a strike rings, in powers of e.
#define THUMP_FALL 0.7 // The share of its pitch that it loses.
#define FULL_VOLUME_DISTANCE 4.0F
#define PITCH_JITTER 0.03F

enum {
    PARTIAL_COUNT = 4,
};

typedef struct Partial {
    float ratio;
    float gain;
    float decay; // How much faster than the lowest partial it fades.
} Partial;

// A complex number. Multiplying by one rotates and shrinks another, which makes a fading sine wave
// much faster than sin() and exp() do.
typedef struct Phasor {
    double x;
    double y;
} Phasor;

typedef struct Oscillator {
    Phasor value;
    Phasor step; // From one sample to the next.
    Phasor bend; // From one step to the next.
} Oscillator;

typedef struct Noise {
    Random random;
    float smoothing;
    float value;
} Noise;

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

static size_t samples_in(float seconds) {
    return (size_t)(seconds * (float)SAMPLE_RATE);
}

static Phasor phasor(double length, double radians) {
    return (Phasor){length * cos(radians), length * sin(radians)};
}

static Phasor multiply(Phasor first, Phasor second) {
    return (Phasor){first.x * second.x - first.y * second.y,
                    first.x * second.y + first.y * second.x};
}

static Oscillator oscillator_for(const Strike *strike, const Partial *partial) {
    const double samples = strike->ring_seconds * (double)SAMPLE_RATE;
    const double radians = TAU * strike->hertz * partial->ratio / (double)SAMPLE_RATE;
    const double fall = strike->timbre == TIMBRE_THUMP ? THUMP_FALL * radians / samples : 0.0;
    return (Oscillator){
        .value = {partial->gain, 0.0},
        .step = phasor(exp(-partial->decay / samples), radians - fall / 2),
        .bend = phasor(1.0, -fall),
    };
}

static float next_tone(Oscillator oscillators[PARTIAL_COUNT]) {
    double sum = 0.0;
    for (Oscillator *each = oscillators; each < oscillators + PARTIAL_COUNT; each++) {
        sum += each->value.y;
        each->value = multiply(each->value, each->step);
        each->step = multiply(each->step, each->bend);
    }
    return (float)sum;
}

static float next_noise(Noise *noise) {
    noise->value += noise->smoothing * (random_between(&noise->random, -1.0F, 1.0F) - noise->value);
    return noise->value / sqrtf(noise->smoothing);
}

static void add_strike(Sound *sound, const Strike *strike) {
    float *out = sound->samples + samples_in(strike->start_seconds);
    Noise noise = {.random = {(uint64_t)strike->hertz},
                   .smoothing = 1.0F - expf(-TAU * strike->hertz / (float)SAMPLE_RATE)};
    Oscillator oscillators[PARTIAL_COUNT];
    for (size_t i = 0; i < PARTIAL_COUNT; i++) {
        oscillators[i] = oscillator_for(strike, &PARTIALS[strike->timbre][i]);
    }
    const double fading = exp(-FADE / (strike->ring_seconds * (double)SAMPLE_RATE));
    double gain = strike->gain;
    for (size_t i = 0; i < samples_in(strike->ring_seconds); i++) {
        const float seconds = (float)i / (float)SAMPLE_RATE;
        const float ramps =
            fminf(seconds / ATTACK_SECONDS, 1.0F) * (1.0F - seconds / strike->ring_seconds);
        const float wave =
            strike->timbre == TIMBRE_NOISE ? next_noise(&noise) : next_tone(oscillators);
        out[i] += (float)gain * ramps * wave;
        gain *= fading;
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

Cue cue_plain(const Sound *sound) {
    return (Cue){.sound = sound, .gain = 1.0F, .pitch = 1.0F};
}

Cue cue_placed(const Sound *sound, float right, float distance) {
    return (Cue){
        .sound = sound,
        .gain = FULL_VOLUME_DISTANCE / fmaxf(distance, FULL_VOLUME_DISTANCE),
        .pan = right / fmaxf(distance, 1.0F),
        .pitch = 1.0F,
        .pitch_jitter = PITCH_JITTER,
    };
}
