#include "boardwalk/scene/photo.h"

#include "../decoder.h"
#include "color_profile.h"
#include "exif.h"
#include "metadata.h"

#include "boardwalk/base/integer.h"
#include "boardwalk/scene/color.h"

#include <math.h>

enum {
    // A picture no larger than this is taken for pixel art, which smooth enlargement would blur.
    LARGEST_PIXEL_ART = 128,
    PREVIEW_SHORT_SIDE = 1600,
    PREVIEW_LONG_SIDE = 4096,
};

static Color *pixels_of(const Image *image) {
    return (Color *)image->pixels;
}

static ImageSize size_of(const Image *image) {
    return (ImageSize){image->width, image->height};
}

static bool is_pixel_art(ImageSize picture) {
    return int_min(picture.width, picture.height) <= LARGEST_PIXEL_ART;
}

static int32_t scaled_side(int32_t side, ImageSize picture, int32_t longest_side) {
    if (side >= longest_side) {
        return longest_side;
    }
    return is_pixel_art(picture) ? longest_side / side * side : side;
}

// Either way between the picture as it is stored and the upright one.
static ImageSize turned(ImageSize size, Orientation orientation) {
    return orientation.transposed ? (ImageSize){size.height, size.width} : size;
}

// The crop is turned to fit the file, so that only the small square need be turned back.
static Crop stored_crop(Crop upright, Orientation orientation) {
    const int32_t across = orientation.transposed ? upright.down : upright.across;
    const int32_t down = orientation.transposed ? upright.across : upright.down;
    return (Crop){orientation.reversed_across ? -across : across,
                  orientation.reversed_down ? -down : down, upright.zoom};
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
    const int32_t across = orientation.transposed ? y : x;
    const int32_t down = orientation.transposed ? x : y;
    const int32_t column = orientation.reversed_across ? stored->width - 1 - across : across;
    const int32_t row = orientation.reversed_down ? stored->height - 1 - down : down;
    return pixels_of(stored)[row * stored->width + column];
}

static Image flatten_upright(const Image *stored, Orientation orientation) {
    const Color background = background_for(stored);
    const ImageSize upright = turned(size_of(stored), orientation);
    const Image flattened = image_create(IMAGE_COLOR, upright.width, upright.height);
    Color *out = pixels_of(&flattened);
    for (int32_t y = 0; y < flattened.height; y++) {
        for (int32_t x = 0; x < flattened.width; x++) {
            *out++ = composite(upright_pixel(stored, orientation, x, y), background);
        }
    }
    return flattened;
}

// Frees `decoded`. Colours are converted after scaling, when there are far fewer of them.
static Image develop(Image *decoded, PixelBox box, ImageSize scaled, const uint8_t *file,
                     size_t size) {
    Image stored = image_create(IMAGE_COLOR, scaled.width, scaled.height);
    resample(decoded, box, &stored, (PixelBox){0, 0, scaled.width, scaled.height}, 0);
    image_free(decoded);
    Bytes profile = metadata_profile(file, size);
    color_profile_apply(&stored, &profile);
    bytes_free(&profile);
    const Image upright = flatten_upright(&stored, exif_orientation(file, size));
    image_free(&stored);
    return upright;
}

bool photo_decode_square(Image *square, const uint8_t *file, size_t size, Crop crop,
                         int32_t longest_side, Error *error) {
    PictureHeader header;
    if (!decoder_read_header(&header, file, size, error)) {
        return false;
    }
    const Crop stored = stored_crop(crop, exif_orientation(file, size));
    const PixelBox part = crop_box(stored, header.size);
    // Shrinking a large JPEG would leave too few pixels in a zoomed square.
    const bool reads_part =
        header.is_large_jpeg && crop.zoom > 0 && part.width < LARGE_JPEG_SHRINK * longest_side;
    Image decoded;
    if (!(reads_part ? decoder_read_part(&decoded, file, size, part, error)
                     : image_decode(&decoded, file, size, error))) {
        return false;
    }
    const PixelBox box = crop_box(reads_part ? (Crop){0} : stored, size_of(&decoded));
    const int32_t side = scaled_side(box.width, header.size, longest_side);
    *square = develop(&decoded, box, (ImageSize){side, side}, file, size);
    return true;
}

static ImageSize preview_size(ImageSize picture) {
    const double fitting = fmin((double)PREVIEW_SHORT_SIDE / int_min(picture.width, picture.height),
                                (double)PREVIEW_LONG_SIDE / int_max(picture.width, picture.height));
    const double scale = fmin(fitting, is_pixel_art(picture) ? fmax(floor(fitting), 1.0) : 1.0);
    return (ImageSize){int_max((int32_t)lround(scale * picture.width), 1),
                       int_max((int32_t)lround(scale * picture.height), 1)};
}

bool photo_decode_preview(Image *preview, ImageSize *upright, const uint8_t *file, size_t size,
                          Error *error) {
    Image decoded;
    if (!image_decode(&decoded, file, size, error)) {
        return false;
    }
    const ImageSize stored = size_of(&decoded);
    *upright = turned(stored, exif_orientation(file, size));
    *preview = develop(&decoded, (PixelBox){0, 0, stored.width, stored.height},
                       preview_size(stored), file, size);
    image_add_levels(preview);
    return true;
}
