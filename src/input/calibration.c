#include "boardwalk/input/motion.h"

// The press that begins it shakes the device, which may also have to be put down.
#define SETTLING_SECONDS 1.0
#define MEASURING_SECONDS 2.0
#define LARGEST_WOBBLE_DEGREES_PER_SECOND 4.0F
#define LARGEST_JOLT_G 0.1F

enum {
    MIN_SAMPLES = 20,
};

Calibration calibration_begin(double seconds) {
    return (Calibration){.state = CALIBRATION_MEASURING, .began_seconds = seconds};
}

static bool is_still(const Calibration *calibration, const MotionSample *sample) {
    const MotionSample *first = &calibration->first;
    const bool is_jolted =
        glms_vec3_distance(sample->acceleration, first->acceleration) > LARGEST_JOLT_G;
    return !is_jolted && glms_vec3_norm(sample->spin) < (float)MOTION_LARGEST_DRIFT &&
           glms_vec3_distance(sample->spin, first->spin) < LARGEST_WOBBLE_DEGREES_PER_SECOND;
}

void calibration_add(Calibration *calibration, const MotionSample *sample, double seconds) {
    if (calibration->state != CALIBRATION_MEASURING ||
        seconds - calibration->began_seconds < SETTLING_SECONDS) {
        return;
    }
    if (calibration->count++ == 0) {
        calibration->first = *sample;
    }
    calibration->drift =
        vector_between(calibration->drift, sample->spin, 1.0F / (float)calibration->count);
    if (!is_still(calibration, sample)) {
        calibration->state = CALIBRATION_MOVED;
    }
}

bool calibration_finish(Calibration *calibration, double seconds) {
    if (calibration->state != CALIBRATION_MEASURING ||
        seconds - calibration->began_seconds < SETTLING_SECONDS + MEASURING_SECONDS) {
        return false;
    }
    const bool heard = calibration->count >= MIN_SAMPLES;
    calibration->state = heard ? CALIBRATION_DONE : CALIBRATION_NO_SAMPLES;
    return heard;
}
