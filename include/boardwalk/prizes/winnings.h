// What a player has achieved, as named counts. They are worked out from the records whenever they
// are wanted and never stored, so tickets can be neither lost nor paid twice.
#ifndef BOARDWALK_PRIZES_WINNINGS_H
#define BOARDWALK_PRIZES_WINNINGS_H

#include "boardwalk/sim/medal.h"

#include <stdint.h>

enum {
    MAX_WINNINGS = 24,
};

typedef struct Winning {
    const char *name;
    int32_t count;
} Winning;

// Zeroed is nothing.
typedef struct Winnings {
    Winning list[MAX_WINNINGS];
    int32_t count;
} Winnings;

// `name` must outlive them.
void winnings_add(Winnings *winnings, const char *name, int32_t count);

// To "bronze", "silver" and "gold". A medal counts as each of those below it too.
void winnings_add_medal(Winnings *winnings, Medal medal);

int32_t winnings_count(const Winnings *winnings, const char *name);

#endif
