// Words for the sounds that matter in play, with an arrow to the side that each comes from.
#ifndef BOARDWALK_SHELL_ACCESS_CAPTIONS_H
#define BOARDWALK_SHELL_ACCESS_CAPTIONS_H

#include "boardwalk/games/game_view.h"
#include "boardwalk/platform/clock.h"

enum {
    MAX_CAPTIONS = 3,
};

typedef struct Caption {
    const char *message;
    float pan;
    Nanoseconds ends_at;
} Caption;

// Zeroed is none.
typedef struct Captions {
    Caption list[MAX_CAPTIONS];
} Captions;

void captions_hear(Captions *captions, const Feedback *feedback, Nanoseconds now);

// Upward from `foot`, in the middle of the window.
void captions_draw(const Captions *captions, Canvas *canvas, float foot, Nanoseconds now);

#endif
