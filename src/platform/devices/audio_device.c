#include "boardwalk/platform/audio_device.h"

#include "boardwalk/base/memory.h"

#include <SDL.h>

#include <stdlib.h>

enum {
    CHANNELS = 2,
    FRAMES_PER_BUFFER = 512,
};

struct AudioDevice {
    SDL_AudioDeviceID id;
    AudioSource source;
    void *context;
};

static void SDLCALL fill(void *data, Uint8 *stream, int size) {
    const AudioDevice *device = data;
    device->source(device->context, (float *)(void *)stream,
                   (size_t)size / (CHANNELS * sizeof(float)));
}

AudioDevice *audio_device_open(int32_t sample_rate, AudioSource source, void *context) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return NULL;
    }
    AudioDevice *device = memory_new(sizeof *device);
    device->source = source;
    device->context = context;
    const SDL_AudioSpec wanted = {
        .freq = sample_rate,
        .format = AUDIO_F32SYS,
        .channels = CHANNELS,
        .samples = FRAMES_PER_BUFFER,
        .callback = fill,
        .userdata = device,
    };
    device->id = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (device->id == 0) {
        audio_device_close(device);
        return NULL;
    }
    SDL_PauseAudioDevice(device->id, 0);
    return device;
}

void audio_device_close(AudioDevice *device) {
    SDL_CloseAudioDevice(device->id);
    // The whole subsystem goes, because ALSA's hot-plug thread polls for as long as it lives.
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(device);
}

void audio_device_lock(AudioDevice *device) {
    SDL_LockAudioDevice(device->id);
}

void audio_device_unlock(AudioDevice *device) {
    SDL_UnlockAudioDevice(device->id);
}
