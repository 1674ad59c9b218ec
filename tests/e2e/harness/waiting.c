#include "waiting.h"

#include "boardwalk/platform/clock.h"
#include "testing.h"

#define POLL_SECONDS 0.01

double seconds_now(void) {
    return clock_seconds(clock_now());
}

void sleep_seconds(double seconds) {
    clock_sleep_until(clock_now() + (Nanoseconds)(seconds * (double)SECOND));
}

void keep_waiting(double began, const char *condition, const char *file, int line) {
    if (seconds_now() - began > TIMEOUT_SECONDS) {
        fail_msg("%s:%d: timed out waiting for %s", file, line, condition);
    }
    sleep_seconds(POLL_SECONDS);
}
