#include "color_profile.h"

#include "boardwalk/base/integer.h"
#include "boardwalk/scene/color.h"

#include <lcms2.h>

#include <stdlib.h>

enum {
    SHADES = UINT8_MAX + 1,
    // Nearer to nothing, the least difference in a primary moves a channel by several shades.
    PROBE_LEAST = 45,
    PROBE_STEP = 15,
    PROBE_SHADES = (UINT8_MAX - PROBE_LEAST) / PROBE_STEP + 1,
    ROUNDING = 2, // By so much do the many profiles of sRGB disagree.
};

static size_t pixel_count(const Image *image) {
    return (size_t)image->width * (size_t)image->height;
}

static bool is_grey(const Image *image) {
    const Color *pixels = (const Color *)image->pixels;
    for (size_t i = 0; i < pixel_count(image); i++) {
        if (pixels[i].red != pixels[i].green || pixels[i].red != pixels[i].blue) {
            return false;
        }
    }
    return true;
}

// Little CMS refuses a profile whose colour space is not that of `format`.
static cmsHTRANSFORM transform_to_srgb(cmsHPROFILE profile, cmsUInt32Number format) {
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    if (srgb == NULL) {
        return NULL;
    }
    cmsHTRANSFORM transform = cmsCreateTransform(profile, format, srgb, TYPE_RGBA_8,
                                                 INTENT_PERCEPTUAL, cmsFLAGS_COPY_ALPHA);
    cmsCloseProfile(srgb);
    return transform;
}

static cmsHTRANSFORM open_transform(const Image *image, const Bytes *bytes, bool *reads_grey) {
    cmsHPROFILE profile = cmsOpenProfileFromMem(bytes->data, (cmsUInt32Number)bytes->size);
    if (profile == NULL) {
        return NULL;
    }
    *reads_grey = cmsGetColorSpace(profile) == cmsSigGrayData && is_grey(image);
    cmsHTRANSFORM transform = transform_to_srgb(profile, *reads_grey ? TYPE_GRAYA_8 : TYPE_RGBA_8);
    cmsCloseProfile(profile);
    return transform;
}

static uint8_t probe_shade(int32_t index) {
    return (uint8_t)(PROBE_LEAST + index % PROBE_SHADES * PROBE_STEP);
}

// Records go by a picture's pixels, so one that is in sRGB already must not change by a rounding.
static bool changes_colors(cmsHTRANSFORM transform) {
    for (int32_t i = 0; i < PROBE_SHADES * PROBE_SHADES * PROBE_SHADES; i++) {
        const Color before = {probe_shade(i), probe_shade(i / PROBE_SHADES),
                              probe_shade(i / PROBE_SHADES / PROBE_SHADES), UINT8_MAX};
        Color after;
        cmsDoTransform(transform, &before, &after, 1);
        if (abs(after.red - before.red) > ROUNDING || abs(after.green - before.green) > ROUNDING ||
            abs(after.blue - before.blue) > ROUNDING) {
            return true;
        }
    }
    return false;
}

static void convert_greys(cmsHTRANSFORM transform, Color *pixels, size_t count) {
    Color shades[SHADES];
    for (int32_t shade = 0; shade < SHADES; shade++) {
        cmsDoTransform(transform, (const uint8_t[]){(uint8_t)shade, UINT8_MAX}, &shades[shade], 1);
    }
    for (Color *pixel = pixels; pixel < pixels + count; pixel++) {
        const Color shade = shades[pixel->red];
        *pixel = (Color){shade.red, shade.green, shade.blue, pixel->alpha};
    }
}

static void unpremultiply(Image *image) {
    const uint8_t *end = image->pixels + pixel_count(image) * RGBA_SIZE;
    for (uint8_t *pixel = image->pixels; pixel < end; pixel += RGBA_SIZE) {
        const int32_t alpha = pixel[3];
        for (size_t channel = 0; alpha > 0 && alpha < UINT8_MAX && channel < 3; channel++) {
            pixel[channel] =
                (uint8_t)int_min((pixel[channel] * UINT8_MAX + alpha / 2) / alpha, UINT8_MAX);
        }
    }
}

void color_profile_apply(Image *image, const Bytes *profile) {
    bool reads_grey = false;
    cmsHTRANSFORM transform =
        profile->size > 0 ? open_transform(image, profile, &reads_grey) : NULL;
    if (transform == NULL) {
        return;
    }
    if (reads_grey || changes_colors(transform)) {
        unpremultiply(image);
        if (reads_grey) {
            convert_greys(transform, (Color *)image->pixels, pixel_count(image));
        } else {
            cmsDoTransform(transform, image->pixels, image->pixels,
                           (cmsUInt32Number)pixel_count(image));
        }
        image_premultiply(image);
    }
    cmsDeleteTransform(transform);
}
