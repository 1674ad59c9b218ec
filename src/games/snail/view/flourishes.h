// What moves only for the eye: sparks, bubbles, rising scores, and the turning of the snail's body.
// Places are in squares.

#ifndef BOARDWALK_GAMES_SNAIL_VIEW_FLOURISHES_H
#define BOARDWALK_GAMES_SNAIL_VIEW_FLOURISHES_H

#include "../rules/queries.h"
#include "art.h"

#include <cglm/struct/vec2.h>

#define POPUP_SECONDS 1.1F

enum {
    MAX_MOTES = 96,
    MAX_POPUPS = 6,
};

typedef struct Mote {
    Figure figure;
    vec2s place;
    vec2s velocity;
    float size;
    Color color;
    float seconds;
    float seconds_left;
} Mote;

typedef struct Popup {
    Phrase text;
    vec2s place;
    float seconds_left;
} Popup;

typedef struct Flourishes {
    Random random;
    Mote motes[MAX_MOTES];
    size_t next_mote;
    Popup popups[MAX_POPUPS];
    size_t next_popup;

    // Each falls from 1 to 0 after its event.
    float gulp;
    float bump;
    float shake;
    float life_won;

    bool posed; // Until then the next three jump to their places.
    float side; // 1 when the snail's head is to the right, and -1 when to the left.
    float side_wanted;
    float climb; // 1 when it heads upward, and -1 when downward.
} Flourishes;

void flourishes_react(Flourishes *flourishes, SnailGame game, const SnailEvent *event);

// Returns whether anything is still on its way.
bool flourishes_advance(Flourishes *flourishes, Heading facing, float seconds);

#endif
