// All that Bubble Breaker keeps beside its run, and the parts of its picture.

#ifndef BOARDWALK_GAMES_BUBBLES_VIEW_VIEW_H
#define BOARDWALK_GAMES_BUBBLES_VIEW_VIEW_H

#include "../rules/solver/hints.h"
#include "fizz.h"
#include "flock.h"
#include "hand.h"
#include "sounds.h"

#include "boardwalk/scene/scaled_image.h"

typedef struct BubblesView {
    Backdrop *backdrop;
    ScaledImage atlas;
    BubblesSounds sounds;
    Hand hand;
    Flock flock;
    Fizz fizz;
    bool was_refused; // The latest press was on a bubble that stands alone.

    HintSolver solver; // The job's, while one runs.
    bool wants_hint;
    bool is_seeking_hint;     // The latest search is for a hint, and not for the par.
    BubblesCommand next_tick; // With whatever the search has found.
} BubblesView;

extern const BackgroundSearch BUBBLES_SEARCH;

// The cells of assets/bubbles/atlas.svg.
typedef enum Decal {
    DECAL_BUBBLES = 0,
    DECAL_COLOUR_BLIND_BUBBLES = BOARD_MAX_COLOURS,
    DECAL_SPARKLE = 2 * BOARD_MAX_COLOURS,
    DECAL_HEAP,
    DECAL_TROPHY,
} Decal;

#define DECAL_SIDE 96.0F // In the atlas's own units.

static inline Sprite decal_sprite(const Image *atlas, int32_t decal) {
    return image_cell(atlas, BOARD_MAX_COLOURS, 3, decal);
}

// One frame.
typedef struct Showing {
    const BubblesView *view;
    const ViewContext *context;
    const BubblesState *state;
    Canvas *canvas;
    Lattice lattice;
} Showing;

Sprite showing_bubble(const Showing *showing, int32_t colour);

// The bubbles, with the light behind the group that is chosen or pointed at.
void showing_draw_board(const Showing *showing, bool in_play);

// The cursor, and what the lit group is worth.
void showing_draw_pointers(const Showing *showing);

void showing_draw_fizz(const Showing *showing);
void showing_draw_gauges(const Showing *showing);

// What to do next, or how the game has ended.
void showing_draw_advice(const Showing *showing);

#endif
