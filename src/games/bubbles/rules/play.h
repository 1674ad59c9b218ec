// Bubble Breaker's commands and events.

#ifndef BOARDWALK_GAMES_BUBBLES_RULES_PLAY_H
#define BOARDWALK_GAMES_BUBBLES_RULES_PLAY_H

#include "state.h"

typedef enum BubblesCommandKind {
    BUBBLES_TICK,
    BUBBLES_HALT,
    BUBBLES_CHOOSE, // The group in the cell. Without one, it clears the choice.
    BUBBLES_POP,
    BUBBLES_UNDO,
    BUBBLES_REDO,
    BUBBLES_RETRY, // Takes back every move.
} BubblesCommandKind;

// A tick carries whatever the search has found, so that a replay need not search.
typedef struct BubblesCommand {
    BubblesCommandKind kind;
    Cell cell; // With a tick, a hint.
    bool brings_par;
    int32_t par;
} BubblesCommand;

typedef enum BubblesEventKind {
    BUBBLES_EVENT_NONE,
    BUBBLES_EVENT_CHOSEN,
    BUBBLES_EVENT_HINTED,
    BUBBLES_EVENT_DROPPED, // The choice was cleared.
    BUBBLES_EVENT_REFUSED, // A bubble on its own.
    BUBBLES_EVENT_POPPED,
    BUBBLES_EVENT_UNDONE,
    BUBBLES_EVENT_RETRIED,
    BUBBLES_EVENT_KIND_COUNT,
} BubblesEventKind;

typedef struct BubblesEvent {
    BubblesEventKind kind;
    Group group; // What was chosen, refused or popped, outward from the cell that was pressed.
    Bubble bubbles[BOARD_MAX_BUBBLES]; // Those that were in it.
    bool refilled;
} BubblesEvent;

typedef enum BubblesStat {
    BUBBLES_STAT_LEFT,
    BUBBLES_STAT_MOVES,
} BubblesStat;

extern const Rules BUBBLES_RULES;

#endif
