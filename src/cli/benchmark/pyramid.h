// The physics benchmark: a pyramid of 55 cans stands for a minute, and is then shot down.

#ifndef BOARDWALK_CLI_BENCHMARK_PYRAMID_H
#define BOARDWALK_CLI_BENCHMARK_PYRAMID_H

#include "boardwalk/base/error.h"
#include "boardwalk/platform/clock.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Collapse {
    int32_t ticks; // From the first shot until every can rests.
    int32_t fallen_cans;
    Nanoseconds total_time;
    Nanoseconds worst_time;
    uint64_t hash;
} Collapse;

// Fails if the pyramid does not stand.
bool pyramid_measure(Collapse *collapse, Error *error);

// Measures it, and prints the result.
bool pyramid_report(Error *error);

#endif
