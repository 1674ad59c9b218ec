// Writes a small Mappy map in any of the format's variants.
//
// Its tiles are 2 by 1 pixels. Picture 1 is orange and the colour key; picture 2 is all orange.
//   block 0  blank               block 2  picture 2, solid
//   block 1  picture 1           block 3  picture 2 under picture 1, marked as the start
// Its one animation runs through blocks 2, 1 and 0. Layer 0 is FMP_CELLS, where -1 is the
// animation. Layer 1 is named "Pearls", and has block 1 in cells 7 and 8.

#ifndef BOARDWALK_TESTS_SUPPORT_MAPS_FMP_WRITER_H
#define BOARDWALK_TESTS_SUPPORT_MAPS_FMP_WRITER_H

#include "boardwalk/base/memory.h"

#include <stdbool.h>

enum {
    FMP_WIDTH = 6,
    FMP_HEIGHT = 4,
    FMP_CELL_COUNT = FMP_WIDTH * FMP_HEIGHT,
};

extern const int32_t FMP_CELLS[FMP_CELL_COUNT];

typedef struct FmpVariant {
    int32_t type;
    int32_t depth;
    bool big_endian;
    int32_t animation_kind;
} FmpVariant;

Bytes fmp_write(FmpVariant variant);

// The data of the chunk with that name, which must be there.
uint8_t *fmp_chunk_data(const Bytes *file, const char *name);

#endif
