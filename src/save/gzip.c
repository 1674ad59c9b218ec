#include "gzip.h"

#define ZLIB_CONST
#include <zlib.h>

#include <string.h>

enum {
    GZIP_WINDOW = MAX_WBITS + 16,
    MEMORY_LEVEL = 8,
    CHUNK_SIZE = 16384,
};

// From RFC 1952.
enum {
    FLAGS_AT = 3,
    FLAG_EXTRA_FIELD = 4,
    ANY_SYSTEM = 255,
    CRC_AT =
        16, // After the fixed header, the extra field's length, and the subfield's name and length.
    CRC_SIZE = 4,
    CRC_END = CRC_AT + CRC_SIZE,
};

typedef struct FileCrc {
    uint8_t bytes[CRC_SIZE];
} FileCrc;

// The CRC of every byte but its own.
static FileCrc file_crc(const Bytes *packed) {
    const uLong crc = crc32(crc32(0, packed->data, CRC_AT), packed->data + CRC_END,
                            (uInt)(packed->size - CRC_END));
    return (FileCrc){
        {(uint8_t)crc, (uint8_t)(crc >> 8), (uint8_t)(crc >> 16), (uint8_t)(crc >> 24)}};
}

static bool file_crc_differs(const Bytes *packed) {
    if (packed->size < CRC_END || (packed->data[FLAGS_AT] & FLAG_EXTRA_FIELD) == 0) {
        return false;
    }
    const FileCrc crc_bytes = file_crc(packed);
    return memcmp(packed->data + CRC_AT, crc_bytes.bytes, CRC_SIZE) != 0;
}

// Runs `step` until it stops, or has produced more than `limit`. Returns zlib's status.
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
    uint8_t extra_field[] = {'B', 'w', CRC_SIZE, 0, 0, 0, 0, 0};
    gz_header header = {.os = ANY_SYSTEM, .extra = extra_field, .extra_len = sizeof extra_field};
    if (status == Z_OK) {
        deflateSetHeader(&stream, &header);
        status = drain(&stream, deflate, Z_FINISH, SIZE_MAX, packed);
        deflateEnd(&stream);
    }
    if (status != Z_STREAM_END) {
        return error_set(error, "cannot compress: %s", zError(status));
    }
    const FileCrc crc_bytes = file_crc(packed);
    memcpy(packed->data + CRC_AT, crc_bytes.bytes, CRC_SIZE);
    return true;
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
        return error_tr(error, packed->size == 0 ? TR_NOOP("the file is empty")
                                                 : TR_NOOP("the file is cut short"));
    }
    if (status != Z_STREAM_END && unpacked->size == 0) {
        return error_tr(error, "the file is damaged, or is not one of Boardwalk's");
    }
    const bool ok = status == Z_STREAM_END && stream.avail_in == 0 && !file_crc_differs(packed);
    return ok || error_tr(error, "the file is damaged");
}
