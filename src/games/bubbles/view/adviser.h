// Has the par and the hints worked out on the shell's thread, and passes them on with a tick.

#ifndef BOARDWALK_GAMES_BUBBLES_VIEW_ADVISER_H
#define BOARDWALK_GAMES_BUBBLES_VIEW_ADVISER_H

#include "../rules/advice.h"
#include "../rules/play.h"

// The other thread's, from adviser_plan() to adviser_finish().
typedef struct Errand {
    Advice advice;
    Beam *beam;
    bool is_for_hint;
    Line opening;
    Cell hint;
} Errand;

typedef struct Adviser {
    Errand errand;
    bool wants_hint;
    BubblesCommand news; // The next tick.
} Adviser;

// Zeroed has yet to begin a game.
void adviser_begin(Adviser *adviser, const BubblesState *state);
void adviser_free(Adviser *adviser);

// These four are a Thinker's.
bool adviser_plan(Adviser *adviser, const BubblesState *state);
void adviser_think(Adviser *adviser, const atomic_bool *stop);
bool adviser_is_stale(const Adviser *adviser, const BubblesState *state);
void adviser_finish(Adviser *adviser, const BubblesState *state, bool stopped);

BubblesCommand adviser_tick(Adviser *adviser);

// A hint that has been asked for is dropped when the board changes.
void adviser_react(Adviser *adviser, const BubblesEvent *event);

#endif
