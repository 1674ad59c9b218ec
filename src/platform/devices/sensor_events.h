// SDL reports each sensor by itself, and a sample has both.
#ifndef BOARDWALK_PLATFORM_DEVICES_SENSOR_EVENTS_H
#define BOARDWALK_PLATFORM_DEVICES_SENSOR_EVENTS_H

#include "boardwalk/platform/motion_sample.h"

#include <SDL.h>

#include <stdbool.h>

// The latest from each.
typedef struct SensorPair {
    MotionSample sample;
    bool has_gyroscope;
    uint32_t time_ms;
} SensorPair;

// Returns whether the event makes a sample. The gyroscope sets the pace, if there is one.
bool sensors_translate(SensorPair *pair, const SDL_Event *source, MotionSample *sample);

#endif
