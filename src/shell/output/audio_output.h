// The mixer and the audio device. The device is open only while there is something to hear, or
// soon may be. If there is none, the game simply plays in silence.

#ifndef BOARDWALK_SHELL_OUTPUT_AUDIO_OUTPUT_H
#define BOARDWALK_SHELL_OUTPUT_AUDIO_OUTPUT_H

#include "boardwalk/audio/music.h"
#include "boardwalk/audio/tune_cache.h"
#include "boardwalk/games/game_view.h"
#include "boardwalk/platform/audio_device.h"
#include "boardwalk/platform/clock.h"
#include "boardwalk/settings/settings.h"

// The shell's own sounds.
typedef enum UiSound {
    UI_SOUND_MOVE,
    UI_SOUND_CHOOSE,
    UI_SOUND_BEAT,
    UI_SOUND_GO,
    UI_SOUND_COUNT,
} UiSound;

typedef struct AudioOutput {
    const SoundSettings *volumes;
    Sound *ui_sounds; // By UiSound.
    AudioDevice *device;
    Mixer mixer;
    Music music;
    TuneCache tunes;
    bool kept_open;
    bool is_missing;
    Nanoseconds preview_ends; // Of the music, after its volume has changed.
} AudioOutput;

// `volumes` must outlive it.
AudioOutput audio_output_create(const SoundSettings *volumes);
void audio_output_destroy(AudioOutput *audio);

// For play. Each time this turns on, a missing device is looked for again.
void audio_output_keep_open(AudioOutput *audio, bool open);

void audio_output_play(AudioOutput *audio, const Feedback *feedback);

void audio_output_play_ui(AudioOutput *audio, UiSound sound);

// Lets the player hear whichever volume differs from `before`.
void audio_output_preview(AudioOutput *audio, const SoundSettings *before);

// Takes a tune's asset, or "" to pause. The same tune resumes where it stopped, and the last notes
// always ring out.
void audio_output_set_music(AudioOutput *audio, const char *asset);
void audio_output_fade_out(AudioOutput *audio);

// Stops at once, so that the sounds that were playing may be freed.
void audio_output_cut(AudioOutput *audio);

// Keeps the device open until `ready_until`, and then closes it once it is silent. Returns when to
// call it next, which may be NEVER.
Nanoseconds audio_output_update(AudioOutput *audio, Nanoseconds ready_until, Nanoseconds now);

#endif
