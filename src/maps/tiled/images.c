// Image files, each read once and left undecoded. A map can do without any of them.

#include "tiled.h"

#include <stb_image.h>

#include <stdlib.h>
#include <string.h>

#define DATA_URL "data:"

enum {
    MAX_SIDE = 16384,
    MAX_PIXELS = 8192 * 8192, // Of all the images together.
};

static bool measure(Tiled *tiled, MapImage *image, const char *name, Error *error) {
    int width = 0;
    int height = 0;
    if (image->bytes.size == 0 ||
        !stbi_info_from_memory(image->bytes.data, (int)image->bytes.size, &width, &height, NULL) ||
        width <= 0 || height == 0) {
        return error_set(error, "%s is not a PNG, JPEG, BMP or GIF image", name);
    }
    // A BMP that is stored top row first has a negative height.
    const int64_t rows = llabs(height);
    if (width > MAX_SIDE || rows > MAX_SIDE || tiled->pixel_count + width * rows > MAX_PIXELS) {
        return error_set(error, "%s is past the limit of %s pixels in all, or %s on a side", name,
                         phrase_grouped(MAX_PIXELS).text, phrase_grouped(MAX_SIDE).text);
    }
    tiled->pixel_count += width * rows;
    image->width = width;
    image->height = (int32_t)rows;
    return true;
}

static bool read_embedded(Tiled *tiled, const char *url, MapImage *image, Error *error) {
    const char *comma = strchr(url, ',');
    if (comma == NULL || !ids_decode_base64(comma + 1, &image->bytes)) {
        return error_set(error, "an embedded image is damaged");
    }
    return measure(tiled, image, "an embedded image", error);
}

int32_t images_load(Tiled *tiled, const char *holder, const char *name, MapColor key) {
    const bool is_embedded = strncmp(name, DATA_URL, strlen(DATA_URL)) == 0;
    FileName path = files_resolve(holder, name);
    const uint64_t identity = lookup_key_with(lookup_key_of(is_embedded ? name : path.text),
                                              (uint64_t)key.alpha << 24 | (uint64_t)key.red << 16 |
                                                  (uint64_t)key.green << 8 | key.blue);
    const uint32_t known = lookup_get(&tiled->image_by_path, identity);
    if (known != 0) {
        return (int32_t)known - 1;
    }
    MapImage image = {.kind = MAP_IMAGE_FILE, .has_key = key.alpha != 0, .key = key};
    Error cause;
    const bool usable = is_embedded ? read_embedded(tiled, name, &image, &cause)
                                    : files_read(&tiled->files, &path, &image.bytes, &cause) &&
                                          measure(tiled, &image, path.text, &cause);
    if (!usable) {
        bytes_free(&image.bytes);
        image = (MapImage){.kind = MAP_IMAGE_MISSING};
        error_prefix(&cause, "an image is left out");
        builder_warn(tiled->builder, cause.message);
    }
    const int32_t index = builder_add_image(tiled->builder, image);
    lookup_set(&tiled->image_by_path, identity, (uint32_t)index + 1);
    return index;
}
