#include "contrast.h"

#include "boardwalk/base/integer.h"

#define DARK 0.3F
#define LIGHT 0.85F

enum {
    NEARLY_SOLID = 128,
};

// From 0 to 1, much as the eye sees it.
static float lightness(Color color) {
    return (0.3F * (float)color.red + 0.59F * (float)color.green + 0.11F * (float)color.blue) /
           UINT8_MAX;
}

Color contrast_ink(Color color) {
    const float level = lightness(color);
    const float whitening = level < LIGHT ? (LIGHT - level) / (1.0F - level) : 0.0F;
    Color ink = level < DARK ? COLOR_BLACK : color_mix(color, COLOR_WHITE, whitening);
    ink.alpha = (uint8_t)int_min(2 * color.alpha, UINT8_MAX);
    return ink;
}

Color contrast_plate(Color color) {
    if (lightness(color) >= DARK) {
        return color;
    }
    return (Color){.alpha = color.alpha >= NEARLY_SOLID ? UINT8_MAX : color.alpha};
}
