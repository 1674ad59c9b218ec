#include "patience.h"

#include "boardwalk/platform/clock.h"
#include "testing.h"

#define GLANCE_SECONDS 0.01

double seconds_now(void) {
    return clock_seconds(clock_now());
}

void let_pass(double seconds) {
    clock_sleep_until(clock_now() + (Nanoseconds)(seconds * (double)SECOND));
}

void keep_waiting(double began, const char *condition, const char *file, int line) {
    if (seconds_now() - began > PATIENCE_SECONDS) {
        fail_msg("%s:%d: waited in vain for %s", file, line, condition);
    }
    let_pass(GLANCE_SECONDS);
}
