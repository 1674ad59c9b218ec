#include "mac_mouse.h"

#ifdef __APPLE__

#include <objc/message.h>
#include <objc/runtime.h>

// From CoreGraphics, whose headers come only with Apple's SDK. A field for Y follows that for X.
int64_t CGEventGetIntegerValueField(void *event, uint32_t field);

enum {
    FIELD_DELTA_X = 4,
    FIELD_UNACCELERATED_X = 170,
    // NSEventMask: moved, and dragged with the left, the right or another button.
    MASK_OF_MOTION = 1 << 5 | 1 << 6 | 1 << 7 | 1 << 27,
};

typedef id (^Handler)(id event);

static id monitor;
static bool is_reading;

static SDL_Point counts_of(id event, uint32_t field) {
    void *const source = ((void *(*)(id, SEL))objc_msgSend)(event, sel_getUid("CGEvent"));
    return (SDL_Point){(int)CGEventGetIntegerValueField(source, field),
                       (int)CGEventGetIntegerValueField(source, field + 1)};
}

static void pass_on(id event) {
    const SDL_Point raw = counts_of(event, FIELD_UNACCELERATED_X);
    const bool is_raw = raw.x != 0 || raw.y != 0;
    const SDL_Point counts = is_raw ? raw : counts_of(event, FIELD_DELTA_X);
    is_reading |= is_raw;
    if (is_reading) {
        SDL_PushEvent(&(SDL_Event){.user = {.type = MAC_MOUSE_MOTION,
                                            .data1 = (void *)(intptr_t)counts.x,
                                            .data2 = (void *)(intptr_t)counts.y}});
    }
}

void mac_mouse_capture(bool captured) {
    const Class events = objc_getClass("NSEvent");
    const Handler handler = ^(id event) {
      pass_on(event);
      return event;
    };
    if (monitor != nil) {
        ((void (*)(Class, SEL, id))objc_msgSend)(events, sel_getUid("removeMonitor:"), monitor);
        monitor = nil;
    }
    if (captured) {
        monitor = ((id(*)(Class, SEL, uint64_t, Handler))objc_msgSend)(
            events, sel_getUid("addLocalMonitorForEventsMatchingMask:handler:"), MASK_OF_MOTION,
            handler);
    }
    // Nothing promises that events which are merged keep the sum of their raw counts.
    ((void (*)(Class, SEL, BOOL))objc_msgSend)(events, sel_getUid("setMouseCoalescingEnabled:"),
                                               !captured);
    is_reading = false;
}

bool mac_mouse_is_reading(void) {
    return is_reading;
}

#else

void mac_mouse_capture(bool captured) {
    (void)captured;
}

bool mac_mouse_is_reading(void) {
    return false;
}

#endif
