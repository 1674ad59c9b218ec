#include "measurements.h"

#include <stdio.h>
#include <stdlib.h>

#define MEGABYTE 1e6

void timings_add(Timings *timings, Nanoseconds time) {
    if (timings->count < MEASURED_FRAMES) {
        timings->times[timings->count++] = time;
    }
}

static int compare_times(const void *first, const void *second) {
    const Nanoseconds difference = *(const Nanoseconds *)first - *(const Nanoseconds *)second;
    return (difference > 0) - (difference < 0);
}

Nanoseconds timings_percentile(Timings *timings, size_t percent) {
    qsort(timings->times, timings->count, sizeof *timings->times, compare_times);
    return timings->times[(timings->count * percent + 99) / 100 - 1];
}

static double milliseconds(Timings *timings, size_t percent) {
    return (double)timings_percentile(timings, percent) / (double)MILLISECOND;
}

void measurements_print_heading(size_t floor_resident_bytes) {
    printf("Times are in ms. The floor alone holds %.0f MB.\n\n",
           (double)floor_resident_bytes / MEGABYTE);
    puts("                              frame                  floor      median         ticks"
         "  draw  alloc-        median");
    puts("replay               median    99th   worst  median    99th  / floor  median  worst"
         " calls  ations    MB / first");
}

void measurements_print(const char *name, Measurements *measurements, Nanoseconds first_median) {
    Timings *frames = &measurements->frames;
    const double median = milliseconds(frames, 50);
    const double floor_median = milliseconds(&measurements->floor, 50);
    printf("%-19s %7.2f %7.2f %7.2f", name, median, milliseconds(frames, 99),
           milliseconds(frames, 100));
    printf(" %7.2f %7.2f %8.2f", floor_median, milliseconds(&measurements->floor, 99),
           median / floor_median);
    printf(" %7.3f %6.3f", milliseconds(&measurements->ticks, 50),
           milliseconds(&measurements->ticks, 100));
    printf(" %5d %7d %5.0f", measurements->most_draw_calls, (int)measurements->allocations,
           (double)measurements->most_resident_bytes / MEGABYTE);
    printf(" %7.2f\n", (double)timings_percentile(frames, 50) / (double)first_median);
    fflush(stdout);
}
