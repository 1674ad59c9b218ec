#include "speaker.h"

#define CHECK_INTERVAL (50 * MILLISECOND)

static void mix(void *mixer, float *samples, size_t frames) {
    mixer_mix(mixer, samples, frames);
}

void speaker_keep_open(Speaker *speaker, bool open) {
    if (open && speaker->device == NULL) {
        speaker->device = audio_device_open(SAMPLE_RATE, mix, &speaker->mixer);
    }
    speaker->kept_open = open;
}

void speaker_play(Speaker *speaker, Cue cue) {
    if (speaker->device != NULL) {
        audio_device_lock(speaker->device);
        mixer_play(&speaker->mixer, cue);
        audio_device_unlock(speaker->device);
    }
}

void speaker_hush(Speaker *speaker) {
    if (speaker->device != NULL) {
        audio_device_lock(speaker->device);
        mixer_hush(&speaker->mixer);
        audio_device_unlock(speaker->device);
    }
}

Nanoseconds speaker_tend(Speaker *speaker, Nanoseconds now) {
    if (speaker->device == NULL || speaker->kept_open) {
        return NEVER;
    }
    audio_device_lock(speaker->device);
    const bool silent = mixer_is_silent(&speaker->mixer);
    audio_device_unlock(speaker->device);
    if (silent) {
        speaker_close(speaker);
        return NEVER;
    }
    return now + CHECK_INTERVAL;
}

void speaker_close(Speaker *speaker) {
    if (speaker->device != NULL) {
        audio_device_close(speaker->device);
    }
    *speaker = (Speaker){0};
}
