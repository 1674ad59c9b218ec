#include "boardwalk/audio/music.h"

enum {
    BREATH_FRAMES = SAMPLE_RATE / 2,
};

void music_set_tune(Music *music, const Tune *tune) {
    if (tune != music->tune) {
        music->frames_to_step = music->gain > 0.0F && music->tune != NULL ? BREATH_FRAMES : 0;
        music->tune = tune;
        music->step = 0;
    }
}

static void play_chord(const Music *music, Mixer *mixer, const TuneVoice *voice) {
    const Chord *chord = &voice->chords[music->step];
    const size_t frames = (size_t)chord->length_steps * music->tune->frames_per_step;
    for (int32_t i = 0; i < chord->note_count; i++) {
        mixer_play(mixer, (Cue){.sound = &voice->sound,
                                .gain = music->gain,
                                .pan = voice->pan,
                                .pitch = chord->pitches[i],
                                .held_frames = voice->is_damped ? frames : 0});
    }
}

static void take_step(Music *music, Mixer *mixer) {
    const Tune *tune = music->tune;
    for (int32_t i = 0; i < tune->voice_count; i++) {
        play_chord(music, mixer, &tune->voices[i]);
    }
    music->step = (music->step + 1) % tune->step_count;
    music->frames_to_step = tune->frames_per_step;
}

void music_mix(Music *music, Mixer *mixer, float *samples, size_t frames) {
    const bool is_playing = music->tune != NULL && music->gain > 0.0F;
    while (is_playing && frames >= music->frames_to_step) {
        mixer_mix(mixer, samples, music->frames_to_step);
        samples += 2 * music->frames_to_step;
        frames -= music->frames_to_step;
        take_step(music, mixer);
    }
    mixer_mix(mixer, samples, frames);
    music->frames_to_step -= is_playing ? frames : 0;
}
