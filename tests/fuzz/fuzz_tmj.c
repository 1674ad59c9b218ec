#include "map_harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return map_harness_run(data, size, MAP_JSON);
}
