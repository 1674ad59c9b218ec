// Gamepads. They cannot wake a sleeping program, and send no events between polls.
#ifndef BOARDWALK_PLATFORM_PADS_H
#define BOARDWALK_PLATFORM_PADS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Queues an event for each button, stick or plug that has changed.
void pads_poll(void);

bool pads_any_attached(void);

enum {
    MAX_PADS = 16,
};

typedef struct PadInfo {
    uint64_t model; // A checksum of its make and model, and of its serial number if it gives one.
    int32_t number; // As in an Event.
    bool has_gyro;
} PadInfo;

typedef struct PadList {
    PadInfo pads[MAX_PADS]; // In the order in which they were plugged in.
    int32_t count;
} PadList;

PadList pads_list(void);

// NULL if that pad is not in the list.
static inline const PadInfo *pad_list_find(const PadList *list, int32_t number) {
    for (int32_t i = 0; i < list->count; i++) {
        if (list->pads[i].number == number) {
            return &list->pads[i];
        }
    }
    return NULL;
}

// Over Bluetooth, PlayStation pads have no motors or sensors until this is called. It changes their
// report format for every program until they are switched off, so it waits until either is wanted.
void pads_extend_reports(void);

// `pad` is as in an Event, and `strength` runs from 0 to 1.
void pads_rumble(int32_t pad, float strength, uint32_t milliseconds);
void pads_stop_rumbling(void);

#endif
