#include "boardwalk/scene/crop.h"

#include "boardwalk/base/integer.h"

#include <math.h>

bool crops_match(Crop first, Crop second) {
    return first.across == second.across && first.down == second.down && first.zoom == second.zoom;
}

double crop_magnification(Crop crop) {
    return exp2(crop.zoom / (double)CROP_STEPS_TO_DOUBLE);
}

static int32_t side_of(Crop crop, ImageSize picture) {
    const double side = int_min(picture.width, picture.height) / crop_magnification(crop);
    return int_max((int32_t)lround(side), 1);
}

static int32_t start_of(int32_t offset, int32_t side, int32_t length) {
    const int32_t shift = (int32_t)lround((double)offset * length / (double)CROP_SPAN);
    return int_clamp((length - side) / 2 + shift, 0, length - side);
}

PixelBox crop_box(Crop crop, ImageSize picture) {
    const int32_t side = side_of(crop, picture);
    return (PixelBox){start_of(crop.across, side, picture.width),
                      start_of(crop.down, side, picture.height), side, side};
}

static int32_t shifted(int32_t offset, double sides, int32_t side, int32_t length) {
    // Rounded up, so that the last pixel can be reached.
    const double limit = ceil((double)CROP_SPAN * (length - side) / length / 2);
    const double wanted = offset + sides * (double)CROP_SPAN * side / length;
    return (int32_t)lround(fmax(-limit, fmin(wanted, limit)));
}

Crop crop_moved(Crop crop, ImageSize picture, float across, float down) {
    const int32_t side = side_of(crop, picture);
    return (Crop){shifted(crop.across, across, side, picture.width),
                  shifted(crop.down, down, side, picture.height), crop.zoom};
}

Crop crop_zoomed(Crop crop, ImageSize picture, int32_t steps) {
    crop.zoom = int_clamp(crop.zoom + steps, 0, CROP_MAX_ZOOM);
    return crop_moved(crop, picture, 0.0F, 0.0F);
}
