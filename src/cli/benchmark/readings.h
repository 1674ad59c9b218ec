// What the benchmark measures of one replay, and the table that it prints.

#ifndef BOARDWALK_CLI_BENCHMARK_READINGS_H
#define BOARDWALK_CLI_BENCHMARK_READINGS_H

#include "boardwalk/platform/clock.h"

#include <stddef.h>
#include <stdint.h>

enum {
    READINGS_FRAMES = 600,
};

// Zeroed is empty.
typedef struct Timings {
    Nanoseconds times[READINGS_FRAMES];
    size_t count;
} Timings;

typedef struct Readings {
    Timings frames;
    Timings floor;
    Timings ticks; // Of each frame, together.
    int32_t most_draw_calls;
    uint64_t allocations;
    size_t most_resident_bytes;
} Readings;

// Past READINGS_FRAMES, a time is left out.
void timings_add(Timings *timings, Nanoseconds time);

// The least time that `percent` of them are within. There is at least one, and they are sorted.
Nanoseconds timings_percentile(Timings *timings, size_t percent);

void readings_print_heading(size_t floor_resident_bytes);
void readings_print(const char *name, Readings *readings);

#endif
