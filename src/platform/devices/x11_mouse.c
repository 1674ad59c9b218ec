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

// A run of equal reports, of which SDL passes on the first alone.
typedef struct Echoes {
    Report report;
    int copies;
    SDL_Event passed_on; // Zeroed if even the first came to nothing.
    SDL_Event newest;    // What SDL has made of the report that comes next, if anything.
} Echoes;

static Report report_of(const XIRawEvent *raw) {
    Report report = {.time = raw->time};
    const double *value = raw->raw_values;
    for (int axis = 0; axis < 2 && raw->valuators.mask_len > 0; axis++) {
        report.moves[axis] = XIMaskIsSet(raw->valuators.mask, axis) ? *value++ : 0.0;
    }
    return report;
}

static void take_report(Echoes *echoes, Report report) {
    const Report before = echoes->report;
    if (echoes->newest.type != 0 || report.time != before.time ||
        report.moves[0] != before.moves[0] || report.moves[1] != before.moves[1]) {
        *echoes = (Echoes){.report = report, .copies = 1, .passed_on = echoes->newest};
    } else if (++echoes->copies % 2 == 1 && echoes->passed_on.type != 0) {
        SDL_PeepEvents(&echoes->passed_on, 1, SDL_ADDEVENT, 0, 0);
    }
}

// X's own event can be read only here, just after SDL has acted on it.
static int SDLCALL watch(void *context, SDL_Event *event) {
    Echoes *echoes = context;
    if (event->type == SDL_MOUSEMOTION) {
        echoes->newest = *event;
    } else if (event->type == SDL_SYSWMEVENT) {
        const XGenericEventCookie *cookie = &event->syswm.msg->msg.x11.event.xcookie;
        if (cookie->type == GenericEvent && cookie->evtype == XI_RawMotion) {
            take_report(echoes, report_of(cookie->data));
        }
    }
    return 0;
}

void x11_mouse_mend(bool captured) {
    static Echoes echoes;
    if (!x11_mouse_is_lossy()) {
        return;
    }
    SDL_DelEventWatch(watch, &echoes);
    SDL_EventState(SDL_SYSWMEVENT, captured ? SDL_ENABLE : SDL_DISABLE);
    if (captured) {
        echoes = (Echoes){0};
        SDL_AddEventWatch(watch, &echoes);
    }
}

#else

void x11_mouse_mend(bool captured) {
    (void)captured;
}

#endif
