// The tile ids of a layer or a chunk, in each of the ways that Tiled writes them.
#include "tiled.h"

#include "boardwalk/base/base64.h"
#include "boardwalk/base/bits.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r\n"

enum {
    ZLIB_OR_GZIP_WINDOW = MAX_WBITS + 32,
};

static bool has_too_many(size_t count, Error *error) {
    return error_set(error, "it holds more than its %zu cells", count);
}

static bool check_count(size_t found, size_t count, Error *error) {
    return found == count || error_set(error, "it holds only %zu of its %zu cells", found, count);
}

static bool decode_list(const char *text, uint32_t *ids, size_t count, Error *error) {
    size_t found = 0;
    for (text += strspn(text, SPACES ","); *text != '\0'; text += strspn(text, SPACES ",")) {
        char *end = NULL;
        const long long id = strtoll(text, &end, 10);
        if (end == text || id < INT32_MIN || id > UINT32_MAX) {
            return error_set(error, "cell %zu is not a tile id", found + 1);
        }
        if (found == count) {
            return has_too_many(count, error);
        }
        // Other programs write -1 for no tile, flipped ids as negative, and 7 as 7.0.
        ids[found++] = id == -1 ? 0 : (uint32_t)id;
        text = *end == '.' ? end + 1 + strspn(end + 1, "0") : end;
        if (strchr(SPACES ",", *text) == NULL) {
            return error_set(error, "cell %zu is not a tile id", found);
        }
    }
    return check_count(found, count, error);
}

bool ids_decode_base64(const char *text, Bytes *bytes) {
    Bytes digits = {0};
    do {
        const size_t length = strcspn(text, SPACES);
        bytes_append(&digits, text, length);
        text += length + strspn(text + length, SPACES);
    } while (*text != '\0');
    const bool valid = base64_decode((const char *)digits.data, bytes);
    bytes_free(&digits);
    return valid;
}

// Each of these writes no more than the room for `count` ids, whatever the data would come to.
static bool unpack_zlib(const Bytes *packed, uint32_t *ids, size_t count, Error *error) {
    z_stream stream = {.next_in = packed->data,
                       .avail_in = (uInt)packed->size,
                       .avail_out = (uInt)(count * sizeof *ids)};
    stream.next_out = (Bytef *)ids;
    int status = inflateInit2(&stream, ZLIB_OR_GZIP_WINDOW);
    if (status == Z_OK) {
        status = inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
    }
    if (status == Z_STREAM_END) {
        return check_count(stream.total_out / sizeof *ids, count, error);
    }
    return status == Z_BUF_ERROR && stream.avail_in > 0
               ? has_too_many(count, error)
               : error_set(error, "its compressed data is damaged or cut short");
}

static bool unpack_zstd(const Bytes *packed, uint32_t *ids, size_t count, Error *error) {
    const size_t size = ZSTD_decompress(ids, count * sizeof *ids, packed->data, packed->size);
    if (!ZSTD_isError(size)) {
        return check_count(size / sizeof *ids, count, error);
    }
    return ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall
               ? has_too_many(count, error)
               : error_set(error, "its compressed data is damaged or cut short");
}

static bool unpack(const Bytes *packed, const char *compression, uint32_t *ids, size_t count,
                   Error *error) {
    if (text_matches(compression, "zlib") || text_matches(compression, "gzip")) {
        return unpack_zlib(packed, ids, count, error);
    }
    if (text_matches(compression, "zstd")) {
        return unpack_zstd(packed, ids, count, error);
    }
    if (compression[0] != '\0') {
        return error_set(error, "its compression is \"%s\", not zlib, gzip or zstd",
                         phrase_clipped(compression, 40).text);
    }
    if (packed->size != count * sizeof *ids) {
        return packed->size > count * sizeof *ids
                   ? has_too_many(count, error)
                   : check_count(packed->size / sizeof *ids, count, error);
    }
    memcpy(ids, packed->data, packed->size);
    return true;
}

bool ids_decode(const char *text, const char *encoding, const char *compression, uint32_t *ids,
                size_t count, Error *error) {
    if (encoding[0] == '\0' || text_matches(encoding, "csv")) {
        return decode_list(text, ids, count, error);
    }
    if (!text_matches(encoding, "base64")) {
        return error_set(error, "its encoding is \"%s\", not csv or base64",
                         phrase_clipped(encoding, 40).text);
    }
    Bytes packed = {0};
    const bool ok = ids_decode_base64(text, &packed)
                        ? unpack(&packed, compression, ids, count, error)
                        : error_set(error, "its base64 is damaged");
    bytes_free(&packed);
    for (size_t i = 0; ok && i < count; i++) {
        ids[i] = (uint32_t)bits_read_uint((const uint8_t *)&ids[i], sizeof *ids, true);
    }
    return ok;
}
