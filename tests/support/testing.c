#include "testing.h"

#include <math.h>
#include <string.h>

void check_near(double actual, double expected, double tolerance, const char *file, int line) {
    if (!(fabs(actual - expected) <= tolerance)) {
        fail_msg("%s:%d: %.9g is not within %g of %.9g", file, line, actual, tolerance, expected);
    }
}

void check_between(intmax_t actual, intmax_t min, intmax_t max, const char *file, int line) {
    if (actual < min || actual > max) {
        fail_msg("%s:%d: %jd is not from %jd to %jd", file, line, actual, min, max);
    }
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (strstr(text, part) == NULL) {
        fail_msg("%s:%d: \"%s\" is not in \"%s\"", file, line, part, text);
    }
}
