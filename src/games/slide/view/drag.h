// A line of tiles under a finger, from the press until the release.

#ifndef BOARDWALK_GAMES_SLIDE_VIEW_DRAG_H
#define BOARDWALK_GAMES_SLIDE_VIEW_DRAG_H

#include "../rules/tile_line.h"
#include "grid.h"

// Zeroed is none.
typedef struct TileDrag {
    TileLine line;
    vec2s pressed_at;
    bool strayed;   // Too far to be a tap.
    float pull;     // How far the finger has gone towards the gap, in cells.
    float old_pull; // The same a moment ago. Input carries no time, so this gives the speed.
} TileDrag;

static inline bool drag_is_on(const TileDrag *drag) {
    return drag->line.length > 0;
}

void drag_follow(TileDrag *drag, Grid grid, vec2s pointer);

// Returns whether the finger is still counted as moving, which needs further frames.
bool drag_advance(TileDrag *drag, float seconds);

// Whether letting go now makes the move: after a tap, past half way, or with speed to get there.
bool drag_settles(const TileDrag *drag);

#endif
