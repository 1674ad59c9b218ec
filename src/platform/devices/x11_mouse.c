#include "x11_mouse.h"

#include <SDL.h>

bool x11_mouse_is_lossy(void) {
    SDL_version version;
    SDL_GetVersion(&version);
    return SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 &&
           SDL_VERSIONNUM(version.major, version.minor, 0) < SDL_VERSIONNUM(2, 28, 0);
}

// sdl2-compat defines the second of these on macOS too.
#if defined(SDL_VIDEO_DRIVER_X11) && defined(SDL_VIDEO_DRIVER_X11_XINPUT2)

#include <SDL_syswm.h>
#include <X11/extensions/XInput2.h>

typedef struct Report {
    Time time;
    double moves[2];
} Report;

// A series of equal reports, of which SDL passes on the first alone.
typedef struct RepeatedReports {
    Report report;
    int copies;
    SDL_Event passed_on; // Zeroed if SDL made no event of the first.
    SDL_Event newest;    // What SDL has made of the report that comes next, if anything.
} RepeatedReports;

static Report report_of(const XIRawEvent *raw) {
    Report report = {.time = raw->time};
    const double *value = raw->raw_values;
    for (int axis = 0; axis < 2 && raw->valuators.mask_len > 0; axis++) {
        report.moves[axis] = XIMaskIsSet(raw->valuators.mask, axis) ? *value++ : 0.0;
    }
    return report;
}

static void take_report(RepeatedReports *repeats, Report report) {
    const Report before = repeats->report;
    if (repeats->newest.type != 0 || report.time != before.time ||
        report.moves[0] != before.moves[0] || report.moves[1] != before.moves[1]) {
        *repeats = (RepeatedReports){.report = report, .copies = 1, .passed_on = repeats->newest};
    } else if (++repeats->copies % 2 == 1 && repeats->passed_on.type != 0) {
        SDL_PeepEvents(&repeats->passed_on, 1, SDL_ADDEVENT, 0, 0);
    }
}

// X's own event can be read only here, just after SDL has acted on it.
static int SDLCALL watch(void *context, SDL_Event *event) {
    RepeatedReports *repeats = context;
    if (event->type == SDL_MOUSEMOTION) {
        repeats->newest = *event;
    } else if (event->type == SDL_SYSWMEVENT) {
        const XGenericEventCookie *cookie = &event->syswm.msg->msg.x11.event.xcookie;
        if (cookie->type == GenericEvent && cookie->evtype == XI_RawMotion) {
            take_report(repeats, report_of(cookie->data));
        }
    }
    return 0;
}

void x11_mouse_recover_counts(bool captured) {
    static RepeatedReports repeats;
    if (!x11_mouse_is_lossy()) {
        return;
    }
    SDL_DelEventWatch(watch, &repeats);
    SDL_EventState(SDL_SYSWMEVENT, captured ? SDL_ENABLE : SDL_DISABLE);
    if (captured) {
        repeats = (RepeatedReports){0};
        SDL_AddEventWatch(watch, &repeats);
    }
}

#else

void x11_mouse_recover_counts(bool captured) {
    (void)captured;
}

#endif
