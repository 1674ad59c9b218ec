// The layers' cells, plain or packed.

#include "fmp.h"

#include "../words.h"

#include <string.h>

enum {
    CELL_SIZE = 2,
    NAMED_CHUNKS = 8, // BODY, then LYR1 to LYR7. Each further layer is an NLYR.
    OFFSET_SIZE = 4,
};

typedef struct Unpacker {
    const Fmp *fmp;
    Chunk input; // What is left of it.
    MapCell *cells;
    size_t written;
    size_t total;
} Unpacker;

static bool take(Unpacker *unpacker, int32_t *value) {
    if (unpacker->input.size < CELL_SIZE) {
        return false;
    }
    *value = fmp_i16(unpacker->fmp, unpacker->input.data);
    unpacker->input.data += CELL_SIZE;
    unpacker->input.size -= CELL_SIZE;
    return true;
}

// 0 if there is no such block or animation.
static uint32_t tile_of_cell(const Fmp *fmp, int32_t cell) {
    if (cell >= 0) {
        return fmp_block_tile(fmp, cell);
    }
    const int32_t animation = (fmp->type == FMP_OFFSETS ? -cell / FMP_ANIMATION_SIZE : -cell) - 1;
    const bool exists = animation >= 0 && animation < fmp->animation_count;
    return exists ? (uint32_t)(FMP_FIRST_BLOCK_TILE + fmp->block_count + animation) : 0;
}

static bool put(Unpacker *unpacker, uint32_t tile) {
    if (tile == 0 || unpacker->written == unpacker->total) {
        return false;
    }
    unpacker->cells[unpacker->written++] = tile;
    return true;
}

static bool copy_cells(Unpacker *unpacker, size_t count) {
    int32_t cell = 0;
    while (count > 0 && take(unpacker, &cell) && put(unpacker, tile_of_cell(unpacker->fmp, cell))) {
        count--;
    }
    return count == 0;
}

// `value` is the cell to repeat, or else how far back the cells to copy begin.
static bool repeat_cells(Unpacker *unpacker, size_t count, int32_t value) {
    const bool refers = unpacker->fmp->type == FMP_BACK_REFERENCES;
    if (refers && (value >= 0 || (size_t)-value > unpacker->written)) {
        return false;
    }
    while (count > 0 && put(unpacker, refers ? unpacker->cells[unpacker->written - (size_t)-value]
                                             : tile_of_cell(unpacker->fmp, value))) {
        count--;
    }
    return count == 0;
}

static bool unpack_packet(Unpacker *unpacker) {
    int32_t count = 0;
    int32_t value = 0;
    if (!take(unpacker, &count)) {
        return false;
    }
    return count >= 0 ? copy_cells(unpacker, (size_t)count)
                      : take(unpacker, &value) && repeat_cells(unpacker, (size_t)-count, value);
}

static bool unpack(Unpacker *unpacker) {
    if (unpacker->fmp->type < FMP_RUNS) {
        return copy_cells(unpacker, unpacker->total);
    }
    while (unpacker->written < unpacker->total) {
        if (!unpack_packet(unpacker)) {
            return false;
        }
    }
    return true;
}

// What a chunk holds from the offset with which it opens.
static Chunk past_offset(const Fmp *fmp, Chunk chunk) {
    const size_t offset = chunk.size < OFFSET_SIZE ? SIZE_MAX : (uint32_t)fmp_i32(fmp, chunk.data);
    return offset < chunk.size ? (Chunk){chunk.data + offset, chunk.size - offset} : (Chunk){0};
}

static Phrase take_name(Chunk *names) {
    const uint8_t *end = names->size == 0 ? NULL : memchr(names->data, '\0', names->size);
    if (end == NULL) {
        *names = (Chunk){0};
        return (Phrase){0};
    }
    const Phrase name = phrase("%s", (const char *)names->data);
    *names = (Chunk){end + 1, names->size - (size_t)(end + 1 - names->data)};
    return name;
}

// Block 0 means nothing on an upper layer, and on the lowest if it is blank.
static void clear_first_block(const TileMap *map, MapCell *cells, size_t count) {
    const Tile *first = &map->tiles[FMP_FIRST_BLOCK_TILE];
    if (map->layer_count == 1 &&
        (first->picture_count > 0 || first->collides || first->mark != MARK_NONE)) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        cells[i] = cells[i] == FMP_FIRST_BLOCK_TILE ? 0 : cells[i];
    }
}

static bool read_layer(const Fmp *fmp, Chunk chunk, Phrase name) {
    const TileMap *map = fmp->builder->map;
    const MapLayer layer = {.name = name,
                            .visible = true,
                            .tint = MAP_WHITE,
                            .mark = word_mark(name.text),
                            .collides = word_means_solid(name.text)};
    Unpacker unpacker = {.fmp = fmp,
                         .input = chunk,
                         .cells = builder_add_layer(fmp->builder, layer),
                         .total = (size_t)map->width * (size_t)map->height};
    if (unpacker.cells == NULL) {
        return false;
    }
    if (!unpack(&unpacker)) {
        return error_set(fmp->builder->error, "layer %zu is damaged or cut short, in row %zu",
                         map->layer_count - 1, unpacker.written / (size_t)map->width);
    }
    clear_first_block(map, unpacker.cells, unpacker.total);
    return true;
}

bool fmp_read_layers(Fmp *fmp) {
    Chunk names = past_offset(fmp, fmp_chunk(fmp, "LSTR"));
    for (int32_t i = 0; i < NAMED_CHUNKS; i++) {
        const Chunk chunk = fmp_chunk(fmp, i == 0 ? "BODY" : phrase("LYR%d", i).text);
        const Phrase name = take_name(&names);
        if (chunk.data == NULL && i == 0) {
            return error_set(fmp->builder->error, "the cells (BODY) are missing");
        }
        if (chunk.data != NULL && !read_layer(fmp, chunk, name)) {
            return false;
        }
    }
    size_t at = 0;
    for (Chunk chunk = fmp_next_chunk(fmp, "NLYR", &at); chunk.data != NULL;
         chunk = fmp_next_chunk(fmp, "NLYR", &at)) {
        if (!read_layer(fmp, past_offset(fmp, chunk), take_name(&names))) {
            return false;
        }
    }
    return true;
}
