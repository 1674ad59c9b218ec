#include "map_rig.h"

#include "../testing.h"

#include "boardwalk/scene/image.h"

#include <stdlib.h>
#include <string.h>

int map_rig_set_up(void **state) {
    *state = memory_new(sizeof(MapRig));
    return 0;
}

int map_rig_tear_down(void **state) {
    map_rig_free(*state);
    free(*state);
    return 0;
}

void map_rig_free(MapRig *rig) {
    for (size_t i = 0; i < rig->file_count; i++) {
        bytes_free(&rig->files[i].bytes);
    }
    rig->file_count = 0;
    map_free(&rig->map);
    level_layout_free(&rig->level);
}

// The next free one if there is none.
static MapFile *file_at(MapRig *rig, const char *path) {
    MapFile *file = rig->files;
    while (file < rig->files + rig->file_count && strcmp(file->path, path) != 0) {
        file++;
    }
    return file;
}

void map_rig_put(MapRig *rig, const char *path, const void *data, size_t size) {
    MapFile *file = file_at(rig, path);
    if (file == rig->files + rig->file_count) {
        assert_true(rig->file_count++ < MAP_RIG_FILES);
    }
    file->path = path;
    file->bytes.size = 0;
    bytes_append(&file->bytes, data, size);
}

void map_rig_put_text(MapRig *rig, const char *path, const char *text) {
    map_rig_put(rig, path, text, strlen(text));
    for (uint8_t *at = file_at(rig, path)->bytes.data; *at != '\0'; at++) {
        *at = *at == '\'' ? '"' : *at;
    }
}

void map_rig_put_png(MapRig *rig, const char *path, int32_t width, int32_t height) {
    Image image = image_create(IMAGE_COLOR, width, height);
    Bytes png = {0};
    assert_true(image_encode_png(&image, &png, &rig->error));
    map_rig_put(rig, path, png.data, png.size);
    bytes_free(&png);
    image_free(&image);
}

static bool read_file(void *context, const char *path, Bytes *bytes, Error *error) {
    MapRig *rig = context;
    const MapFile *file = file_at(rig, path);
    if (file == rig->files + rig->file_count) {
        return error_set(error, "there is no %s", path);
    }
    bytes_append(bytes, file->bytes.data, file->bytes.size);
    return true;
}

static void keep_warning(void *context, const Error *warning) {
    MapRig *rig = context;
    text_append(rig->warnings, sizeof rig->warnings, "%s\n", warning->message);
}

static void check_tile(const TileMap *map, const Tile *tile) {
    assert_between(tile->picture_count, 0, TILE_MAX_PICTURES);
    for (int32_t i = 0; i < tile->picture_count; i++) {
        const TilePicture *picture = &tile->pictures[i];
        assert_true((size_t)picture->image < map->image_count);
        const MapImage *image = &map->images[picture->image];
        assert_int_not_equal(image->kind, MAP_IMAGE_MISSING);
        assert_true(picture->x >= 0 && picture->y >= 0 && picture->width > 0 &&
                    picture->height > 0);
        assert_true(picture->x + picture->width <= image->width &&
                    picture->y + picture->height <= image->height);
    }
    assert_true((size_t)(tile->first_frame + tile->frame_count) <= map->frame_count);
}

static void check_map(const TileMap *map) {
    for (size_t i = 0; i < map->tile_count; i++) {
        check_tile(map, &map->tiles[i]);
    }
    for (size_t i = 0; i < map->frame_count; i++) {
        assert_true(map->frames[i].tile < map->tile_count && map->frames[i].milliseconds > 0);
    }
    for (size_t i = 0; i < map->prop_count; i++) {
        assert_true((map->props[i].cell & MAP_CELL_TILE) < map->tile_count);
    }
    for (size_t layer = 0; layer < map->layer_count; layer++) {
        for (int32_t i = 0; i < map->width * map->height; i++) {
            assert_true((map->layers[layer].cells[i] & MAP_CELL_TILE) < map->tile_count);
        }
    }
}

Source map_rig_source(MapRig *rig) {
    return (Source){rig->files[0].path, read_file, rig};
}

bool map_rig_read(MapRig *rig) {
    map_free(&rig->map);
    rig->warnings[0] = '\0';
    const Source source = map_rig_source(rig);
    const bool whole = map_read(source, (Warnings){keep_warning, rig}, &rig->map, &rig->error);
    check_map(&rig->map);
    if (!whole) {
        assert_contains(rig->error.message, source.path);
    }
    return whole;
}

// Walks the floor from the start, by a search of its own.
static bool *reachable_cells(const LevelLayout *level) {
    static const int32_t STEPS[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const size_t count = (size_t)level->width * (size_t)level->height;
    bool *seen = memory_new(count * sizeof *seen);
    int32_t *stack = memory_new(count * sizeof *stack);
    size_t depth = 0;
    stack[depth++] = level->start;
    seen[level->start] = true;
    while (depth > 0) {
        const int32_t cell = stack[--depth];
        for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
            const int32_t x = cell % level->width + STEPS[i][0];
            const int32_t y = cell / level->width + STEPS[i][1];
            if (level_layout_is_floor(level, x, y) && !seen[y * level->width + x]) {
                seen[y * level->width + x] = true;
                stack[depth++] = y * level->width + x;
            }
        }
    }
    free(stack);
    return seen;
}

// Each takes its cell, so that no other can share it.
static void take_cells(bool *vacant, const int32_t *cells, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        assert_true(vacant[cells[i]] && (i == 0 || cells[i - 1] < cells[i]));
        vacant[cells[i]] = false;
    }
}

static void check_layout(const LevelLayout *level) {
    bool *vacant = reachable_cells(level);
    int32_t floor_count = 0;
    for (int32_t i = 0; i < level->width * level->height; i++) {
        assert_int_equal(vacant[i],
                         level_layout_is_floor(level, i % level->width, i / level->width));
        floor_count += vacant[i] ? 1 : 0;
    }
    assert_int_equal(floor_count, level->floor_count);
    assert_between(level->squid_count, 1, LEVEL_MAX_SQUIDS);
    assert_between(level->pearl_count, 1, LEVEL_MAX_PEARLS);
    take_cells(vacant, &level->start, 1);
    for (int32_t i = 0; i < level->squid_count; i++) {
        assert_true(vacant[level->squids[i]]);
    }
    take_cells(vacant, level->pearls, level->pearl_count);
    take_cells(vacant, level->starfish, level->starfish_count);
    free(vacant);
}

bool map_rig_layout(MapRig *rig) {
    level_layout_free(&rig->level);
    const bool playable =
        level_layout_from_map(&rig->map, (Warnings){keep_warning, rig}, &rig->level, &rig->error);
    if (playable) {
        check_layout(&rig->level);
    }
    return playable;
}

const Tile *map_rig_tile(const MapRig *rig, size_t layer, int32_t cell) {
    return &rig->map.tiles[rig->map.layers[layer].cells[cell] & MAP_CELL_TILE];
}
