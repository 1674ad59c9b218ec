// The gyroscope and accelerometer of a pad that has a gyroscope, or else the machine's own.
// While they are on, their samples arrive as EVENT_MOTION.
#ifndef BOARDWALK_PLATFORM_SENSORS_H
#define BOARDWALK_PLATFORM_SENSORS_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SENSORS_BUILT_IN = -1, // As a sample's device. No pad has this number.
};

// Returns whether there are any. Calling it again finds a new pad, and wakes one that has slept.
// `preferred_pad` is as in an Event. If that has no gyroscope, the first that has one is taken.
bool sensors_start(int32_t preferred_pad);
// Switches on those of one pad, or the machine's own, beside any that are on.
void sensors_add(int32_t device);

void sensors_stop(void);

#endif
