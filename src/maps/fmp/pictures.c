// The tile pictures, which become one image: a column of them.

#include "fmp.h"

#include <string.h>

enum {
    PALETTE_ENTRY_SIZE = 3,
};

static uint8_t widen(uint32_t value, uint32_t bits) {
    const uint32_t most = (1U << bits) - 1;
    return (uint8_t)((value & most) * 255 / most);
}

// Green has 5 bits at depth 15, and 6 at depth 16.
static MapColor unpack(uint32_t pixel, uint32_t green_bits) {
    return (MapColor){widen(pixel >> (5 + green_bits), 5), widen(pixel >> 5, green_bits),
                      widen(pixel, 5), 255};
}

static MapColor keyed(MapColor color, MapColor key) {
    return memcmp(&color, &key, sizeof color) == 0 ? (MapColor){0} : color;
}

static MapColor high_color(const Fmp *fmp, const uint8_t *pixel) {
    const uint32_t green_bits = fmp->depth == 15 ? 5 : 6;
    const uint32_t key = (uint32_t)(fmp->key.red >> 3) << (5 + green_bits) |
                         (uint32_t)(fmp->key.green >> (8 - green_bits)) << 5 |
                         (uint32_t)(fmp->key.blue >> 3);
    return keyed(unpack((uint32_t)pixel[0] << 8 | pixel[1], green_bits), unpack(key, green_bits));
}

static MapColor palette_color(const Fmp *fmp, Chunk palette, size_t index) {
    if (index == fmp->key_index || index >= palette.size / PALETTE_ENTRY_SIZE) {
        return (MapColor){0};
    }
    const uint8_t *entry = palette.data + index * PALETTE_ENTRY_SIZE;
    return (MapColor){entry[0], entry[1], entry[2], 255};
}

static MapColor color_of(const Fmp *fmp, Chunk palette, const uint8_t *pixel) {
    switch (fmp->depth) {
    case 8:
        return palette_color(fmp, palette, pixel[0]);
    case 24:
        return keyed((MapColor){pixel[0], pixel[1], pixel[2], 255}, fmp->key);
    case 32:
        // The first byte may be 0 in a visible pixel, so it cannot serve as alpha.
        return keyed((MapColor){pixel[1], pixel[2], pixel[3], 255}, fmp->key);
    default:
        return high_color(fmp, pixel);
    }
}

bool fmp_read_pictures(Fmp *fmp) {
    MapBuilder *builder = fmp->builder;
    const Chunk pictures = fmp_chunk(fmp, "BGFX");
    const Chunk palette = fmp_chunk(fmp, "CMAP");
    if (pictures.data == NULL || fmp->picture_count == 0) {
        fmp->picture_count = 0;
        builder_warn(builder, "the file holds no tile pictures");
        return true;
    }
    if (pictures.size / fmp->picture_size < (size_t)fmp->picture_count) {
        return error_set(builder->error, "the tile pictures (BGFX) are cut short");
    }
    if (fmp->depth == 8 && palette.data == NULL) {
        return error_set(builder->error, "the palette (CMAP) is missing");
    }
    MapImage image = {.kind = MAP_IMAGE_RGBA,
                      .width = builder->map->tile_width,
                      .height = builder->map->tile_height * fmp->picture_count};
    const size_t pixel_size = (size_t)(fmp->depth + 7) / 8;
    for (size_t i = 0; i < (size_t)image.width * (size_t)image.height; i++) {
        const MapColor color = color_of(fmp, palette, pictures.data + i * pixel_size);
        bytes_append(&image.bytes, &color, sizeof color);
    }
    builder_add_image(builder, image);
    return true;
}

void fmp_stack_picture(const Fmp *fmp, int32_t reference, Tile *tile) {
    const TileMap *map = fmp->builder->map;
    const int32_t picture =
        fmp->type == FMP_OFFSETS ? reference / (int32_t)fmp->picture_size : reference;
    // Mappy keeps picture 0 blank.
    if (picture > 0 && picture < fmp->picture_count) {
        tile->pictures[tile->picture_count++] = (TilePicture){
            .y = picture * map->tile_height, .width = map->tile_width, .height = map->tile_height};
    }
}
