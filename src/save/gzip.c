#include "gzip.h"

#define ZLIB_CONST
#include <zlib.h>

enum {
    GZIP_WINDOW = MAX_WBITS + 16,
    MEMORY_LEVEL = 8,
    CHUNK_SIZE = 16384,
};

// Runs `step` until it stops, or has produced more than `limit`. Returns zlib's last word.
static int drain(z_stream *stream, int (*step)(z_streamp, int), int flush, size_t limit,
                 Bytes *out) {
    int status = Z_OK;
    while (status == Z_OK && out->size <= limit) {
        uint8_t chunk[CHUNK_SIZE];
        stream->next_out = chunk;
        stream->avail_out = sizeof chunk;
        status = step(stream, flush);
        bytes_append(out, chunk, sizeof chunk - stream->avail_out);
        stream->next_out = NULL;
    }
    return status;
}

bool gzip_pack(const void *data, size_t size, Bytes *packed, Error *error) {
    z_stream stream = {.next_in = data, .avail_in = (uInt)size};
    int status = deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL,
                              Z_DEFAULT_STRATEGY);
    if (status == Z_OK) {
        status = drain(&stream, deflate, Z_FINISH, SIZE_MAX, packed);
        deflateEnd(&stream);
    }
    return status == Z_STREAM_END || error_set(error, "cannot compress: %s", zError(status));
}

bool gzip_unpack(const Bytes *packed, size_t limit, Bytes *unpacked, Error *error) {
    z_stream stream = {.next_in = packed->data, .avail_in = (uInt)packed->size};
    int status = inflateInit2(&stream, GZIP_WINDOW);
    if (status == Z_OK) {
        status = drain(&stream, inflate, Z_NO_FLUSH, limit, unpacked);
        inflateEnd(&stream);
    }
    if (unpacked->size > limit) {
        return error_set(error, "unpacks to more than the limit of %zu KiB", limit / 1024);
    }
    if (status == Z_BUF_ERROR) {
        return error_set(error, "the file is %s", packed->size == 0 ? "empty" : "cut short");
    }
    return status == Z_STREAM_END || error_set(error, "the file is damaged");
}
