// Mappy's FMP: an IFF file of chunks. Cells name blocks or animations, and blocks name pictures.
// Tile 0 of the map is followed by a tile for each block, then one for each animation.

#ifndef BOARDWALK_MAPS_FMP_FMP_H
#define BOARDWALK_MAPS_FMP_FMP_H

#include "../builder.h"

// NULL `data` if the file has no such chunk.
typedef struct Chunk {
    const uint8_t *data;
    size_t size;
} Chunk;

typedef enum FmpType {
    FMP_OFFSETS, // References are in bytes. In the others they are indices.
    FMP_PLAIN,
    FMP_RUNS,
    FMP_BACK_REFERENCES,
} FmpType;

typedef struct Fmp {
    MapBuilder *builder;
    Chunk chunks; // All of them, each known to fit.
    bool little_endian;
    FmpType type;
    int32_t depth;
    int32_t block_size;
    int32_t block_count;
    int32_t picture_count;
    size_t picture_size; // In bytes.
    uint8_t key_index;
    MapColor key;
    int32_t animation_count;
} Fmp;

enum {
    FMP_ANIMATION_SIZE = 16,
    FMP_FIRST_BLOCK_TILE = 1,
};

// The next chunk of that name after `*at`, which starts at 0 and is stepped past it.
Chunk fmp_next_chunk(const Fmp *fmp, const char *name, size_t *at);
Chunk fmp_chunk(const Fmp *fmp, const char *name);

// In the file's byte order.
int32_t fmp_i16(const Fmp *fmp, const uint8_t *data);
int32_t fmp_i32(const Fmp *fmp, const uint8_t *data);

// The tile of the block that a cell or a frame refers to, or 0 if there is no such block.
uint32_t fmp_block_tile(const Fmp *fmp, int32_t reference);

// In this order.
bool fmp_read_pictures(Fmp *fmp);
bool fmp_read_blocks(Fmp *fmp);
bool fmp_read_animations(Fmp *fmp);
bool fmp_read_layers(Fmp *fmp);

// Adds to the tile the picture that a block refers to, if there is one.
void fmp_stack_picture(const Fmp *fmp, int32_t reference, Tile *tile);

#endif
