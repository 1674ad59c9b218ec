// What the fuzzers of maps share. An input is a map, then up to three files that it can name, a.ts,
// b.ts and c.tx, each after a line that reads "%%". The image tiles.png is always there.

#ifndef BOARDWALK_TESTS_FUZZ_MAP_HARNESS_H
#define BOARDWALK_TESTS_FUZZ_MAP_HARNESS_H

#include "boardwalk/maps/tile_map.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Reads and plans the input. Returns libFuzzer's verdict, which keeps only maps of that format.
int map_harness_run(const uint8_t *data, size_t size, MapFormat format);

#endif
