// cmocka, after the headers that it expects to find already included.
#ifndef BOARDWALK_TESTS_SUPPORT_TESTING_H
#define BOARDWALK_TESTS_SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// The rules run some five times slower under the sanitizers, so there a long sweep of seeds or
// places takes only every fifth. Five shares no factor with the number of levels or of rounds.
#define SWEEP_STEP (IS_SANITIZED ? 5 : 1)

#define assert_near(actual, expected, tolerance) \
    check_near((actual), (expected), (tolerance), __FILE__, __LINE__)
// cmocka 1.1 and 2 have no range check in common.
#define assert_between(actual, min, max) \
    check_between((intmax_t)(actual), (intmax_t)(min), (intmax_t)(max), __FILE__, __LINE__)
#define assert_contains(text, part) check_contains((text), (part), __FILE__, __LINE__)

void check_near(double actual, double expected, double tolerance, const char *file, int line);
void check_between(intmax_t actual, intmax_t min, intmax_t max, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);

#endif
