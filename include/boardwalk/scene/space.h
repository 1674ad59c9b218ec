// A 2D world with a camera of its own. Each frame, pieces are added to its layers in any order, and
// then flushed to a list of triangles. As in the window, y grows downwards.

#ifndef BOARDWALK_SCENE_SPACE_H
#define BOARDWALK_SCENE_SPACE_H

#include "boardwalk/base/viewport.h"
#include "boardwalk/scene/triangles.h"

#include <stdbool.h>
#include <stddef.h>

enum {
    SPACE_LAYER_COUNT = 8,
};

typedef struct SpaceCamera {
    vec2s centre; // The place in the world that is in the middle of the window.
    float zoom;   // Window units to one of the world's. Positive.
    vec2s window; // Its size, in units.
} SpaceCamera;

// The part of the world that is in the window.
Rect space_camera_view(SpaceCamera camera);

// From the world to the window.
vec2s space_camera_project(SpaceCamera camera, vec2s place);
Rect space_camera_project_rect(SpaceCamera camera, Rect rect);

// Moves as little as will keep the view inside `bounds`, or to their middle where they are smaller.
SpaceCamera space_camera_clamp(SpaceCamera camera, Rect bounds);

// Eases towards `target`, alike at any frame rate, and ends exactly on it. Returns whether there is
// still some way to go.
bool space_camera_follow(SpaceCamera *camera, vec2s target, float seconds);

// An animation whose frames stand side by side in one image, and repeat.
typedef struct Flipbook {
    Sprite strip;
    int32_t frame_count;
    float frames_per_second;
} Flipbook;

// `seconds` must not be negative.
Sprite flipbook_frame(Flipbook flipbook, double seconds);

typedef struct Piece {
    Sprite sprite;
    Rect rect;
    Color color;
    Blend blend;
    float turn_radians; // Clockwise, about `pivot`.
    vec2s pivot;        // From the middle of `rect`.
    bool transposed;    // The sprite's rows are shown as columns.
} Piece;

typedef struct SpaceLayer {
    struct SpaceQuad *quads;
    size_t count;
    size_t capacity;
} SpaceLayer;

// Zeroed is empty, and needs a camera.
typedef struct Space {
    SpaceCamera camera;
    SpaceLayer layers[SPACE_LAYER_COUNT];
} Space;

void space_free(Space *space);

void space_add(Space *space, size_t layer, Piece piece);

// Shaded between its corners, which go clockwise from the top left, instead of by its own colour.
void space_add_shaded(Space *space, size_t layer, Piece piece, const Color colors[4]);

// The same for a plain rectangle.
void space_add_wash(Space *space, size_t layer, Rect rect, const Color colors[4]);

// Appends all that the camera sees, in window units, and empties the layers but keeps their memory.
// Higher layers cover lower ones. A layer takes one run for each image, in the order in which the
// images were first used; pieces that share an image keep their order.
void space_flush(Space *space, Triangles *triangles);

#endif
