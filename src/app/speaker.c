#include "speaker.h"

#define CHECK_INTERVAL (50 * MILLISECOND)
#define MUSIC_SAMPLE (3 * SECOND)

static const Recipe CHIMES[CHIME_COUNT] = {
    [CHIME_MOVE] = {{
        {TIMBRE_WOOD, 0.0F, NOTE_E5, 0.22F, 0.05F},
    }},
    [CHIME_CHOOSE] = {{
        {TIMBRE_WOOD, 0.0F, NOTE_G4, 0.4F, 0.08F},
        {TIMBRE_WOOD, 0.05F, NOTE_D5, 0.4F, 0.12F},
    }},
    [CHIME_BEAT] = {{
        {TIMBRE_NOISE, 0.0F, 5000.0F, 0.15F, 0.01F},
        {TIMBRE_WOOD, 0.0F, NOTE_G4, 0.7F, 0.2F},
    }},
    [CHIME_GO] = {{
        {TIMBRE_NOISE, 0.0F, 8000.0F, 0.15F, 0.01F},
        {TIMBRE_WOOD, 0.0F, NOTE_G5, 0.7F, 0.12F},
    }},
};

Speaker speaker_create(const SoundSettings *volumes) {
    Speaker speaker = {.volumes = volumes, .music = music_create()};
    sounds_render(speaker.chimes, CHIMES, CHIME_COUNT);
    return speaker;
}

static void mix(void *context, float *samples, size_t frames) {
    Speaker *speaker = context;
    music_mix(&speaker->music, &speaker->mixer, samples, frames);
}

static void open_device(Speaker *speaker) {
    if (speaker->device == NULL) {
        speaker->device = audio_device_open(SAMPLE_RATE, mix, speaker);
        speaker->is_missing = speaker->device == NULL;
    }
}

static void close_device(Speaker *speaker) {
    if (speaker->device != NULL) {
        audio_device_close(speaker->device);
        speaker->device = NULL;
    }
}

void speaker_destroy(Speaker *speaker) {
    close_device(speaker);
    music_destroy(&speaker->music);
    sounds_free(speaker->chimes, CHIME_COUNT);
}

void speaker_keep_open(Speaker *speaker, bool open) {
    if (open && !speaker->kept_open) {
        open_device(speaker);
    }
    speaker->kept_open = open;
}

// Squared, so that equal steps of a slider sound about equal.
static float gain_at(const Speaker *speaker, double percent) {
    const double share = speaker->volumes->master_percent * percent / (100.0 * 100.0);
    return (float)(share * share);
}

static void play(Speaker *speaker, Cue cue, double percent) {
    cue.gain *= gain_at(speaker, percent);
    if (speaker->is_missing || cue.gain <= 0.0F) {
        return;
    }
    open_device(speaker);
    if (speaker->device != NULL) {
        audio_device_lock(speaker->device);
        mixer_play(&speaker->mixer, cue);
        audio_device_unlock(speaker->device);
    }
}

void speaker_play(Speaker *speaker, const Feedback *feedback) {
    for (size_t i = 0; i < feedback->cue_count; i++) {
        play(speaker, feedback->cues[i], speaker->volumes->game_percent);
    }
}

void speaker_chime(Speaker *speaker, Chime chime) {
    play(speaker, cue_plain(&speaker->chimes[chime]), speaker->volumes->menus_percent);
}

void speaker_play_sample(Speaker *speaker, const double *percent) {
    const SoundSettings *volumes = speaker->volumes;
    if (percent == &volumes->music_percent || percent == &volumes->master_percent) {
        speaker->sample_ends = clock_now() + MUSIC_SAMPLE;
    } else {
        play(speaker, cue_plain(&speaker->chimes[CHIME_BEAT]), *percent);
    }
}

void speaker_set_music(Speaker *speaker, bool playing) {
    if (speaker->sample_ends != 0 && clock_now() >= speaker->sample_ends) {
        speaker->sample_ends = 0;
    }
    const bool is_heard = playing || speaker->sample_ends != 0;
    const float gain = is_heard ? gain_at(speaker, speaker->volumes->music_percent) : 0.0F;
    if (gain == speaker->music.gain || speaker->is_missing) {
        return;
    }
    open_device(speaker);
    if (speaker->device != NULL) {
        audio_device_lock(speaker->device);
        speaker->music.gain = gain;
        audio_device_unlock(speaker->device);
    }
}

static void silence(Speaker *speaker, void (*how)(Mixer *mixer)) {
    speaker->sample_ends = 0;
    speaker_set_music(speaker, false);
    if (speaker->device != NULL) {
        audio_device_lock(speaker->device);
        how(&speaker->mixer);
        audio_device_unlock(speaker->device);
    }
}

void speaker_hush(Speaker *speaker) {
    silence(speaker, mixer_hush);
}

static void empty(Mixer *mixer) {
    *mixer = (Mixer){0};
}

void speaker_cut(Speaker *speaker) {
    silence(speaker, empty);
}

static bool is_muted(const Speaker *speaker) {
    const SoundSettings *volumes = speaker->volumes;
    return gain_at(speaker, volumes->game_percent + volumes->menus_percent) <= 0.0F;
}

Nanoseconds speaker_tend(Speaker *speaker, Nanoseconds ready_until, Nanoseconds now) {
    const bool stands_ready = now < ready_until && !is_muted(speaker);
    if (stands_ready && !speaker->is_missing) {
        open_device(speaker);
    }
    if (speaker->device == NULL || speaker->kept_open) {
        return NEVER;
    }
    if (speaker->music.gain > 0.0F) {
        return speaker->sample_ends != 0 ? speaker->sample_ends : NEVER;
    }
    if (stands_ready) {
        return ready_until;
    }
    audio_device_lock(speaker->device);
    const bool silent = mixer_is_silent(&speaker->mixer);
    audio_device_unlock(speaker->device);
    if (silent) {
        close_device(speaker);
        return NEVER;
    }
    return now + CHECK_INTERVAL;
}
