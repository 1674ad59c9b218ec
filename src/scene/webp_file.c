#include "webp_file.h"

#include <webp/decode.h>
#include <webp/demux.h>

#include <stdlib.h>

bool webp_file_measure(const uint8_t *file, size_t size, ImageSize *picture) {
    return WebPGetInfo(file, size, &picture->width, &picture->height);
}

// A frame of an animation may cover only part of the picture.
static VP8StatusCode decode_frame(const WebPIterator *frame, ImageSize picture, uint8_t *pixels) {
    WebPDecoderConfig config;
    if (!WebPInitDecoderConfig(&config) || frame->x_offset + frame->width > picture.width ||
        frame->y_offset + frame->height > picture.height) {
        return VP8_STATUS_INVALID_PARAM;
    }
    const size_t stride = (size_t)picture.width * RGBA_SIZE;
    const size_t start = (size_t)frame->y_offset * stride + (size_t)frame->x_offset * RGBA_SIZE;
    config.output.colorspace = MODE_RGBA;
    config.output.is_external_memory = 1;
    config.output.u.RGBA.rgba = pixels + start;
    config.output.u.RGBA.stride = (int)stride;
    config.output.u.RGBA.size = (size_t)picture.height * stride - start;
    return WebPDecode(frame->fragment.bytes, frame->fragment.size, &config);
}

static VP8StatusCode decode_first_frame(WebPData file, ImageSize picture, uint8_t *pixels) {
    WebPDemuxer *demuxer = WebPDemux(&file);
    WebPIterator frame;
    VP8StatusCode status = VP8_STATUS_BITSTREAM_ERROR;
    if (demuxer != NULL && WebPDemuxGetFrame(demuxer, 1, &frame)) {
        status = decode_frame(&frame, picture, pixels);
        WebPDemuxReleaseIterator(&frame);
    }
    WebPDemuxDelete(demuxer);
    return status;
}

uint8_t *webp_file_decode(const uint8_t *file, size_t size, ImageSize picture, bool *lacks_memory) {
    uint8_t *pixels = calloc((size_t)picture.width * (size_t)picture.height, RGBA_SIZE);
    const VP8StatusCode status = pixels != NULL
                                     ? decode_first_frame((WebPData){file, size}, picture, pixels)
                                     : VP8_STATUS_OUT_OF_MEMORY;
    *lacks_memory = status == VP8_STATUS_OUT_OF_MEMORY;
    if (status != VP8_STATUS_OK) {
        free(pixels);
        return NULL;
    }
    return pixels;
}
