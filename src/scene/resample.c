#include "boardwalk/scene/resample.h"

// What one new pixel covers along one axis. An old pixel is `pixel` steps long.
typedef struct Footprint {
    int64_t start;
    int64_t end;
    int64_t pixel;
} Footprint;

static Footprint footprint_of(int32_t index, int32_t old_length, int32_t new_length) {
    const int64_t last = new_length - 1;
    const int64_t inside = index < 0 ? 0 : index;
    const int64_t start = (inside < last ? inside : last) * old_length;
    return (Footprint){start, start + old_length, new_length};
}

static int64_t overlap(Footprint footprint, int64_t old_index) {
    const int64_t start = old_index * footprint.pixel;
    const int64_t end = start + footprint.pixel;
    return (end < footprint.end ? end : footprint.end) -
           (start > footprint.start ? start : footprint.start);
}

static uint8_t *pixel_at(const Image *image, int64_t x, int64_t y) {
    return image->pixels + (y * image->width + x) * RGBA_SIZE;
}

static void average(const Image *source, PixelBox from, Footprint across, Footprint down,
                    uint8_t *out) {
    const int64_t area = (int64_t)from.width * from.height;
    int64_t sums[RGBA_SIZE] = {0};
    for (int64_t y = down.start / down.pixel; y * down.pixel < down.end; y++) {
        for (int64_t x = across.start / across.pixel; x * across.pixel < across.end; x++) {
            const uint8_t *in = pixel_at(source, from.x + x, from.y + y);
            const int64_t weight = overlap(across, x) * overlap(down, y);
            for (size_t i = 0; i < RGBA_SIZE; i++) {
                sums[i] += weight * in[i];
            }
        }
    }
    for (size_t i = 0; i < RGBA_SIZE; i++) {
        out[i] = (uint8_t)((sums[i] + area / 2) / area);
    }
}

bool resample(const Image *source, PixelBox from, Image *target, PixelBox to, int32_t gutter) {
    bool opaque = true;
    for (int32_t y = -gutter; y < to.height + gutter; y++) {
        const Footprint down = footprint_of(y, from.height, to.height);
        for (int32_t x = -gutter; x < to.width + gutter; x++) {
            uint8_t *out = pixel_at(target, to.x + x, to.y + y);
            average(source, from, footprint_of(x, from.width, to.width), down, out);
            opaque &= out[RGBA_SIZE - 1] == UINT8_MAX;
        }
    }
    return opaque;
}
