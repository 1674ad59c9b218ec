// The sound card. An open one wakes about 100 times a second even when silent, so it is closed
// whenever the player is away.
#ifndef BOARDWALK_PLATFORM_AUDIO_DEVICE_H
#define BOARDWALK_PLATFORM_AUDIO_DEVICE_H

#include <stddef.h>
#include <stdint.h>

typedef struct AudioDevice AudioDevice;

// Called on the audio thread, to fill `frames` pairs of left and right samples.
typedef void (*AudioSource)(void *context, float *samples, size_t frames);

// NULL if there is no device.
AudioDevice *audio_device_open(int32_t sample_rate, AudioSource source, void *context);
void audio_device_close(AudioDevice *device);

// The source is not called between these two.
void audio_device_lock(AudioDevice *device);
void audio_device_unlock(AudioDevice *device);

#endif
