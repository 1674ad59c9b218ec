// The choices, beside the mode, that a game is dealt with: a size, say, or a number of colours.

#ifndef BOARDWALK_CORE_PICKS_H
#define BOARDWALK_CORE_PICKS_H

#include "boardwalk/core/archive.h"

#include <stdint.h>

enum {
    MAX_PICKS = 4,
};

typedef enum PickKind {
    PICK_RANKED,   // Each value has records of its own.
    PICK_UNRANKED, // It changes the deal, but shares the records.
    PICK_COSMETIC, // It is no part of a game id, and a file of the player's takes its place.
} PickKind;

typedef struct Pick {
    const char *id;
    const char *label;
    const char *hint;
    PickKind kind;
    int32_t usual;             // A new player's.
    const char *const *values; // As they are saved. At most nine, and then NULL.
    const char *const *labels; // Of the values.
} Pick;

// A value for each Pick of a list, which ends with one that has no id. A NULL list is empty.
typedef struct Picks {
    int32_t values[MAX_PICKS];
} Picks;

int32_t picks_count(const Pick *list);
Picks picks_usual(const Pick *list);
void picks_sync(Archive *archive, const Pick *list, Picks *picks);

#endif
