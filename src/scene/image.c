#include "boardwalk/scene/image.h"

#include "decoder.h"

#include "boardwalk/core/assets.h"
#include "boardwalk/core/memory.h"
#include "boardwalk/core/whole.h"
#include "boardwalk/scene/stamp.h"

#include <stb_image_write.h>

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    RGBA = 4,
    // Below this, the cells of a grid would bleed into each other.
    SMALLEST_LEVEL = 32,
};

static size_t size_of(ImageFormat format, int32_t width, int32_t height) {
    return (size_t)width * (size_t)height * (format == IMAGE_COLOR ? RGBA : 1);
}

static size_t level_offset(const Image *image, int32_t level) {
    size_t offset = 0;
    for (int32_t i = 0; i < level; i++) {
        offset += size_of(image->format, image->width >> i, image->height >> i);
    }
    return offset;
}

ImageLevel image_level(const Image *image, int32_t level) {
    return (ImageLevel){image->width >> level, image->height >> level,
                        image->pixels + level_offset(image, level)};
}

static Image create(ImageFormat format, int32_t width, int32_t height, int32_t level_count) {
    Image image = {format, width, height, level_count, NULL, stamp_next(), false};
    image.pixels = memory_new(level_offset(&image, level_count));
    return image;
}

Image image_create(ImageFormat format, int32_t width, int32_t height) {
    return create(format, width, height, 1);
}

static void premultiply(const uint8_t *straight, ImageLevel level) {
    for (size_t i = 0; i < size_of(IMAGE_COLOR, level.width, level.height); i += RGBA) {
        const uint8_t alpha = straight[i + 3];
        for (size_t channel = 0; channel < 3; channel++) {
            level.pixels[i + channel] = (uint8_t)((straight[i + channel] * alpha + 127) / 255);
        }
        level.pixels[i + 3] = alpha;
    }
}

static void halve(ImageLevel source, ImageLevel half) {
    const size_t stride = (size_t)source.width * RGBA;
    uint8_t *out = half.pixels;
    for (size_t row = 0; row < (size_t)half.height; row++) {
        for (size_t column = 0; column < (size_t)half.width; column++) {
            const uint8_t *in = source.pixels + 2 * row * stride + 2 * column * RGBA;
            for (size_t i = 0; i < RGBA; i++) {
                *out++ =
                    (uint8_t)((in[i] + in[i + RGBA] + in[i + stride] + in[i + stride + RGBA] + 2) /
                              4);
            }
        }
    }
}

Image image_from_straight(const uint8_t *pixels, int32_t width, int32_t height) {
    const Image image = image_create(IMAGE_COLOR, width, height);
    premultiply(pixels, image_level(&image, 0));
    return image;
}

bool image_decode(Image *image, const uint8_t *file, size_t size, Error *error) {
    ImageLevel level;
    if (!decoder_read(file, size, &level, error)) {
        return false;
    }
    // In place, since a photo takes hundreds of megabytes.
    premultiply(level.pixels, level);
    *image = (Image){IMAGE_COLOR, level.width, level.height, 1, level.pixels, stamp_next(), false};
    return true;
}

void image_add_levels(Image *image) {
    const int32_t side = whole_min(image->width, image->height);
    int32_t level_count = 1;
    while (side >> level_count >= SMALLEST_LEVEL) {
        level_count++;
    }
    const Image levelled = create(IMAGE_COLOR, image->width, image->height, level_count);
    memcpy(levelled.pixels, image->pixels, size_of(IMAGE_COLOR, image->width, image->height));
    for (int32_t level = 1; level < level_count; level++) {
        halve(image_level(&levelled, level - 1), image_level(&levelled, level));
    }
    image_free(image);
    *image = levelled;
}

bool image_load(Image *image, const char *asset_path, Error *error) {
    const Asset *asset = asset_find(asset_path);
    if (!image_decode(image, asset->data, asset->size, error)) {
        return error_prefix(error, asset_path);
    }
    image_add_levels(image);
    return true;
}

static void append_encoded(void *png, void *data, int size) {
    bytes_append(png, data, (size_t)size);
}

bool image_encode_png(const Image *image, Bytes *png, Error *error) {
    assert(image->format == IMAGE_COLOR);
    return stbi_write_png_to_func(append_encoded, png, image->width, image->height, RGBA,
                                  image->pixels, 0) ||
           error_set(error, "not enough memory to encode a picture of %dx%d", image->width,
                     image->height);
}

void image_free(Image *image) {
    free(image->pixels);
    *image = (Image){0};
}

Sprite image_cell(const Image *image, int32_t columns, int32_t rows, int32_t index) {
    const int32_t column = index % columns;
    const int32_t row = index / columns;
    const float width = 1.0F / (float)columns;
    const float height = 1.0F / (float)rows;
    return (Sprite){image, {(float)column * width, (float)row * height, width, height}};
}

Sprite sprite_flipped(Sprite sprite, bool across, bool down) {
    if (across) {
        sprite.area.x += sprite.area.width;
        sprite.area.width = -sprite.area.width;
    }
    if (down) {
        sprite.area.y += sprite.area.height;
        sprite.area.height = -sprite.area.height;
    }
    return sprite;
}
