#include "../window/video.h"

static bool open_sensor(SDL_SensorType type) {
    for (int i = 0; i < SDL_NumSensors(); i++) {
        if (SDL_SensorGetDeviceType(i) == type) {
            return SDL_SensorFromInstanceID(SDL_SensorGetDeviceInstanceID(i)) != NULL ||
                   SDL_SensorOpen(i) != NULL;
        }
    }
    return false;
}

// The subsystem goes too, since SDL polls for as long as it is there.
void built_in_sensors_stop(void) {
    if (SDL_WasInit(SDL_INIT_SENSOR) != 0) {
        SDL_QuitSubSystem(SDL_INIT_SENSOR);
    }
}

bool built_in_sensors_start(void) {
    if (SDL_WasInit(SDL_INIT_SENSOR) == 0 && SDL_InitSubSystem(SDL_INIT_SENSOR) != 0) {
        return false;
    }
    const bool has_gyroscope = open_sensor(SDL_SENSOR_GYRO);
    return open_sensor(SDL_SENSOR_ACCEL) || has_gyroscope;
}
