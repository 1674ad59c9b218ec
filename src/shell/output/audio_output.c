#include "audio_output.h"

#define CHECK_INTERVAL (50 * MILLISECOND)
#define MUSIC_PREVIEW (3 * SECOND)

static const char *const SOUND_NAMES[UI_SOUND_COUNT] = {
    [UI_SOUND_MOVE] = "move",
    [UI_SOUND_CHOOSE] = "choose",
    [UI_SOUND_BEAT] = "beat",
    [UI_SOUND_GO] = "go",
};

static const SoundList UI_SOUNDS = {"assets/pier/sounds.json", SOUND_NAMES,
                                    .count = UI_SOUND_COUNT};

AudioOutput audio_output_create(const SoundSettings *volumes) {
    return (AudioOutput){.volumes = volumes, .ui_sounds = sounds_load(&UI_SOUNDS)};
}

static void mix(void *context, float *samples, size_t frames) {
    AudioOutput *audio = context;
    music_mix(&audio->music, &audio->mixer, samples, frames);
}

// Returns whether it is open. A device that was missing is not looked for again.
static bool open_device(AudioOutput *audio) {
    if (audio->device == NULL && !audio->is_missing) {
        audio->device = audio_device_open(SAMPLE_RATE, mix, audio);
        audio->is_missing = audio->device == NULL;
    }
    return audio->device != NULL;
}

static void close_device(AudioOutput *audio) {
    if (audio->device != NULL) {
        audio_device_close(audio->device);
        audio->device = NULL;
    }
}

void audio_output_destroy(AudioOutput *audio) {
    close_device(audio);
    tune_cache_free(&audio->tunes);
    sounds_free(audio->ui_sounds, &UI_SOUNDS);
}

void audio_output_keep_open(AudioOutput *audio, bool open) {
    if (open && !audio->kept_open) {
        audio->is_missing = false;
        open_device(audio);
    }
    audio->kept_open = open;
}

// Squared, so that equal steps of a slider sound about equal.
static float gain_at(const AudioOutput *audio, double percent) {
    const double share = audio->volumes->master_percent * percent / (100.0 * 100.0);
    return (float)(share * share);
}

static void play(AudioOutput *audio, Cue cue, double percent) {
    cue.gain *= gain_at(audio, percent);
    if (cue.gain > 0.0F && open_device(audio)) {
        audio_device_lock(audio->device);
        audio->mixer.is_mono = audio->volumes->is_mono;
        mixer_play(&audio->mixer, cue);
        audio_device_unlock(audio->device);
    }
}

void audio_output_play(AudioOutput *audio, const Feedback *feedback) {
    for (size_t i = 0; i < feedback->cue_count; i++) {
        play(audio, feedback->cues[i], audio->volumes->game_percent);
    }
}

void audio_output_play_ui(AudioOutput *audio, UiSound sound) {
    play(audio, cue_plain(&audio->ui_sounds[sound]), audio->volumes->menus_percent);
}

void audio_output_preview(AudioOutput *audio, const SoundSettings *before) {
    const SoundSettings *after = audio->volumes;
    const Cue beat = cue_plain(&audio->ui_sounds[UI_SOUND_BEAT]);
    if (after->game_percent != before->game_percent) {
        play(audio, beat, after->game_percent);
    } else if (after->menus_percent != before->menus_percent) {
        play(audio, beat, after->menus_percent);
    } else if (after->music_percent != before->music_percent ||
               after->master_percent != before->master_percent) {
        audio->preview_ends = clock_now() + MUSIC_PREVIEW;
    }
}

// With no asset, the tune that was last played, so that a preview has one.
static const Tune *find_tune(AudioOutput *audio, const char *asset) {
    if (asset[0] != '\0') {
        return tune_cache_get(&audio->tunes, asset);
    }
    return audio->music.tune != NULL ? audio->music.tune
                                     : tune_cache_get(&audio->tunes, DEFAULT_TUNE);
}

void audio_output_set_music(AudioOutput *audio, const char *asset) {
    if (audio->preview_ends != 0 && clock_now() >= audio->preview_ends) {
        audio->preview_ends = 0;
    }
    const bool is_heard = asset[0] != '\0' || audio->preview_ends != 0;
    const float gain = is_heard ? gain_at(audio, audio->volumes->music_percent) : 0.0F;
    // Loaded before the lock is taken, so that the audio thread never waits for it.
    const Tune *tune = gain > 0.0F ? find_tune(audio, asset) : audio->music.tune;
    if ((gain != audio->music.gain || tune != audio->music.tune) && open_device(audio)) {
        audio_device_lock(audio->device);
        music_set_tune(&audio->music, tune);
        audio->mixer.is_mono = audio->volumes->is_mono;
        audio->music.gain = gain;
        audio_device_unlock(audio->device);
    }
}

static void silence(AudioOutput *audio, void (*how)(Mixer *mixer)) {
    audio->preview_ends = 0;
    audio_output_set_music(audio, "");
    if (audio->device != NULL) {
        audio_device_lock(audio->device);
        how(&audio->mixer);
        audio_device_unlock(audio->device);
    }
}

void audio_output_fade_out(AudioOutput *audio) {
    silence(audio, mixer_fade_out);
}

static void empty(Mixer *mixer) {
    *mixer = (Mixer){0};
}

void audio_output_cut(AudioOutput *audio) {
    silence(audio, empty);
}

static bool is_muted(const AudioOutput *audio) {
    const SoundSettings *volumes = audio->volumes;
    return gain_at(audio, volumes->game_percent + volumes->menus_percent) <= 0.0F;
}

Nanoseconds audio_output_update(AudioOutput *audio, Nanoseconds ready_until, Nanoseconds now) {
    const bool stays_open = now < ready_until && !is_muted(audio);
    if (stays_open) {
        open_device(audio);
    }
    if (audio->device == NULL || audio->kept_open) {
        return NEVER;
    }
    if (audio->music.gain > 0.0F) {
        return audio->preview_ends != 0 ? audio->preview_ends : NEVER;
    }
    if (stays_open) {
        return ready_until;
    }
    audio_device_lock(audio->device);
    const bool silent = mixer_is_silent(&audio->mixer);
    audio_device_unlock(audio->device);
    if (silent) {
        close_device(audio);
        return NEVER;
    }
    return now + CHECK_INTERVAL;
}
