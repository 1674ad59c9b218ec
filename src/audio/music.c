#include "boardwalk/audio/music.h"

typedef struct Bar {
    char melody[MUSIC_STEPS_PER_BAR + 1]; // Steps up the pentatonic key from C. A dot is a rest.
    char harmony[4];                      // The bass, and the two notes that answer it.
} Bar;

#define ON_C "023"
#define ON_A "402"
#define ON_D "114"
#define ON_G "313"

static const Bar WALTZ[MUSIC_BARS] = {
    {"3.5.7.", ON_C}, {"8...7.", ON_C}, {"9.875.", ON_A}, {"7.....", ON_A},
    {"6.7.6.", ON_D}, {"4...5.", ON_D}, {"6.543.", ON_G}, {"6.....", ON_G},

    {"3.5.7.", ON_C}, {"8...7.", ON_C}, {"9.875.", ON_A}, {"4...5.", ON_A},
    {"6.9.6.", ON_D}, {"8.766.", ON_G}, {"5.....", ON_C}, {"......", ON_C},

    {"7...45", ON_A}, {"7.9.7.", ON_A}, {"8...35", ON_C}, {"7.8.7.", ON_C},
    {"6...46", ON_D}, {"9.8.7.", ON_D}, {"6.3.6.", ON_G}, {"8.....", ON_G},

    {"7.8.7.", ON_C}, {"5...3.", ON_C}, {"4.5.7.", ON_A}, {"9...8.", ON_A},
    {"6.764.", ON_D}, {"3.4.6.", ON_G}, {"5.....", ON_C}, {"......", ON_C},
};

Music music_create(void) {
    return (Music){
        .bell = sound_render(&(Recipe){{{TIMBRE_BRASS, 0.0F, MIDDLE_C, 0.2F, 2.4F}}}),
        .bass = sound_render(&(Recipe){{{TIMBRE_BRASS, 0.0F, MIDDLE_C / 2, 0.16F, 1.2F}}}),
        .chord = sound_render(&(Recipe){{{TIMBRE_WOOD, 0.0F, MIDDLE_C, 0.06F, 0.4F}}}),
    };
}

void music_destroy(Music *music) {
    sound_free(&music->bell);
    sound_free(&music->bass);
    sound_free(&music->chord);
}

static void play_note(const Music *music, Mixer *mixer, const Sound *sound, char note, float pan) {
    if (note != '.') {
        mixer_play(mixer, (Cue){.sound = sound,
                                .gain = music->gain,
                                .pan = pan,
                                .pitch = sound_pentatonic_pitch(note - '0')});
    }
}

static void take_step(Music *music, Mixer *mixer) {
    const Bar *bar = &WALTZ[music->step / MUSIC_STEPS_PER_BAR];
    const int32_t step = music->step % MUSIC_STEPS_PER_BAR;
    play_note(music, mixer, &music->bell, bar->melody[step], 0.2F);
    if (step == 0) {
        play_note(music, mixer, &music->bass, bar->harmony[0], 0.0F);
    } else if (step % 2 == 0) {
        play_note(music, mixer, &music->chord, bar->harmony[1], -0.4F);
        play_note(music, mixer, &music->chord, bar->harmony[2], -0.2F);
    }
    music->step = (music->step + 1) % (MUSIC_BARS * MUSIC_STEPS_PER_BAR);
    music->frames_to_step = MUSIC_FRAMES_PER_STEP;
}

void music_mix(Music *music, Mixer *mixer, float *samples, size_t frames) {
    while (music->gain > 0.0F && frames >= music->frames_to_step) {
        mixer_mix(mixer, samples, music->frames_to_step);
        samples += 2 * music->frames_to_step;
        frames -= music->frames_to_step;
        take_step(music, mixer);
    }
    mixer_mix(mixer, samples, frames);
    music->frames_to_step -= music->gain > 0.0F ? frames : 0;
}
