#include "boardwalk/scene/scaled_image.h"

#include "boardwalk/scene/revision.h"

#include <cglm/util.h>

#define SOURCE_PIXELS_PER_UNIT 2.0F

void scaled_image_fit(ScaledImage *scaled, float pixels_per_unit) {
    scaled_image_fit_width(scaled, (float)scaled->all_levels.width * pixels_per_unit /
                                       SOURCE_PIXELS_PER_UNIT);
}

void scaled_image_fit_width(ScaledImage *scaled, float pixels) {
    const float halvings = log2f((float)scaled->all_levels.width / pixels);
    const float smallest = (float)(scaled->all_levels.level_count - 1);
    const Image level =
        image_level(&scaled->all_levels, (int32_t)glm_clamp(halvings, 0.0F, smallest));
    if (level.pixels != scaled->shown.pixels) {
        scaled->shown = level;
        scaled->shown.revision = revision_next();
    }
}
