// The mixer and the audio device. The device is open only while there is something to hear, or
// soon may be. If there is none, the game simply plays in silence.

#ifndef BOARDWALK_APP_SPEAKER_H
#define BOARDWALK_APP_SPEAKER_H

#include "boardwalk/audio/music.h"
#include "boardwalk/core/settings.h"
#include "boardwalk/games/game.h"
#include "boardwalk/platform/audio_device.h"
#include "boardwalk/platform/clock.h"

// The shell's own sounds.
typedef enum Chime {
    CHIME_MOVE,
    CHIME_CHOOSE,
    CHIME_BEAT,
    CHIME_GO,
    CHIME_COUNT,
} Chime;

typedef struct Speaker {
    const SoundSettings *volumes;
    Sound chimes[CHIME_COUNT];
    AudioDevice *device;
    Mixer mixer;
    Music music;
    bool kept_open;
    bool is_missing;
    Nanoseconds sample_ends; // Of the music, for a slider that has moved.
} Speaker;

// `volumes` must outlive the speaker.
Speaker speaker_create(const SoundSettings *volumes);
void speaker_destroy(Speaker *speaker);

// For play. Each time this turns on, a missing device is looked for again.
void speaker_keep_open(Speaker *speaker, bool open);

void speaker_play(Speaker *speaker, const Feedback *feedback);

void speaker_chime(Speaker *speaker, Chime chime);

// Lets the player hear one of its volumes, which has just changed.
void speaker_play_sample(Speaker *speaker, const double *percent);

// It goes on from where it stopped, and its last notes ring out.
void speaker_set_music(Speaker *speaker, bool playing);
void speaker_hush(Speaker *speaker);

// Stops at once, so that the sounds that were playing may be freed.
void speaker_cut(Speaker *speaker);

// Has the device open until `ready_until`, and then closes it once it is silent. Returns when to
// call it next, which may be NEVER.
Nanoseconds speaker_tend(Speaker *speaker, Nanoseconds ready_until, Nanoseconds now);

#endif
