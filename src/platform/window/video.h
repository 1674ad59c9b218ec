// The SDL state and helpers that the platform's own files share.

#ifndef BOARDWALK_PLATFORM_WINDOW_VIDEO_H
#define BOARDWALK_PLATFORM_WINDOW_VIDEO_H

#include "boardwalk/platform/displays.h"
#include "boardwalk/platform/event.h"

#include <SDL.h>

#define VIDEO_TITLE "Boardwalk"

enum {
    SENSOR_PAIRS = 8, // Of devices that report at once.
};

// SDL reports the gyroscope and the accelerometer separately. This has the latest from each.
typedef struct SensorPair {
    MotionSample sample;
    bool has_gyroscope;
    uint32_t time_ms;
} SensorPair;

// sensors.c. Returns whether the event makes a sample. Only the gyroscope's do, if there is one.
bool sensors_translate(SensorPair pairs[SENSOR_PAIRS], const SDL_Event *source,
                       MotionSample *sample);

struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
    Placement placement;
    char *dropped_path;
    SensorPair sensors[SENSOR_PAIRS];
};

// Fails if there is no display. SDL_Quit() must follow either way.
bool video_start(Error *error);

// The display's mode for a fullscreen style, in the best pixel format that it has of that depth.
bool video_find_mode(int display, ScreenStyle style, SDL_DisplayMode *mode);

// events.c. Queues an event that has nothing but its kind.
void events_post(EventKind kind);

// desktop/ and web/ each define the rest.

// Sets the version of the next context, and returns its name.
const char *video_choose_opengl(void);

// The point that a viewport's smallest size is measured in, as a share of SDL's.
extern const float VIDEO_POINT_SIZE;

// The machine's own motion sensors. The first returns whether there are any.
bool built_in_sensors_start(void);
void built_in_sensors_stop(void);

#endif
