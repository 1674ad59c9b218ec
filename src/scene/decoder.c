// Picture files to images, with a reason that a player can act on whenever that fails.
#include "boardwalk/base/assets.h"
#include "boardwalk/scene/image.h"
#include "boardwalk/scene/revision.h"

#include <stb_image.h>
#include <stb_image_quarter.h>

#include <limits.h>
#include <stdlib.h>
#include <string.h>

typedef struct FileKind {
    const char *name;
    size_t at;
    const char *signature;
    size_t length;
    bool readable;
} FileKind;

// The first match counts: "mif1" begins HEIC and AVIF files alike, and "avif" then follows.
static const FileKind KINDS[] = {
    {"PNG", 0, "\x89PNG", 4, true},     {"JPEG", 0, "\xFF\xD8\xFF", 3, true},
    {"GIF", 0, "GIF8", 4, true},        {"BMP", 0, "BM", 2, true},
    {"AVIF", 4, "ftypavi", 7, false},   {"AVIF", 16, "avif", 4, false},
    {"AVIF", 16, "mif1avif", 8, false}, {"HEIC", 4, "ftyphe", 6, false},
    {"HEIC", 4, "ftypmif1", 8, false},  {"HEIC", 4, "ftypmsf1", 8, false},
    {"WebP", 8, "WEBP", 4, false},      {"TIFF", 0, "II*\0", 4, false},
    {"TIFF", 0, "MM\0*", 4, false},     {"JPEG XL", 0, "\xFF\x0A", 2, false},
    {"JPEG XL", 4, "JXL ", 4, false},
};

// stb_image makes up zeros past the end of a file, so it reads through this, which notices.
typedef struct Stream {
    const uint8_t *next;
    size_t left;
    bool read_past_end;
} Stream;

static const FileKind *kind_of(const uint8_t *file, size_t size) {
    for (const FileKind *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++) {
        if (size >= kind->at + kind->length &&
            memcmp(file + kind->at, kind->signature, kind->length) == 0) {
            return kind;
        }
    }
    return NULL;
}

static size_t stream_advance(Stream *stream, int wanted) {
    const size_t count = (size_t)wanted < stream->left ? (size_t)wanted : stream->left;
    stream->next += count;
    stream->left -= count;
    return count;
}

static int stream_read(void *context, char *data, int wanted) {
    Stream *stream = context;
    const uint8_t *start = stream->next;
    const size_t count = stream_advance(stream, wanted);
    memcpy(data, start, count);
    stream->read_past_end |= wanted > 0 && count == 0;
    return (int)count;
}

static void stream_skip(void *context, int count) {
    stream_advance(context, count);
}

static int stream_is_at_end(void *context) {
    const Stream *stream = context;
    return stream->left == 0;
}

static bool check_header(const FileKind *kind, const uint8_t *file, size_t size, bool *is_large,
                         Error *error) {
    int width = 0;
    int height = 0;
    if (size > INT_MAX || !stbi_info_from_memory(file, (int)size, &width, &height, NULL)) {
        return error_set(error, "the picture is damaged, or is a rare kind of %s", kind->name);
    }
    // A BMP that is stored top row first has a negative height.
    const int64_t rows = llabs(height);
    if (width < 1 || rows < 1 || width > IMAGE_MAX_SIDE || rows > IMAGE_MAX_SIDE ||
        width * rows > IMAGE_MAX_JPEG_PIXELS) {
        return error_set(error, "a picture of %dx%d is past the limit of %s pixels, and %s a side",
                         width, height, phrase_grouped(IMAGE_MAX_JPEG_PIXELS).text,
                         phrase_grouped(IMAGE_MAX_SIDE).text);
    }
    *is_large = width * rows > IMAGE_MAX_PIXELS;
    return !*is_large || stbi_quarter_is_supported(file, (int)size) ||
           error_set(error,
                     "a %s of %dx%d is past the limit of %s pixels. Make it smaller, or export it "
                     "as a baseline JPEG in RGB",
                     kind->name, width, height, phrase_grouped(IMAGE_MAX_PIXELS).text);
}

static bool read_pixels(Stream stream, bool is_large, Image *decoded, Error *error) {
    static const stbi_io_callbacks CALLBACKS = {stream_read, stream_skip, stream_is_at_end};
    decoded->pixels =
        is_large ? stbi_quarter_load(&CALLBACKS, &stream, &decoded->width, &decoded->height)
                 : stbi_load_from_callbacks(&CALLBACKS, &stream, &decoded->width, &decoded->height,
                                            NULL, STBI_rgb_alpha);
    if (decoded->pixels != NULL && !stream.read_past_end) {
        image_premultiply(decoded);
        return true;
    }
    const char *reason = decoded->pixels == NULL ? stbi_failure_reason() : NULL;
    image_free(decoded);
    if (reason != NULL && strcmp(reason, "outofmem") == 0) {
        return error_set(error, "there is not enough memory for a picture so large");
    }
    return error_set(error, "the picture is damaged or cut short");
}

bool image_decode(Image *image, const uint8_t *file, size_t size, Error *error) {
    const FileKind *kind = kind_of(file, size);
    if (kind == NULL) {
        return error_set(error, "not a PNG, JPEG, BMP or GIF picture");
    }
    if (!kind->readable) {
        return error_set(
            error, "Boardwalk cannot read %s pictures. Export it as JPEG or PNG, and open that",
            kind->name);
    }
    bool is_large = false;
    *image = (Image){.format = IMAGE_COLOR, .level_count = 1, .revision = revision_next()};
    return check_header(kind, file, size, &is_large, error) &&
           read_pixels((Stream){file, size, false}, is_large, image, error);
}

Image image_load(const char *asset_path) {
    const Asset *asset = asset_find(asset_path);
    Image image;
    Error error;
    if (!image_decode(&image, asset->data, asset->size, &error)) {
        fatal("%s: %s", asset_path, error.message);
    }
    image_add_levels(&image);
    return image;
}
