// The pier's sprites, and what the parts of its picture share.
//
// In the pier's world the first booth stands on (0, 0), and the others to its right.

#ifndef BOARDWALK_ART_PIER_ART_H
#define BOARDWALK_ART_PIER_ART_H

#include "boardwalk/canvas/canvas.h"
#include "boardwalk/scene/scaled_image.h"
#include "boardwalk/scene/sprite_batch.h"

typedef enum Art {
    ART_ARROW,
    ART_BALLOONS,
    ART_BEAM,
    ART_BENCH,
    ART_BOAT,
    ART_BUBBLE,
    ART_BULB,
    ART_CART,
    ART_DECK,
    ART_FAIR,
    ART_GLINT,
    ART_GONDOLA,
    ART_GULL,
    ART_HALO,
    ART_JETTY,
    ART_LAMP,
    ART_LEGS,
    ART_LIFEBELT,
    ART_LIGHTHOUSE,
    ART_MOON,
    ART_NAME_BOARD,
    ART_PENNANT,
    ART_SIGN,
    ART_STAR,
    ART_SUN,
    ART_THIN_CLOUD,
    ART_WAVE,
    ART_WHEEL,
    ART_WIDE_CLOUD,
    ART_WIRE,
    ART_COUNT,
} Art;

// A string that hangs between two hooks at one height.
typedef struct Swag {
    vec2s middle; // Half way between the hooks.
    float width;
    float sag;
} Swag;

// `share` runs from 0 to 1, from left to right.
vec2s swag_place(Swag swag, float share);

// One layer of a space, being painted at one instant.
typedef struct Easel {
    SpriteBatch *batch;
    size_t layer;
    const Image *atlas;
    double seconds; // Of ambient motion so far.
} Easel;

Easel easel_on_layer(Easel easel, size_t layer);
Rect easel_view(Easel easel);

// Runs from 0 to 1 in each period, starting `offset` of the way through.
float easel_cycle(Easel easel, float period_seconds, float offset);

// Swings between -1 and 1, likewise.
float easel_sway(Easel easel, float period_seconds, float offset);

// Untinted, with its anchor at `place`, about which it turns. What stands is anchored at its foot,
// what hangs at its top, a tile at its left, and the rest in the middle.
SpriteQuad easel_piece(Easel easel, Art art, vec2s place, float scale);
void easel_add(Easel easel, SpriteQuad quad);

void easel_put(Easel easel, Art art, vec2s place, float scale, Color color);

// Repeats a tile across the view. One of them starts at `start`.
void easel_tile(Easel easel, Art art, vec2s start, float scale, Color color);

void easel_glow(Easel easel, vec2s centre, vec2s radii, Color color);
void easel_wire(Easel easel, vec2s from, vec2s to, float thickness, Color color);

void easel_swag(Easel easel, Swag swag);

// `brightness` runs from 0 to 1.
void easel_bulb(Easel easel, vec2s centre, float brightness);

#endif
