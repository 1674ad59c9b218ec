// The displays, the screen styles that each offers, and where a window goes among them.

#ifndef BOARDWALK_PLATFORM_DISPLAYS_H
#define BOARDWALK_PLATFORM_DISPLAYS_H

#include "boardwalk/base/error.h"
#include "boardwalk/base/text.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum WindowMode {
    WINDOW_WINDOWED,
    WINDOW_BORDERLESS,
    WINDOW_EXCLUSIVE,
} WindowMode;

// A window's size is in points, and a fullscreen one's in pixels.
typedef struct ScreenStyle {
    WindowMode mode;
    int32_t width;
    int32_t height;
    int32_t depth; // Bits to a pixel.
} ScreenStyle;

// On the desktop, in points. A display to the left of the main one has a negative x.
typedef struct Bounds {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
} Bounds;

enum {
    MAX_DISPLAYS = 16,
    MAX_STYLES = 48,
    LARGEST_WINDOW_SIDE = 16384,
};

typedef struct DisplayInfo {
    Phrase name;
    Bounds bounds;
    ScreenStyle styles[MAX_STYLES]; // The first is borderless, and so has the desktop's pixels.
    int32_t style_count;
} DisplayInfo;

// The first is the main one.
typedef struct Displays {
    DisplayInfo list[MAX_DISPLAYS];
    int32_t count;
} Displays;

// Zeroed is a window of the usual size, in the middle of the main display.
typedef struct Placement {
    int32_t display;
    Phrase display_name; // Numbers change as displays come and go. Empty goes by the number.
    ScreenStyle style;   // Only the mode counts, unless that is exclusive.
    Bounds window;       // Kept through fullscreen, and while it is maximised.
    bool maximised;
    bool has_position;
} Placement;

// Lists the displays while a window is open.
void displays_list(Displays *displays);

// The same while none is, by starting and stopping SDL's video.
bool displays_probe(Displays *displays, Error *error);

// Such as "Fullscreen 1280x720, 32-bit".
Phrase style_describe(ScreenStyle style);

// Adjusts a placement to the displays that there are now. One whose display is gone, or whose place
// is off every screen, goes to the middle of the main display.
Placement placement_resolve(Placement wanted, const Displays *displays);

// The same window, moved to one of a display's styles.
Placement placement_in_style(Placement placement, const Displays *displays, int32_t display,
                             ScreenStyle style);

bool placement_has_style(const Placement *placement, ScreenStyle style);

#endif
