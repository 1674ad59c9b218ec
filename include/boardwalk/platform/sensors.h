// The gyroscope and accelerometer of the first pad that has a gyroscope, or else the machine's own.
// While they are on, their samples arrive as EVENT_MOTION.
#ifndef BOARDWALK_PLATFORM_SENSORS_H
#define BOARDWALK_PLATFORM_SENSORS_H

#include <stdbool.h>

// Returns whether there are any. Calling it again finds a new pad, and wakes one that has slept.
bool sensors_start(void);
void sensors_stop(void);

#endif
