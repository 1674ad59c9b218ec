// The mixer and the audio device. The device is open only while there is something to hear, and
// if there is none the game simply plays in silence.
#ifndef BOARDWALK_APP_SPEAKER_H
#define BOARDWALK_APP_SPEAKER_H

#include "boardwalk/audio/mixer.h"
#include "boardwalk/platform/audio_device.h"
#include "boardwalk/platform/clock.h"

// Zeroed is closed.
typedef struct Speaker {
    AudioDevice *device;
    Mixer mixer;
    bool kept_open;
} Speaker;

// For play. Each time this turns on, a missing device is looked for again.
void speaker_keep_open(Speaker *speaker, bool open);

// Unheard unless the device is open.
void speaker_play(Speaker *speaker, Cue cue);
void speaker_hush(Speaker *speaker);

// Closes a device that has fallen silent. Returns when to call it next, which may be NEVER.
Nanoseconds speaker_tend(Speaker *speaker, Nanoseconds now);

void speaker_close(Speaker *speaker);

#endif
