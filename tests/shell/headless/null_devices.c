// A machine with no sound, pads, sensors or network.

#include "headless.h"

#include "boardwalk/platform/audio_device.h"
#include "boardwalk/platform/fonts.h"
#include "boardwalk/platform/pads.h"
#include "boardwalk/platform/sensors.h"
#include "boardwalk/platform/speech.h"
#include "boardwalk/platform/udp.h"

#include <string.h>

AudioDevice *audio_device_open(int32_t sample_rate, AudioSource source, void *context) {
    (void)sample_rate;
    (void)source;
    (void)context;
    return NULL;
}

void audio_device_close(AudioDevice *device) {
    (void)device;
}

void audio_device_lock(AudioDevice *device) {
    (void)device;
}

void audio_device_unlock(AudioDevice *device) {
    (void)device;
}

PadList pads_list(void) {
    return headless.pads;
}

void pads_poll(void) {
}

bool pads_any_attached(void) {
    return false;
}

void pads_rumble(int32_t pad, float strength, uint32_t milliseconds) {
    (void)pad;
    (void)strength;
    (void)milliseconds;
}

void pads_stop_rumbling(void) {
}

bool sensors_start(int32_t preferred_pad) {
    (void)preferred_pad;
    return false;
}

void sensors_add(int32_t device) {
    (void)device;
}

void sensors_stop(void) {
}

Udp *udp_create(const Address *address) {
    (void)address;
    return NULL;
}

void udp_destroy(Udp *udp) {
    (void)udp;
}

UdpState udp_open(Udp *udp) {
    (void)udp;
    return UDP_UNREACHABLE;
}

void udp_close(Udp *udp) {
    (void)udp;
}

void udp_send(Udp *udp, const uint8_t *bytes, size_t size) {
    (void)udp;
    (void)bytes;
    (void)size;
}

bool udp_receive(Udp *udp, uint8_t *bytes, size_t capacity, size_t *size) {
    (void)udp;
    memset(bytes, 0, capacity);
    *size = 0;
    return false;
}

bool speech_has_screen_reader(void) {
    return false;
}

bool speech_say(const char *text, const char *language, bool interrupts) {
    (void)language;
    (void)interrupts;
    bytes_append_text(&headless.speech, text);
    bytes_append_text(&headless.speech, "\n");
    return true;
}

void speech_stop(void) {
}

void speech_close(void) {
}

// What a test lays out must not depend on the machine's fonts.
const FontSource *fonts_of_system(void) {
    return NULL;
}

void fonts_release(void) {
}
