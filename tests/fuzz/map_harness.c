#include "map_harness.h"

#include "maps/map_rig.h"

#include <string.h>

#define DIVIDER "\n%%\n"

enum {
    KEEP = 0,
    REJECT = -1,
    LARGEST_PLANNED = 256 * 256, // A larger grid only takes longer.
};

static size_t part_size(const uint8_t *data, size_t size) {
    for (size_t i = 0; i + strlen(DIVIDER) <= size; i++) {
        if (data[i] == DIVIDER[0] && memcmp(data + i, DIVIDER, strlen(DIVIDER)) == 0) {
            return i;
        }
    }
    return size;
}

static void put_files(MapRig *rig, const uint8_t *data, size_t size) {
    static const char *const PATHS[] = {"map", "a.ts", "b.ts", "c.tx"};
    for (size_t i = 0; i < COUNT_OF(PATHS); i++) {
        const size_t length = part_size(data, size);
        const size_t used = length == size ? size : length + strlen(DIVIDER);
        map_rig_put(rig, PATHS[i], data, length);
        data += used;
        size -= used;
    }
}

static MapFormat format_of(const uint8_t *data, size_t size) {
    if (size > 0 && data[0] == 'F') {
        return MAP_FMP;
    }
    return size > 0 && data[0] == '{' ? MAP_JSON : MAP_TMX;
}

int map_harness_run(const uint8_t *data, size_t size, MapFormat format) {
    static MapRig rig;
    if (format_of(data, size) != format) {
        return REJECT;
    }
    put_files(&rig, data, size);
    static bool has_image;
    if (!has_image) {
        map_rig_put_png(&rig, "tiles.png", 64, 48);
        has_image = true;
    }
    if (map_rig_read(&rig) && rig.map.width * rig.map.height <= LARGEST_PLANNED) {
        map_rig_layout(&rig);
    }
    return KEEP;
}
