// What the benchmark measures of one replay, and the table that it prints.

#ifndef BOARDWALK_CLI_BENCHMARK_MEASUREMENTS_H
#define BOARDWALK_CLI_BENCHMARK_MEASUREMENTS_H

#include "boardwalk/platform/clock.h"

#include <stddef.h>
#include <stdint.h>

enum {
    MEASURED_FRAMES = 600,
};

// Zeroed is empty.
typedef struct Timings {
    Nanoseconds times[MEASURED_FRAMES];
    size_t count;
} Timings;

typedef struct Measurements {
    Timings frames;
    Timings floor;
    Timings ticks; // The time that all of a frame's ticks took.
    int32_t most_draw_calls;
    uint64_t allocations;
    size_t most_resident_bytes;
} Measurements;

// Past MEASURED_FRAMES, a time is left out.
void timings_add(Timings *timings, Nanoseconds time);

// By the nearest rank. It sorts the timings, of which there must be at least one.
Nanoseconds timings_percentile(Timings *timings, size_t percent);

void measurements_print_heading(size_t floor_resident_bytes);

// `first_median` is the median frame of the same game's first replay.
void measurements_print(const char *name, Measurements *measurements, Nanoseconds first_median);

#endif
