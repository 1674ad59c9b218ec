// Gamepads. They cannot wake a sleeping program, and send no events between polls.
#ifndef BOARDWALK_PLATFORM_PADS_H
#define BOARDWALK_PLATFORM_PADS_H

#include <stdbool.h>
#include <stdint.h>

// Queues an event for each button, stick or plug that has changed.
void pads_poll(void);

bool pads_any_attached(void);

// Over Bluetooth, PlayStation pads have no motors or sensors until this is called. It changes their
// report format for every program until they are switched off, so it waits until either is wanted.
void pads_extend_reports(void);

// `pad` is as in an Event, and `strength` runs from 0 to 1.
void pads_rumble(int32_t pad, float strength, uint32_t milliseconds);
void pads_stop_rumbling(void);

#endif
