// Motion sensors as one more device of an Input: they aim in a first-person game, and steer in a
// four-way one. Times are in seconds, by any clock that never goes back.
#ifndef BOARDWALK_INPUT_MOTION_H
#define BOARDWALK_INPUT_MOTION_H

#include "boardwalk/input/input.h"
#include "boardwalk/platform/motion_sample.h"

// Takes a sample that arrived at `seconds`. False if no real gyroscope could have read it.
bool motion_handle(Input *input, MotionSample sample, double seconds);

// Call it each frame, after the samples. It drops a device that has stopped sending.
void motion_update(Input *input, double seconds);

// The latest sample, less the gyroscope's drift. False, and zeros, if the device is silent.
bool motion_reading(const Input *input, MotionSample *reading);

typedef enum CalibrationState {
    CALIBRATION_NONE,
    CALIBRATION_MEASURING,
    CALIBRATION_DONE,
    CALIBRATION_MOVED,
    CALIBRATION_NO_SAMPLES, // Too few samples came.
} CalibrationState;

// Measures what a gyroscope reads while it lies still.
typedef struct Calibration {
    CalibrationState state;
    double began_seconds;
    int32_t count;
    MotionSample first;
    vec3s drift; // The mean so far.
} Calibration;

Calibration calibration_begin(double seconds);
void calibration_add(Calibration *calibration, const MotionSample *sample, double seconds);

// Ends it if its time is up. Returns whether it has just found the drift.
bool calibration_finish(Calibration *calibration, double seconds);

#endif
