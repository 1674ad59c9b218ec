// What photos need of the decoder, beyond image_decode().

#ifndef BOARDWALK_SCENE_DECODER_H
#define BOARDWALK_SCENE_DECODER_H

#include "boardwalk/scene/resample.h"

enum {
    LARGE_JPEG_SHRINK = 4,
};

typedef struct PictureHeader {
    ImageSize size;
    bool is_large_jpeg; // So image_decode() shrinks it.
} PictureHeader;

// Fails as image_decode() would for the file's kind or size.
bool decoder_read_header(PictureHeader *header, const uint8_t *file, size_t size, Error *error);

// A part that lies inside a large JPEG, at full size.
bool decoder_read_part(Image *image, const uint8_t *file, size_t size, PixelBox part, Error *error);

#endif
