// The animation of the tiles, which glide toward their cells in the state. It never delays a move.

#ifndef BOARDWALK_GAMES_SLIDE_VIEW_MOTION_H
#define BOARDWALK_GAMES_SLIDE_VIEW_MOTION_H

#include "../rules/state.h"
#include "drag.h"

#include "boardwalk/scene/slow_fade.h"

typedef struct Glide {
    vec2s from;
    int32_t cell;
    float share;     // It has arrived at 1, and is waiting its turn below 0.
    bool scattering; // It flies over the others, and takes longer.
    float shake;     // From 1 to 0, after a press that could not move it.
} Glide;

typedef struct TileMotion {
    int32_t side;
    Glide glides[SLIDE_MAX_CELLS]; // By tile.
    float joining;                 // From 0, loose tiles, to 1, one whole picture.
    SlowFade peek;                 // The opacity of the picture that covers the tiles.
    float celebration;             // From 0 to 1, after the last move.
} TileMotion;

// At rest.
TileMotion motion_of(const SlideState *state);

// After each step.
void motion_react(TileMotion *motion, const SlideState *state, const SlideEvent *event);

// Puts the dragged tiles where the finger has them. They glide on from there when let go.
void motion_hold(TileMotion *motion, const Board *board, const TileDrag *drag);

// These two return whether anything is still on its way. The first leaves dragged tiles alone.
bool motion_glide(TileMotion *motion, const Board *board, const TileDrag *drag, float seconds);
bool motion_fade(TileMotion *motion, const SlideState *state, bool peeking, float seconds);

vec2s motion_place(const TileMotion *motion, int32_t tile);

// How far it is off the board, from 0 to 1.
float motion_lift(const TileMotion *motion, int32_t tile);

// Opacities. The last tile comes first, and then the seams go.
float motion_last_tile(const TileMotion *motion);
float motion_seams(const TileMotion *motion);

#endif
