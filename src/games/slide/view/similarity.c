#include "similarity.h"

#include "boardwalk/scene/resample.h"

#include <math.h>

// Differences in a colour channel, out of 255, as a root mean square.
#define ALIKE_BELOW 12.0F
#define TWINS_BELOW 4.0F

enum {
    // Along a tile. Finer detail, such as grass, does not tell anyone where a tile belongs.
    SAMPLES = 8,
    COLOUR_CHANNELS = 3,
};

static const uint8_t *sample_of(const Image *samples, int32_t tile, int32_t index) {
    const int32_t side = samples->width / SAMPLES;
    const int32_t x = board_home(tile) % side * SAMPLES + index % SAMPLES;
    const int32_t y = board_home(tile) / side * SAMPLES + index / SAMPLES;
    return samples->pixels + (size_t)(y * samples->width + x) * RGBA_SIZE;
}

static float difference(const Image *samples, int32_t first, int32_t second) {
    int32_t sum = 0;
    for (int32_t i = 0; i < SAMPLES * SAMPLES; i++) {
        for (size_t channel = 0; channel < COLOUR_CHANNELS; channel++) {
            const int32_t apart =
                sample_of(samples, first, i)[channel] - sample_of(samples, second, i)[channel];
            sum += apart * apart;
        }
    }
    return sqrtf((float)sum / (SAMPLES * SAMPLES * COLOUR_CHANNELS));
}

TileSimilarity similarity_measure(const Image *picture, int32_t side) {
    Image samples = image_create(IMAGE_COLOR, side * SAMPLES, side * SAMPLES);
    resample(picture, (PixelBox){0, 0, picture->width, picture->height}, &samples,
             (PixelBox){0, 0, samples.width, samples.height}, 0);
    TileSimilarity similarity = {0};
    for (int32_t first = 1; first < side * side; first++) {
        for (int32_t second = 1; second < first; second++) {
            const float apart = difference(&samples, first, second);
            similarity.any_alike |= apart < ALIKE_BELOW;
            similarity.has_twin[first] |= apart < TWINS_BELOW;
            similarity.has_twin[second] |= apart < TWINS_BELOW;
        }
    }
    image_free(&samples);
    return similarity;
}

bool similarity_shows_number(const TileSimilarity *similarity, TileNumbers setting, int32_t tile) {
    if (setting == TILE_NUMBERS_NEVER) {
        return similarity->has_twin[tile];
    }
    return setting == TILE_NUMBERS_ALWAYS || similarity->any_alike;
}
