// Layers of 2D sprites, seen through a camera. Each frame, quads are added to the layers in any
// order, and then flushed to a list of triangles. As in the window, y grows downwards.

#ifndef BOARDWALK_SCENE_SPRITE_BATCH_H
#define BOARDWALK_SCENE_SPRITE_BATCH_H

#include "boardwalk/base/viewport.h"
#include "boardwalk/scene/triangles.h"

#include <stdbool.h>
#include <stddef.h>

enum {
    SPRITE_LAYER_COUNT = 8,
};

typedef struct Camera2d {
    vec2s centre; // The place in the world that is in the middle of the window.
    float zoom;   // Window units to one of the world's. Positive.
    vec2s window; // Its size, in units.
} Camera2d;

// The part of the world that is in the window.
Rect camera_2d_view(Camera2d camera);

// From the world to the window.
vec2s camera_2d_project(Camera2d camera, vec2s place);
Rect camera_2d_project_rect(Camera2d camera, Rect rect);

// Moves as little as will keep the view inside `bounds`, or to their middle where they are smaller.
Camera2d camera_2d_clamp(Camera2d camera, Rect bounds);

// Eases towards `target`, alike at any frame rate, and ends exactly on it. Returns whether there is
// still some way to go.
bool camera_2d_follow(Camera2d *camera, vec2s target, float seconds);

// An animation whose frames stand side by side in one image, and repeat.
typedef struct Flipbook {
    Sprite strip;
    int32_t frame_count;
    float frames_per_second;
} Flipbook;

// `seconds` must not be negative.
Sprite flipbook_frame(Flipbook flipbook, double seconds);

typedef struct SpriteQuad {
    Sprite sprite;
    Rect rect;
    Color color;
    Blend blend;
    float turn_radians; // Clockwise, about `pivot`.
    vec2s pivot;        // From the middle of `rect`.
    bool transposed;    // The sprite's rows are shown as columns.
} SpriteQuad;

typedef struct SpriteLayer {
    struct QueuedQuad *quads;
    size_t count;
    size_t capacity;
} SpriteLayer;

// Zeroed is empty, and needs a camera.
typedef struct SpriteBatch {
    Camera2d camera;
    SpriteLayer layers[SPRITE_LAYER_COUNT];
} SpriteBatch;

void sprite_batch_free(SpriteBatch *batch);

void sprite_batch_add(SpriteBatch *batch, size_t layer, SpriteQuad quad);

// Shaded between its corners, which go clockwise from the top left, instead of by its own colour.
void sprite_batch_add_shaded(SpriteBatch *batch, size_t layer, SpriteQuad quad,
                             const Color colors[4]);

// Appends all that the camera sees, in window units, and empties the layers but keeps their memory.
// Higher layers cover lower ones. A layer takes one run for each image, in the order in which the
// images were first used; quads that share an image keep their order.
void sprite_batch_flush(SpriteBatch *batch, Triangles *triangles);

#endif
