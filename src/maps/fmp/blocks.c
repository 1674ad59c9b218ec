// Blocks and animations, which become tiles.

#include "fmp.h"

enum {
    REFERENCE_SIZE = 4,
    USER_VALUE_AT = 16,
    FLAGS_AT = 31,
    COLLISION_BITS = 0x0F,
    // Other games give their own meanings to small user values, so the marks' begin here.
    USER_VALUE_OF_NO_MARK = 900,
};

enum {
    KIND_AT = 0,
    DELAY_AT = 1,
    FIRST_FRAME_AT = 8,
    FRAMES_END_AT = 12,
    END_MARKER = 0xFF,
    TICK_MILLISECONDS = 20, // The file does not say.
};

typedef struct AnimationKind {
    bool from_last;
    bool loops;
    bool returns;
} AnimationKind;

// By kind. Those that play once are shown as they come to rest.
static const AnimationKind ANIMATION_KINDS[] = {
    [1] = {.loops = true},
    [2] = {.from_last = true, .loops = true},
    [4] = {.from_last = true},
    [5] = {.loops = true, .returns = true},
    [6] = {.from_last = true, .loops = true, .returns = true},
    [7] = {.from_last = true, .loops = true, .returns = true},
    [8] = {.loops = true, .returns = true},
};

static Tile tile_of_block(const Fmp *fmp, const uint8_t *block) {
    Tile tile = {.collides = (block[FLAGS_AT] & COLLISION_BITS) != 0};
    const int32_t value = fmp_i32(fmp, block + USER_VALUE_AT);
    if (value > USER_VALUE_OF_NO_MARK && value <= USER_VALUE_OF_NO_MARK + MARK_STARFISH) {
        tile.mark = (Mark)(value - USER_VALUE_OF_NO_MARK);
    }
    for (size_t i = 0; i < TILE_MAX_PICTURES; i++) {
        fmp_stack_picture(fmp, fmp_i32(fmp, block + i * REFERENCE_SIZE), &tile);
    }
    // The top picture stands for the piece, and any under it are its floor.
    if (mark_is_piece(tile.mark) && tile.picture_count > 0) {
        tile.picture_count--;
    }
    return tile;
}

bool fmp_read_blocks(Fmp *fmp) {
    const Chunk blocks = fmp_chunk(fmp, "BKDT");
    const size_t block_size = (size_t)fmp->block_size;
    if (blocks.size / block_size < (size_t)fmp->block_count) {
        return error_set(fmp->builder->error, "the blocks (BKDT) are missing or cut short");
    }
    for (size_t i = 0; i < (size_t)fmp->block_count; i++) {
        if (!builder_add_tile(fmp->builder, tile_of_block(fmp, blocks.data + i * block_size))) {
            return false;
        }
    }
    return true;
}

static bool animations_are_damaged(const Fmp *fmp) {
    return error_set(fmp->builder->error, "the animations (ANDT) are damaged");
}

// In the table of frames, at the start of the chunk.
static int64_t frame_position(const Fmp *fmp, Chunk chunk, const uint8_t *field) {
    const int64_t value = fmp_i32(fmp, field);
    return fmp->type == FMP_OFFSETS ? (value + (int64_t)chunk.size) / REFERENCE_SIZE : value;
}

static uint32_t frame_tile(const Fmp *fmp, const uint8_t *frames, int64_t index) {
    return fmp_block_tile(fmp, fmp_i32(fmp, frames + index * REFERENCE_SIZE));
}

static bool add_animation(Fmp *fmp, const uint8_t *record, const uint8_t *frames, int64_t count) {
    const TileMap *map = fmp->builder->map;
    const AnimationKind kind = record[KIND_AT] < COUNT_OF(ANIMATION_KINDS)
                                   ? ANIMATION_KINDS[record[KIND_AT]]
                                   : (AnimationKind){0};
    const int64_t lap = kind.returns && count > 1 ? 2 * count - 2 : count;
    Tile tile = map->tiles[frame_tile(fmp, frames, 0)];
    tile.first_frame = (int32_t)map->frame_count;
    tile.frame_count = kind.loops ? (int32_t)lap : 1;
    for (int64_t i = 0; i < tile.frame_count; i++) {
        const int64_t step = i < count ? i : lap - i;
        const TileFrame frame = {frame_tile(fmp, frames, kind.from_last ? count - 1 - step : step),
                                 (record[DELAY_AT] + 1) * TICK_MILLISECONDS};
        if (frame.tile == 0) {
            return animations_are_damaged(fmp);
        }
        if (!builder_add_frame(fmp->builder, frame)) {
            return false;
        }
    }
    if (mark_is_piece(tile.mark)) {
        tile.frame_count = 0;
    }
    return builder_add_tile(fmp->builder, tile);
}

// The records run backwards from the end of the chunk, as far as a marker.
bool fmp_read_animations(Fmp *fmp) {
    const Chunk chunk = fmp_chunk(fmp, "ANDT");
    for (size_t left = chunk.size; left >= FMP_ANIMATION_SIZE; left -= FMP_ANIMATION_SIZE) {
        const uint8_t *record = chunk.data + left - FMP_ANIMATION_SIZE;
        if (record[KIND_AT] == END_MARKER) {
            return true;
        }
        const int64_t first = frame_position(fmp, chunk, record + FIRST_FRAME_AT);
        const int64_t end = frame_position(fmp, chunk, record + FRAMES_END_AT);
        if (first < 0 || end < first || end * REFERENCE_SIZE > (int64_t)left) {
            return animations_are_damaged(fmp);
        }
        const bool added =
            end == first
                ? builder_add_tile(fmp->builder, (Tile){0})
                : add_animation(fmp, record, chunk.data + first * REFERENCE_SIZE, end - first);
        if (!added) {
            return false;
        }
        fmp->animation_count++;
    }
    return chunk.size == 0 || animations_are_damaged(fmp);
}
