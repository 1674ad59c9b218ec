// Turns the player's headings, which come by the frame, into commands, which go by the tick.

#ifndef BOARDWALK_GAMES_SNAIL_VIEW_STEERING_H
#define BOARDWALK_GAMES_SNAIL_VIEW_STEERING_H

#include "../rules/state.h"

#include "boardwalk/input/actions.h"

enum {
    STEERING_CAPACITY = 8 * ACTIONS_MAX_HEADINGS,
};

// Zeroed is empty.
typedef struct Steering {
    Heading queue[STEERING_CAPACITY]; // Oldest first.
    size_t count;
    Heading held;
    bool stopped; // On purpose, so a key that is still down must not set the snail off again.
} Steering;

// If the queue is full, the oldest heading makes room.
void steering_take(Steering *steering, const Actions *actions);

// The next heading in the queue; else the one that is held, if the snail has a use for it.
Heading steering_next(Steering *steering, const Snail *snail);

#endif
