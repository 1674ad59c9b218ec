#include "metadata.h"

#include <webp/demux.h>
#include <zlib.h>

#include <stdlib.h>

enum {
    JPEG_MARK = 0xFF,
    JPEG_EXIF = 0xE1,
    JPEG_PROFILE = 0xE2,
    JPEG_SCAN = 0xDA,
    PNG_FIRST_CHUNK = 8,
    PNG_CHUNK_FRAME = 12,       // A length and a name before the data, and a checksum after.
    LARGEST_PROFILE = 16 << 20, // As much as a JPEG can hold.
};

static const char EXIF_HEADING[] = "Exif\0";
static const char PROFILE_HEADING[] = "ICC_PROFILE";

static Span end_of(Span span) {
    return span_from(span, span.size);
}

static bool is_png(Span file) {
    return span_matches(file, 1, "PNG");
}

static bool is_webp(Span file) {
    return span_matches(file, 8, "WEBP");
}

// The data of the next segment of that kind and heading, past which it moves `rest`. Or empty.
static Span take_jpeg_segment(Span *rest, uint32_t wanted, const char *heading) {
    while (span_number(*rest, 0, 1) == JPEG_MARK && span_number(*rest, 1, 1) != JPEG_SCAN) {
        const uint32_t kind = span_number(*rest, 1, 1);
        // Any number of marks may pad the space between two segments.
        const Span segment =
            span_first(*rest, kind == JPEG_MARK ? 1 : 2 + span_number(*rest, 2, 2));
        *rest = span_from(*rest, segment.size);
        if (kind == wanted && span_matches(segment, 4, heading)) {
            return span_from(segment, 4);
        }
    }
    return end_of(*rest);
}

static Span find_png_chunk(Span file, const char *name) {
    Span chunk = span_from(file, PNG_FIRST_CHUNK);
    while (chunk.size > 0 && !span_matches(chunk, 4, name)) {
        chunk = span_from(chunk, (uint64_t)span_number(chunk, 0, 4) + PNG_CHUNK_FRAME);
    }
    return span_first(span_from(chunk, 8), span_number(chunk, 0, 4));
}

static Span find_webp_chunk(Span file, const char *name) {
    WebPDemuxer *demuxer = WebPDemux(&(WebPData){file.bytes, file.size});
    WebPChunkIterator found;
    Span data = end_of(file);
    if (demuxer != NULL && WebPDemuxGetChunk(demuxer, name, 1, &found)) {
        data = (Span){found.chunk.bytes, found.chunk.size, false};
        WebPDemuxReleaseChunkIterator(&found);
    }
    WebPDemuxDelete(demuxer);
    return data;
}

Span metadata_exif(const uint8_t *file, size_t size) {
    const Span whole = {file, size, false};
    if (is_png(whole)) {
        return find_png_chunk(whole, "eXIf");
    }
    Span segments = span_from(whole, 2);
    const Span data = is_webp(whole) ? find_webp_chunk(whole, "EXIF")
                                     : take_jpeg_segment(&segments, JPEG_EXIF, EXIF_HEADING);
    // Some programs write a JPEG's heading in a WebP too.
    return span_from(data, span_matches(data, 0, EXIF_HEADING) ? sizeof EXIF_HEADING : 0);
}

// Each part has its number, from 1, and their count. They may come in any order.
static void join_jpeg_profile(Span file, Bytes *profile) {
    Span parts[UINT8_MAX + 1] = {0};
    uint32_t count = 0;
    for (Span rest = span_from(file, 2);;) {
        const Span part = span_from(take_jpeg_segment(&rest, JPEG_PROFILE, PROFILE_HEADING),
                                    sizeof PROFILE_HEADING);
        if (part.size == 0) {
            break;
        }
        parts[span_number(part, 0, 1)] = span_from(part, 2);
        count = span_number(part, 1, 1);
    }
    for (uint32_t number = 1; number <= count; number++) {
        if (parts[number].size == 0) {
            bytes_free(profile);
            return;
        }
        bytes_append(profile, parts[number].bytes, parts[number].size);
    }
}

// After a name, its NUL and a byte for the method, it is in zlib's format.
static void unpack_png_profile(Span file, Bytes *profile) {
    const Span chunk = find_png_chunk(file, "iCCP");
    const uint8_t *name_end = memchr(chunk.bytes, '\0', chunk.size);
    if (name_end == NULL) {
        return;
    }
    const Span packed = span_from(chunk, (uint64_t)(name_end - chunk.bytes) + 2);
    uint8_t *unpacked = memory_new(LARGEST_PROFILE);
    uLongf size = LARGEST_PROFILE;
    if (uncompress(unpacked, &size, packed.bytes, (uLong)packed.size) == Z_OK) {
        bytes_append(profile, unpacked, size);
    }
    free(unpacked);
}

Bytes metadata_profile(const uint8_t *file, size_t size) {
    const Span whole = {file, size, false};
    Bytes profile = {0};
    if (is_png(whole)) {
        unpack_png_profile(whole, &profile);
    } else if (is_webp(whole)) {
        const Span chunk = find_webp_chunk(whole, "ICCP");
        bytes_append(&profile, chunk.bytes, chunk.size);
    } else {
        join_jpeg_profile(whole, &profile);
    }
    return profile;
}
