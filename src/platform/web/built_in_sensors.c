#include "../window/video.h"
#include "boardwalk/platform/sensors.h"
#include "page.h"

bool built_in_sensors_start(void) {
    return page_sense_motion(true);
}

void built_in_sensors_stop(void) {
    page_sense_motion(false);
}

// SDL knows of no sensor here, so they report as a pad's do.
void web_sense(bool is_gyroscope, float x, float y, float z, double milliseconds) {
    SDL_PushEvent(
        &(SDL_Event){.csensor = {.type = SDL_CONTROLLERSENSORUPDATE,
                                 .which = SENSORS_BUILT_IN,
                                 .sensor = is_gyroscope ? SDL_SENSOR_GYRO : SDL_SENSOR_ACCEL,
                                 .data = {x, y, z},
                                 .timestamp_us = (Uint64)(1000.0 * milliseconds)}});
}
