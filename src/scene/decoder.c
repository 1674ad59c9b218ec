// Picture files to images, with a reason that a player can act on whenever that fails.
#include "decoder.h"

#include "webp_file.h"

#include "boardwalk/base/assets.h"
#include "boardwalk/scene/revision.h"

#include <stb_image.h>
#include <stb_image_quarter.h>

#include <limits.h>
#include <stdlib.h>
#include <string.h>

typedef enum Reader {
    READER_NONE,
    READER_STB,
    READER_WEBP,
} Reader;

typedef struct FileKind {
    const char *name;
    size_t at;
    const char *signature;
    size_t length;
    Reader reader;
} FileKind;

// The first match counts: "mif1" begins HEIC and AVIF files alike, and "avif" then follows.
static const FileKind KINDS[] = {
    {"PNG", 0, "\x89PNG", 4, READER_STB},     {"JPEG", 0, "\xFF\xD8\xFF", 3, READER_STB},
    {"GIF", 0, "GIF8", 4, READER_STB},        {"BMP", 0, "BM", 2, READER_STB},
    {"AVIF", 4, "ftypavi", 7, READER_NONE},   {"AVIF", 16, "avif", 4, READER_NONE},
    {"AVIF", 16, "mif1avif", 8, READER_NONE}, {"HEIC", 4, "ftyphe", 6, READER_NONE},
    {"HEIC", 4, "ftypmif1", 8, READER_NONE},  {"HEIC", 4, "ftypmsf1", 8, READER_NONE},
    {"WebP", 8, "WEBP", 4, READER_WEBP},      {"TIFF", 0, "II*\0", 4, READER_NONE},
    {"TIFF", 0, "MM\0*", 4, READER_NONE},     {"JPEG XL", 0, "\xFF\x0A", 2, READER_NONE},
    {"JPEG XL", 4, "JXL ", 4, READER_NONE},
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

static const stbi_io_callbacks CALLBACKS = {stream_read, stream_skip, stream_is_at_end};

static bool measure(const FileKind *kind, const uint8_t *file, size_t size, ImageSize *picture) {
    if (kind->reader == READER_WEBP) {
        return webp_file_measure(file, size, picture);
    }
    return size <= INT_MAX &&
           stbi_info_from_memory(file, (int)size, &picture->width, &picture->height, NULL);
}

static bool check_header(const FileKind *kind, const uint8_t *file, size_t size,
                         PictureHeader *header, Error *error) {
    ImageSize stated = {0};
    if (!measure(kind, file, size, &stated)) {
        return error_tr_format(error, "the picture is damaged, or is a rare kind of {format}",
                               arg_text(kind->name));
    }
    // A BMP that is stored top row first has a negative height.
    const int64_t rows = llabs(stated.height);
    const int64_t pixels = stated.width * rows;
    if (stated.width < 1 || rows < 1 || stated.width > IMAGE_MAX_SIDE || rows > IMAGE_MAX_SIDE ||
        pixels > IMAGE_MAX_JPEG_PIXELS) {
        return error_tr_format(
            error, "a picture of {size} is past the limit of {pixels} pixels, and {side} a side",
            arg_text(phrase("%dx%d", stated.width, stated.height).text),
            arg_int(IMAGE_MAX_JPEG_PIXELS), arg_int(IMAGE_MAX_SIDE));
    }
    *header = (PictureHeader){{stated.width, (int32_t)rows}, pixels > IMAGE_MAX_PIXELS};
    return !header->is_large_jpeg || stbi_quarter_is_supported(file, (int)size) ||
           error_tr_format(error,
                           "a {format} of {size} is past the limit of {pixels} pixels. Make it "
                           "smaller, or export it as a baseline JPEG in RGB",
                           arg_text(kind->name),
                           arg_text(phrase("%dx%d", stated.width, stated.height).text),
                           arg_int(IMAGE_MAX_PIXELS));
}

bool decoder_read_header(PictureHeader *header, const uint8_t *file, size_t size, Error *error) {
    const FileKind *kind = kind_of(file, size);
    *header = (PictureHeader){0};
    if (kind == NULL) {
        return error_tr(error, "not a PNG, JPEG, WebP, BMP or GIF picture");
    }
    if (kind->reader == READER_NONE) {
        return error_tr_format(
            error,
            "Boardwalk cannot read {format} pictures. Export it as JPEG or PNG, and open that",
            arg_text(kind->name));
    }
    return check_header(kind, file, size, header, error);
}

// `pixels` have straight alpha, and are NULL after a failure.
static bool take_pixels(Image *image, uint8_t *pixels, ImageSize size, bool lacks_memory,
                        Error *error) {
    if (pixels == NULL) {
        *image = (Image){0};
        return lacks_memory ? error_tr(error, "there is not enough memory for a picture so large")
                            : error_tr(error, "the picture is damaged or cut short");
    }
    *image = (Image){IMAGE_COLOR, size.width, size.height, .level_count = 1,
                     .revision = revision_next()};
    image->pixels = pixels;
    image_premultiply(image);
    return true;
}

static bool take_from_stb(Image *image, uint8_t *pixels, ImageSize size, const Stream *stream,
                          Error *error) {
    const char *reason = pixels == NULL ? stbi_failure_reason() : NULL;
    if (stream->read_past_end) {
        free(pixels);
        pixels = NULL;
    }
    return take_pixels(image, pixels, size, reason != NULL && strcmp(reason, "outofmem") == 0,
                       error);
}

bool decoder_read_part(Image *image, const uint8_t *file, size_t size, PixelBox part,
                       Error *error) {
    Stream stream = {file, size, false};
    uint8_t *pixels = stbi_part_load(&CALLBACKS, &stream, part.x, part.y, part.width, part.height);
    return take_from_stb(image, pixels, (ImageSize){part.width, part.height}, &stream, error);
}

bool image_decode(Image *image, const uint8_t *file, size_t size, Error *error) {
    PictureHeader header;
    if (!decoder_read_header(&header, file, size, error)) {
        return false;
    }
    ImageSize decoded = header.size;
    if (kind_of(file, size)->reader == READER_WEBP) {
        bool lacks_memory = false;
        uint8_t *pixels = webp_file_decode(file, size, decoded, &lacks_memory);
        return take_pixels(image, pixels, decoded, lacks_memory, error);
    }
    Stream stream = {file, size, false};
    uint8_t *pixels = header.is_large_jpeg
                          ? stbi_quarter_load(&CALLBACKS, &stream, &decoded.width, &decoded.height)
                          : stbi_load_from_callbacks(&CALLBACKS, &stream, &decoded.width,
                                                     &decoded.height, NULL, STBI_rgb_alpha);
    return take_from_stb(image, pixels, decoded, &stream, error);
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
