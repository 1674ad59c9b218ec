#include "boardwalk/platform/sensors.h"

#include "../window/video.h"
#include "boardwalk/platform/pads.h"

enum {
    // The other sensor's reading is then from before a pause.
    STALE_MS = 250,
};

static void switch_pad(SDL_GameController *pad, SDL_bool on) {
    SDL_GameControllerSetSensorEnabled(pad, SDL_SENSOR_GYRO, on);
    SDL_GameControllerSetSensorEnabled(pad, SDL_SENSOR_ACCEL, on);
}

// Returns the first pad that has a gyroscope, or NULL.
static SDL_GameController *switch_pads_off(void) {
    SDL_GameController *first = NULL;
    for (int i = SDL_NumJoysticks() - 1; i >= 0; i--) {
        SDL_GameController *pad =
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(i));
        if (pad != NULL && SDL_GameControllerHasSensor(pad, SDL_SENSOR_GYRO)) {
            switch_pad(pad, SDL_FALSE);
            first = pad;
        }
    }
    return first;
}

void sensors_add(int32_t device) {
    if (device == SENSORS_BUILT_IN) {
        built_in_sensors_start();
    } else {
        pads_extend_reports();
        switch_pad(SDL_GameControllerFromInstanceID(device), SDL_TRUE);
    }
}

bool sensors_start(int32_t preferred_pad) {
    pads_extend_reports();
    // SDL tells a pad nothing unless its state changes.
    SDL_GameController *first = switch_pads_off();
    SDL_GameController *preferred = SDL_GameControllerFromInstanceID(preferred_pad);
    SDL_GameController *pad =
        SDL_GameControllerHasSensor(preferred, SDL_SENSOR_GYRO) ? preferred : first;
    if (pad != NULL) {
        built_in_sensors_stop();
        switch_pad(pad, SDL_TRUE);
        return true;
    }
    return built_in_sensors_start();
}

void sensors_stop(void) {
    switch_pads_off();
    built_in_sensors_stop();
}

typedef struct Report {
    int32_t device;
    SDL_SensorType type;
    const float *values;
    uint64_t time_us;
} Report;

static Report report_of(const SDL_Event *source) {
    if (source->type == SDL_CONTROLLERSENSORUPDATE) {
        const SDL_ControllerSensorEvent *pad = &source->csensor;
        return (Report){pad->which, (SDL_SensorType)pad->sensor, pad->data, pad->timestamp_us};
    }
    const SDL_SensorEvent *sensor = &source->sensor;
    return (Report){SENSORS_BUILT_IN, SDL_SensorGetType(SDL_SensorFromInstanceID(sensor->which)),
                    sensor->data, sensor->timestamp_us};
}

// The device's own, or else the one that has been unused for longest.
static SensorPair *pair_for(SensorPair pairs[SENSOR_PAIRS], int32_t device) {
    SensorPair *oldest = pairs;
    for (SensorPair *pair = pairs; pair < pairs + SENSOR_PAIRS; pair++) {
        if (pair->sample.device == device) {
            return pair;
        }
        oldest = pair->time_ms < oldest->time_ms ? pair : oldest;
    }
    return oldest;
}

bool sensors_translate(SensorPair pairs[SENSOR_PAIRS], const SDL_Event *source,
                       MotionSample *sample) {
    const Report report = report_of(source);
    SensorPair *pair = pair_for(pairs, report.device);
    const vec3s values = vector(report.values[0], report.values[1], report.values[2]);
    if (report.device != pair->sample.device ||
        source->common.timestamp - pair->time_ms > STALE_MS) {
        *pair = (SensorPair){.sample.device = report.device};
    }
    pair->time_ms = source->common.timestamp;
    if (report.type == SDL_SENSOR_GYRO) {
        pair->sample.spin = glms_vec3_scale(values, glm_deg(1.0F));
        pair->has_gyroscope = true;
    } else if (report.type == SDL_SENSOR_ACCEL) {
        pair->sample.acceleration = glms_vec3_divs(values, SDL_STANDARD_GRAVITY);
    }
    *sample = pair->sample;
    sample->time_us = report.time_us;
    return report.type == (pair->has_gyroscope ? SDL_SENSOR_GYRO : SDL_SENSOR_ACCEL);
}
