#include "boardwalk/scene/photo.h"

#include "exif.h"

#include "boardwalk/base/integer.h"
#include "boardwalk/scene/color.h"
#include "boardwalk/scene/resample.h"

enum {
    // A picture no larger than this is taken for pixel art, which smooth enlargement would blur.
    LARGEST_PIXEL_ART = 128,
};

static Color *pixels_of(const Image *image) {
    return (Color *)image->pixels;
}

static int32_t scaled_side(int32_t side, int32_t longest_side) {
    if (side >= longest_side) {
        return longest_side;
    }
    return side <= LARGEST_PIXEL_ART ? longest_side / side * side : side;
}

static Image crop_and_scale(const Image *whole, int32_t longest_side) {
    const int32_t side = int_min(whole->width, whole->height);
    const PixelBox centre = {(whole->width - side) / 2, (whole->height - side) / 2, side, side};
    const int32_t scaled = scaled_side(side, longest_side);
    Image square = image_create(IMAGE_COLOR, scaled, scaled);
    resample(whole, centre, &square, (PixelBox){0, 0, scaled, scaled}, 0);
    return square;
}

// The background is dark under a pale drawing, and pale under any other, so that neither is lost.
static Color background_for(const Image *image) {
    const Color *pixels = pixels_of(image);
    int64_t light = 0;
    int64_t cover = 0;
    for (int32_t i = 0; i < image->width * image->height; i++) {
        light += (pixels[i].red + 2 * pixels[i].green + pixels[i].blue) / 4;
        cover += pixels[i].alpha;
    }
    return 3 * light > 2 * cover ? COLOR_SEA : COLOR_CANVAS;
}

static Color composite(Color premultiplied, Color background) {
    const int32_t clear = UINT8_MAX - premultiplied.alpha;
    return (Color){(uint8_t)(premultiplied.red + background.red * clear / UINT8_MAX),
                   (uint8_t)(premultiplied.green + background.green * clear / UINT8_MAX),
                   (uint8_t)(premultiplied.blue + background.blue * clear / UINT8_MAX), UINT8_MAX};
}

static Color upright_pixel(const Image *stored, Orientation orientation, int32_t x, int32_t y) {
    const int32_t last = stored->width - 1;
    const int32_t across = orientation.transposed ? y : x;
    const int32_t down = orientation.transposed ? x : y;
    const int32_t column = orientation.reversed_across ? last - across : across;
    const int32_t row = orientation.reversed_down ? last - down : down;
    return pixels_of(stored)[row * stored->width + column];
}

static Image flatten_upright(const Image *stored, Orientation orientation) {
    const Color background = background_for(stored);
    const Image flattened = image_create(IMAGE_COLOR, stored->width, stored->height);
    Color *out = pixels_of(&flattened);
    for (int32_t y = 0; y < flattened.height; y++) {
        for (int32_t x = 0; x < flattened.width; x++) {
            *out++ = composite(upright_pixel(stored, orientation, x, y), background);
        }
    }
    return flattened;
}

bool photo_decode_square(Image *square, const uint8_t *file, size_t size, int32_t longest_side,
                         Error *error) {
    Image whole;
    if (!image_decode(&whole, file, size, error)) {
        return false;
    }
    // The centre is the centre whichever way is up, so only the small square need be turned.
    Image stored = crop_and_scale(&whole, longest_side);
    image_free(&whole);
    *square = flatten_upright(&stored, exif_orientation(file, size));
    image_free(&stored);
    return true;
}
