// Gamepads. They cannot wake a sleeping program: nothing is heard of them between polls.
#ifndef BOARDWALK_PLATFORM_PADS_H
#define BOARDWALK_PLATFORM_PADS_H

#include <stdbool.h>
#include <stdint.h>

// Queues an event for each button, stick or plug that has changed.
void pads_poll(void);

bool pads_any_attached(void);

// `strength` runs from 0 to 1. Zero stops the motors.
void pads_rumble(float strength, uint32_t milliseconds);

#endif
