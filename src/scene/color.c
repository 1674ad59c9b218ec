#include "boardwalk/scene/color.h"

// The shaders use the same curve.
#define GAMMA 2.2F

static uint8_t channel(float value) {
    return (uint8_t)(glm_clamp(value, 0.0F, 255.0F) + 0.5F);
}

Color color_mix(Color from, Color to, float share) {
    return (Color){
        channel(glm_lerpc(from.red, to.red, share)),
        channel(glm_lerpc(from.green, to.green, share)),
        channel(glm_lerpc(from.blue, to.blue, share)),
        channel(glm_lerpc(from.alpha, to.alpha, share)),
    };
}

Color color_fade(Color color, float opacity) {
    color.alpha = channel((float)color.alpha * glm_clamp_zo(opacity));
    return color;
}

Color color_multiply(Color first, Color second) {
    return (Color){(uint8_t)(first.red * second.red / UINT8_MAX),
                   (uint8_t)(first.green * second.green / UINT8_MAX),
                   (uint8_t)(first.blue * second.blue / UINT8_MAX), first.alpha};
}

Color color_shade(Color color, float factor) {
    return (Color){
        channel((float)color.red * factor),
        channel((float)color.green * factor),
        channel((float)color.blue * factor),
        color.alpha,
    };
}

static float decode(uint8_t value) {
    return powf((float)value / 255.0F, GAMMA);
}

static uint8_t encode(float value) {
    return channel(powf(fmaxf(value, 0.0F), 1.0F / GAMMA) * 255.0F);
}

vec3s color_to_linear(Color color) {
    return vector(decode(color.red), decode(color.green), decode(color.blue));
}

Color color_from_linear(vec3s linear) {
    return (Color){encode(linear.x), encode(linear.y), encode(linear.z), 0xFF};
}

SignalColors color_signals(bool colour_blind) {
    return colour_blind ? (SignalColors){COLOR_RGB(0x6FB8FF), COLOR_RGB(0xFF9F1C)}
                        : (SignalColors){COLOR_SUCCESS, COLOR_STRIPE};
}
