// Maps in memory, read through a Source, and the promises that every map and layout must keep.

#ifndef BOARDWALK_TESTS_SUPPORT_MAPS_MAP_RIG_H
#define BOARDWALK_TESTS_SUPPORT_MAPS_MAP_RIG_H

#include "boardwalk/maps/level_layout.h"

enum {
    MAP_RIG_FILES = 8,
};

typedef struct MapFile {
    const char *path;
    Bytes bytes;
} MapFile;

// Zeroed is empty. The first file is the map.
typedef struct MapRig {
    MapFile files[MAP_RIG_FILES];
    size_t file_count;
    TileMap map;
    LevelLayout level;
    Error error;
    char warnings[4096]; // One to a line.
} MapRig;

// A cmocka setup and teardown.
int map_rig_set_up(void **state);
int map_rig_tear_down(void **state);

#define map_rig_test(test) cmocka_unit_test_setup_teardown(test, map_rig_set_up, map_rig_tear_down)

// Each replaces any file at that path. In text, ' stands for ".
void map_rig_put(MapRig *rig, const char *path, const void *data, size_t size);
void map_rig_put_text(MapRig *rig, const char *path, const char *text);
void map_rig_put_png(MapRig *rig, const char *path, int32_t width, int32_t height);

// Of the first file.
Source map_rig_source(MapRig *rig);

// Both assert that what they make keeps the promises of its header.
bool map_rig_read(MapRig *rig);
bool map_rig_layout(MapRig *rig);

const Tile *map_rig_tile(const MapRig *rig, size_t layer, int32_t cell);

void map_rig_free(MapRig *rig);

#endif
