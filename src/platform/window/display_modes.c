#include "boardwalk/platform/displays.h"

#include "boardwalk/base/memory.h"
#include "video.h"

#include <string.h>

// The sizes that the game asks each display for, beside the desktop's own.
static const SDL_Point SIZES[] = {
    {640, 480},  {800, 600},   {1024, 768},  {1280, 720},  {1280, 800},  {1366, 768},
    {1600, 900}, {1920, 1080}, {1920, 1200}, {2560, 1080}, {2560, 1440}, {3840, 2160},
};

static const int32_t DEPTHS[] = {32, 16};

// In order of preference.
static const Uint32 FORMATS[] = {
    SDL_PIXELFORMAT_RGB888,   SDL_PIXELFORMAT_ARGB8888,    SDL_PIXELFORMAT_BGR888,
    SDL_PIXELFORMAT_ABGR8888, SDL_PIXELFORMAT_ARGB2101010, SDL_PIXELFORMAT_RGB565,
    SDL_PIXELFORMAT_RGB555,   SDL_PIXELFORMAT_ARGB1555,
};

_Static_assert(COUNT_OF(SIZES) + 1 + (COUNT_OF(SIZES) + 1) * COUNT_OF(DEPTHS) <= MAX_STYLES,
               "every style has room");

static int32_t depth_of(Uint32 format) {
    return (int32_t)(8 * SDL_BYTESPERPIXEL(format));
}

bool video_start(Error *error) {
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return error_set(error, "no display to open a window on: %s", SDL_GetError());
    }

    // By default SDL falls back on a driver that shows nothing.
    const char *driver = SDL_GetCurrentVideoDriver();
    const bool is_headless = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    return !is_headless || SDL_getenv("SDL_VIDEODRIVER") != NULL ||
           error_set(error, "no display to open a window on");
}

// SDL lists the highest refresh rate first.
bool video_find_mode(int display, ScreenStyle style, SDL_DisplayMode *mode) {
    for (const Uint32 *format = FORMATS; format < FORMATS + COUNT_OF(FORMATS); format++) {
        for (int i = 0; depth_of(*format) == style.depth && i < SDL_GetNumDisplayModes(display);
             i++) {
            if (SDL_GetDisplayMode(display, i, mode) == 0 && mode->format == *format &&
                mode->w == style.width && mode->h == style.height) {
                return true;
            }
        }
    }
    return false;
}

static void offer_fullscreen(DisplayInfo *info, int display, SDL_Point size) {
    for (size_t i = 0; i < COUNT_OF(DEPTHS); i++) {
        const ScreenStyle style = {WINDOW_EXCLUSIVE, size.x, size.y, DEPTHS[i]};
        if (video_find_mode(display, style, &(SDL_DisplayMode){0})) {
            info->styles[info->style_count++] = style;
        }
    }
}

// On a scaled Windows display, modes are in pixels and bounds in points. The bounds are those of
// the present mode, which in exclusive fullscreen is not the desktop's.
static Bounds desktop_bounds(int display, const SDL_DisplayMode *desktop) {
    SDL_Rect bounds = {0};
    SDL_DisplayMode present = {0};
    SDL_GetDisplayBounds(display, &bounds);
    SDL_GetCurrentDisplayMode(display, &present);
    return (Bounds){bounds.x, bounds.y, desktop->w * bounds.w / SDL_max(present.w, 1),
                    desktop->h * bounds.h / SDL_max(present.h, 1)};
}

static void describe(DisplayInfo *info, int display) {
    SDL_DisplayMode desktop = {0};
    SDL_GetDesktopDisplayMode(display, &desktop);
    const char *name = SDL_GetDisplayName(display);
    const int32_t depth = depth_of(desktop.format);
    *info = (DisplayInfo){.name = phrase("%s", name != NULL ? name : ""),
                          .bounds = desktop_bounds(display, &desktop)};

    info->styles[info->style_count++] =
        (ScreenStyle){WINDOW_BORDERLESS, desktop.w, desktop.h, depth};
    for (const SDL_Point *size = SIZES; size < SIZES + COUNT_OF(SIZES); size++) {
        if (size->x < info->bounds.width && size->y < info->bounds.height) {
            info->styles[info->style_count++] =
                (ScreenStyle){WINDOW_WINDOWED, size->x, size->y, depth};
        }
    }
    offer_fullscreen(info, display, (SDL_Point){desktop.w, desktop.h});
    for (const SDL_Point *size = SIZES; size < SIZES + COUNT_OF(SIZES); size++) {
        if (size->x != desktop.w || size->y != desktop.h) {
            offer_fullscreen(info, display, *size);
        }
    }
}

void displays_list(Displays *displays) {
    const int count = SDL_GetNumVideoDisplays();
    displays->count = SDL_clamp(count, 1, MAX_DISPLAYS);
    for (int32_t i = 0; i < displays->count; i++) {
        describe(&displays->list[i], i);
    }
}

bool displays_probe(Displays *displays, Error *error) {
    const bool started = video_start(error);
    if (started) {
        displays_list(displays);
    }
    SDL_Quit();
    return started;
}
