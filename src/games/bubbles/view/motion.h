// The animation of the bubbles. Each sprite moves toward its bubble's cell in the current state, so
// a move never waits for the previous move's animation.

#ifndef BOARDWALK_GAMES_BUBBLES_VIEW_MOTION_H
#define BOARDWALK_GAMES_BUBBLES_VIEW_MOTION_H

#include "../rules/play.h"
#include "layout.h"

typedef struct BubbleSprite {
    vec2s place;
    float fall_speed;
    float opacity;      // From 0 to 1. It also sets the size.
    float wait_seconds; // Before its opacity changes.
    float squash;       // Falls from 1 after it has landed,
    float shake;        // and this after a press that was refused.
    bool bursting;
} BubbleSprite;

typedef struct BoardMotion {
    BubbleSprite sprites[STOCK_MAX_BUBBLES]; // By bubble number.
    float since_pop_seconds;
} BoardMotion;

// Puts every sprite on its cell. With `grows_in`, they start invisible.
void board_motion_begin(BoardMotion *motion, const BubblesState *state, bool grows_in);

void board_motion_react(BoardMotion *motion, const BubblesEvent *event);

// Returns whether anything moved.
bool board_motion_advance(BoardMotion *motion, const BubblesState *state, float seconds);

// A burst spreads through a group: this is when it reaches the bubble at `index`.
float burst_delay_seconds(const Group *group, int32_t index);

#endif
