#include "boardwalk/scene/poster.h"

#include "boardwalk/scene/stamp.h"

#include <cglm/util.h>

#define POSTER_PIXELS_PER_UNIT 2.0F

void poster_fit(Poster *poster, float pixels_per_unit) {
    poster_fit_width(poster,
                     (float)poster->all_levels.width * pixels_per_unit / POSTER_PIXELS_PER_UNIT);
}

void poster_fit_width(Poster *poster, float pixels) {
    const float halvings = log2f((float)poster->all_levels.width / pixels);
    const float smallest = (float)(poster->all_levels.level_count - 1);
    const ImageLevel level =
        image_level(&poster->all_levels, (int32_t)glm_clamp(halvings, 0.0F, smallest));
    if (level.pixels != poster->shown.pixels) {
        poster->shown = (Image){.format = IMAGE_COLOR,
                                .width = level.width,
                                .height = level.height,
                                .level_count = 1,
                                .pixels = level.pixels,
                                .stamp = stamp_next()};
    }
}
