// The container and the header.

#include "fmp.h"

#include "boardwalk/base/bits.h"

#include <string.h>

enum {
    NAME_SIZE = 4,
    CHUNK_HEAD_SIZE = 8,
    FILE_HEAD_SIZE = 12,
    SMALLEST_BLOCK = 32,
};

// Where the header's fields are. Older files end at KEY_INDEX_AT.
enum {
    VERSION_AT = 0,
    BYTE_ORDER_AT = 2,
    TYPE_AT = 3,
    WIDTH_AT = 4,
    HEIGHT_AT = 6,
    TILE_WIDTH_AT = 12,
    TILE_HEIGHT_AT = 14,
    DEPTH_AT = 16,
    BLOCK_SIZE_AT = 18,
    BLOCK_COUNT_AT = 20,
    PICTURE_COUNT_AT = 22,
    KEY_INDEX_AT = 24,
    KEY_AT = 25,
    STEP_AT = 28,
    STAGGER_AT = 32,
    STAGGER_END = 36,
};

int32_t fmp_i16(const Fmp *fmp, const uint8_t *data) {
    return (int16_t)bits_read_uint(data, 2, fmp->little_endian);
}

int32_t fmp_i32(const Fmp *fmp, const uint8_t *data) {
    return (int32_t)bits_read_uint(data, 4, fmp->little_endian);
}

static size_t length_of(const uint8_t *head) {
    return (size_t)bits_read_uint(head + NAME_SIZE, 4, false);
}

Chunk fmp_next_chunk(const Fmp *fmp, const char *name, size_t *at) {
    while (*at + CHUNK_HEAD_SIZE <= fmp->chunks.size) {
        const uint8_t *head = fmp->chunks.data + *at;
        *at += CHUNK_HEAD_SIZE + length_of(head);
        if (memcmp(head, name, NAME_SIZE) == 0) {
            return (Chunk){head + CHUNK_HEAD_SIZE, length_of(head)};
        }
    }
    return (Chunk){0};
}

Chunk fmp_chunk(const Fmp *fmp, const char *name) {
    return fmp_next_chunk(fmp, name, &(size_t){0});
}

uint32_t fmp_block_tile(const Fmp *fmp, int32_t reference) {
    const int32_t block = fmp->type == FMP_OFFSETS ? reference / fmp->block_size : reference;
    return block >= 0 && block < fmp->block_count ? FMP_FIRST_BLOCK_TILE + (uint32_t)block : 0;
}

static bool find_chunks(Fmp *fmp, const Bytes *file) {
    Error *error = fmp->builder->error;
    if (file->size < FILE_HEAD_SIZE) {
        return error_set(error, "the file is cut short");
    }
    if (memcmp(file->data + CHUNK_HEAD_SIZE, "FMAP", NAME_SIZE) != 0) {
        return error_set(error, "this is not a Mappy or Tiled map");
    }
    const size_t length = length_of(file->data);
    if (length < NAME_SIZE || length > file->size - CHUNK_HEAD_SIZE) {
        return error_set(error, "the file is cut short");
    }
    fmp->chunks = (Chunk){file->data + FILE_HEAD_SIZE, length - NAME_SIZE};
    for (size_t at = 0; at + CHUNK_HEAD_SIZE <= fmp->chunks.size;) {
        const size_t size = length_of(fmp->chunks.data + at);
        at += CHUNK_HEAD_SIZE;
        if (size > fmp->chunks.size - at) {
            return error_set(error, "the file is damaged: a chunk runs past its end");
        }
        at += size;
    }
    return true;
}

// Diamonds that overlap by half fill a step each way. Hexagons need a longer step one way.
static MapShape shape_of(const Fmp *fmp, Chunk header) {
    if (header.size < STAGGER_END || fmp_i32(fmp, header.data + STAGGER_AT) == 0) {
        return MAP_ORTHOGONAL;
    }
    const TileMap *map = fmp->builder->map;
    const bool long_step = 4 * fmp_i16(fmp, header.data + STEP_AT) > 5 * map->tile_width ||
                           4 * fmp_i16(fmp, header.data + STEP_AT + 2) > 5 * map->tile_height;
    return long_step ? MAP_HEXAGONAL : MAP_ISOMETRIC;
}

static bool read_sizes(Fmp *fmp, const uint8_t *header) {
    MapBuilder *builder = fmp->builder;
    TileMap *map = builder->map;
    map->stated_width = fmp_i16(fmp, header + WIDTH_AT);
    map->stated_height = fmp_i16(fmp, header + HEIGHT_AT);
    if (!builder_set_grid(builder, map->stated_width, map->stated_height) ||
        !builder_set_tile_size(builder, fmp_i16(fmp, header + TILE_WIDTH_AT),
                               fmp_i16(fmp, header + TILE_HEIGHT_AT))) {
        return false;
    }
    const int32_t depth = fmp_i16(fmp, header + DEPTH_AT);
    if (depth != 8 && depth != 15 && depth != 16 && depth != 24 && depth != 32) {
        return error_set(builder->error, "Mappy has no colour depth of %d bits", depth);
    }
    fmp->depth = depth;
    fmp->picture_size =
        (size_t)map->tile_width * (size_t)map->tile_height * (size_t)((depth + 7) / 8);
    fmp->block_size = fmp_i16(fmp, header + BLOCK_SIZE_AT);
    fmp->block_count = fmp_i16(fmp, header + BLOCK_COUNT_AT);
    fmp->picture_count = fmp_i16(fmp, header + PICTURE_COUNT_AT);
    return (fmp->block_size >= SMALLEST_BLOCK && fmp->block_count > 0 && fmp->picture_count >= 0) ||
           error_set(builder->error, "the header's counts of blocks and pictures are damaged");
}

static bool read_header(Fmp *fmp) {
    const Chunk header = fmp_chunk(fmp, "MPHD");
    const uint8_t *data = header.data;
    if (header.size < KEY_INDEX_AT) {
        return error_set(fmp->builder->error, "the header (MPHD) is missing or cut short");
    }
    if (data[VERSION_AT] > 1 || data[TYPE_AT] > FMP_BACK_REFERENCES) {
        return error_set(
            fmp->builder->error,
            "this is FMP version %d, map type %d; versions to 1 and types to 3 can be read",
            data[VERSION_AT], data[TYPE_AT]);
    }
    fmp->little_endian = data[BYTE_ORDER_AT] == 1;
    fmp->type = (FmpType)data[TYPE_AT];
    fmp->key = (MapColor){255, 0, 255, 255};
    if (header.size >= STEP_AT) {
        fmp->key_index = data[KEY_INDEX_AT];
        fmp->key = (MapColor){data[KEY_AT], data[KEY_AT + 1], data[KEY_AT + 2], 255};
    }
    if (!read_sizes(fmp, data)) {
        return false;
    }
    fmp->builder->map->shape = shape_of(fmp, header);
    return true;
}

bool fmp_recognise(const Bytes *file) {
    return file->size >= NAME_SIZE && memcmp(file->data, "FORM", NAME_SIZE) == 0;
}

bool fmp_read(MapBuilder *builder, const Bytes *file) {
    Fmp fmp = {.builder = builder};
    builder->map->format = MAP_FMP;
    builder->map->background = (MapColor){0, 0, 0, 255};
    return find_chunks(&fmp, file) && read_header(&fmp) && fmp_read_pictures(&fmp) &&
           fmp_read_blocks(&fmp) && fmp_read_animations(&fmp) && fmp_read_layers(&fmp);
}
