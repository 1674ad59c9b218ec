// Colours, and the one palette that every game uses.
#ifndef BOARDWALK_SCENE_COLOR_H
#define BOARDWALK_SCENE_COLOR_H

#include "boardwalk/base/vector.h"

#include <stdbool.h>
#include <stdint.h>

// sRGB, with straight alpha.
typedef struct Color {
    uint8_t red;
    uint8_t green;
    uint8_t blue;
    uint8_t alpha;
} Color;

#define COLOR_RGB(hex) ((Color){(hex) >> 16, ((hex) >> 8) & 0xFF, (hex)&0xFF, 0xFF})

static inline Color color_of_rgb(int32_t hex) {
    return (Color){(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex, UINT8_MAX};
}

#define COLOR_NIGHT COLOR_RGB(0x14213D)
#define COLOR_TROUGH COLOR_RGB(0x0C1425) // Sunk into a panel.
#define COLOR_SEA COLOR_RGB(0x1B7F8C)
#define COLOR_WOOD COLOR_RGB(0x8A5A3C)
#define COLOR_SUCCESS COLOR_RGB(0x6CC5A1)
#define COLOR_CANVAS COLOR_RGB(0xFDF0D5)
#define COLOR_STRIPE COLOR_RGB(0xE4572E)
#define COLOR_DUSK_HIGH COLOR_RGB(0x6B4E8E)
#define COLOR_DUSK_LOW COLOR_RGB(0xF4A261)
#define COLOR_BULB COLOR_RGB(0xFFC145)
#define COLOR_BRASS COLOR_RGB(0xD2A04C)
#define COLOR_MIST COLOR_RGB(0xB4BDD4) // Text that matters less.
#define COLOR_WHITE COLOR_RGB(0xFFFFFF)
#define COLOR_BLACK COLOR_RGB(0x000000)

// The two colours that mean something by their hue.
typedef struct SignalColors {
    Color success;
    Color danger;
} SignalColors;

// Green and red, or a blue and a yellowish orange that colour-blind eyes tell apart.
SignalColors color_signals(bool colour_blind);

// `share` and `opacity` are clamped between 0 and 1.
Color color_mix(Color from, Color to, float share);
Color color_fade(Color color, float opacity);

// As `first` looks in a light of the colour `second`. It keeps its alpha.
Color color_multiply(Color first, Color second);

// Darker below 1, brighter above.
Color color_shade(Color color, float factor);

// Light adds up in linear space. Anything brighter than white is clipped on the way back.
vec3s color_to_linear(Color color);
Color color_from_linear(vec3s linear);

#endif
