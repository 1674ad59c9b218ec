#include "fmp_writer.h"

#include <string.h>

enum {
    BLOCK_SIZE = 32,
    ANIMATION_SIZE = 16,
    KEY_INDEX = 2,
    START_VALUE = 902,
};

// clang-format off
const int32_t FMP_CELLS[FMP_CELL_COUNT] = {
    2, 2, 2, 2, 2, 2,
    1, 1, 1, 3, 1, 1,
    1, 1, 1, 1, 0, 1,
    2, 2, 2, 2, 2, -1,
};
// clang-format on

static const int32_t UPPER_CELLS[FMP_CELL_COUNT] = {[7] = 1, [8] = 1};

typedef struct Writer {
    FmpVariant variant;
    Bytes file;
    Bytes chunk;
} Writer;

static void put_in_order(Bytes *bytes, int32_t value, int32_t size, bool big_endian) {
    for (int32_t i = 0; i < size; i++) {
        bytes_append(bytes,
                     &(uint8_t){(uint8_t)((uint32_t)value >> 8 * (big_endian ? size - 1 - i : i))},
                     1);
    }
}

static void put(Writer *writer, int32_t value, int32_t size) {
    put_in_order(&writer->chunk, value, size, writer->variant.big_endian);
}

static void put_all(Writer *writer, const int32_t *values, size_t count, int32_t size) {
    for (size_t i = 0; i < count; i++) {
        put(writer, values[i], size);
    }
}

static void end_chunk(Writer *writer, const char *name) {
    bytes_append(&writer->file, name, 4);
    put_in_order(&writer->file, (int32_t)writer->chunk.size, 4, true);
    bytes_append(&writer->file, writer->chunk.data, writer->chunk.size);
    bytes_free(&writer->chunk);
}

// Type 0 refers to things by their offsets.
static int32_t reference(const Writer *writer, int32_t index, int32_t size) {
    return writer->variant.type == 0 ? index * size : index;
}

static int32_t pixel_size(const Writer *writer) {
    return (writer->variant.depth + 7) / 8;
}

static void write_header(Writer *writer) {
    const FmpVariant variant = writer->variant;
    put_all(writer, (int32_t[]){1, 0, !variant.big_endian, variant.type}, 4, 1);
    put_all(writer, (int32_t[]){FMP_WIDTH, FMP_HEIGHT, 0, 0, 2, 1, variant.depth, BLOCK_SIZE, 4, 3},
            10, 2);
    put_all(writer, (int32_t[]){KEY_INDEX, 0, 200, 100}, 4, 1);
    put_all(writer, (int32_t[]){2, 1, 0, 0, 0, 0}, 6, 2);
    end_chunk(writer, "MPHD");
}

static void write_pictures(Writer *writer) {
    // Blank, orange (255, 132, 0) and the key (0, 200, 100).
    static const int32_t COLORS[][3] = {[8] = {0, 1, KEY_INDEX},
                                        [15] = {0, 0x7E00, 0x032C},
                                        [16] = {0, 0xFC20, 0x064C},
                                        [24] = {0, 0xFF8400, 0x00C864},
                                        [32] = {0, 0xFF8400, 0x00C864}};
    static const int32_t PIXELS[] = {0, 0, 1, 2, 1, 1};
    put_all(writer, (int32_t[]){0, 0, 0, 255, 132, 0, 9, 9, 9, 0, 0, 0}, 12, 1);
    end_chunk(writer, "CMAP");
    for (size_t i = 0; i < COUNT_OF(PIXELS); i++) {
        put_in_order(&writer->chunk, COLORS[writer->variant.depth][PIXELS[i]], pixel_size(writer),
                     true);
    }
    end_chunk(writer, "BGFX");
}

static void write_block(Writer *writer, int32_t back, int32_t front, int32_t user_value,
                        int32_t flags) {
    const int32_t size = 2 * pixel_size(writer);
    put_all(writer,
            (int32_t[]){reference(writer, back, size), reference(writer, front, size), 0, 0,
                        user_value, 0, 0},
            7, 4);
    put_all(writer, (int32_t[]){0, 0, 0, flags}, 4, 1);
}

static void write_animation(Writer *writer) {
    static const int32_t FRAMES[] = {3, 2, 1, 0}; // The first only stands for it in the editor.
    const int32_t origin =
        writer->variant.type == 0 ? (int32_t)sizeof FRAMES + 2 * ANIMATION_SIZE : 0;
    for (size_t i = 0; i < COUNT_OF(FRAMES); i++) {
        put(writer, reference(writer, FRAMES[i], BLOCK_SIZE), 4);
    }
    put_all(writer, (int32_t[]){-1, 0, 0, 0}, 4, 4);
    put_all(writer, (int32_t[]){writer->variant.animation_kind, 4, 0, 0}, 4, 1);
    put_all(writer,
            (int32_t[]){0, reference(writer, 1, 4) - origin, reference(writer, 4, 4) - origin}, 3,
            4);
    end_chunk(writer, "ANDT");
}

// Type 2 repeats a cell. Type 3 copies from one cell back, so its ranges overlap.
static void write_layer(Writer *writer, const int32_t *cells, const char *name) {
    const int32_t type = writer->variant.type;
    for (int32_t i = 0, run = 0; i < FMP_CELL_COUNT; i += run) {
        const int32_t cell =
            reference(writer, cells[i], cells[i] < 0 ? ANIMATION_SIZE : BLOCK_SIZE);
        run = 1;
        while (type >= 2 && (i + run) % FMP_WIDTH != 0 && cells[i + run] == cells[i]) {
            run++;
        }
        if (type < 2) {
            put(writer, cell, 2);
        } else if (type == 2 || run == 1) {
            put_all(writer, (int32_t[]){run == 1 ? 1 : -run, cell}, 2, 2);
        } else {
            put_all(writer, (int32_t[]){1, cell, 1 - run, -1}, 4, 2);
        }
    }
    end_chunk(writer, name);
}

Bytes fmp_write(FmpVariant variant) {
    Writer writer = {.variant = variant};
    bytes_append(&writer.file, "FMAP", 4);
    write_layer(&writer, UPPER_CELLS, "LYR1");
    write_header(&writer);
    write_pictures(&writer);
    write_block(&writer, 0, 0, 0, 0);
    write_block(&writer, 1, 0, 2, 0x10);
    write_block(&writer, 2, 0, 0, 0x04);
    write_block(&writer, 2, 1, START_VALUE, 0);
    end_chunk(&writer, "BKDT");
    write_animation(&writer);
    put_all(&writer, (int32_t[]){8, 2}, 2, 4);
    bytes_append(&writer.chunk, "Ground\0Pearls", sizeof "Ground\0Pearls");
    end_chunk(&writer, "LSTR");
    write_layer(&writer, FMP_CELLS, "BODY");

    Writer outer = {.chunk = writer.file};
    end_chunk(&outer, "FORM");
    return outer.file;
}

uint8_t *fmp_chunk_data(const Bytes *file, const char *name) {
    uint8_t *head = file->data;
    while (memcmp(head, name, 4) != 0) {
        head++;
    }
    return head + 8;
}
