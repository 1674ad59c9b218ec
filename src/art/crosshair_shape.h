// The pixels of a crosshair that was given as a code, as it is at rest in its own game.
#ifndef BOARDWALK_ART_CROSSHAIR_SHAPE_H
#define BOARDWALK_ART_CROSSHAIR_SHAPE_H

#include "boardwalk/base/viewport.h"
#include "boardwalk/scene/color.h"
#include "boardwalk/settings/crosshair_code.h"

enum {
    MAX_CROSSHAIR_PIECES = 48,
};

// In whole pixels, from the corner at the middle of the screen.
typedef struct CrosshairPiece {
    Rect rect;
    Color color;
    float ring_thickness; // If it is a ring inside that square.
} CrosshairPiece;

// In the order in which they are drawn.
typedef struct CrosshairShape {
    CrosshairPiece pieces[MAX_CROSSHAIR_PIECES];
    size_t count;
} CrosshairShape;

CrosshairShape crosshair_shape_of(const CrosshairCode *code, int32_t screen_height);

#endif
