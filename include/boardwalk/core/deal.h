// All that decides how a game begins, and the game id that says it in digits.

#ifndef BOARDWALK_CORE_DEAL_H
#define BOARDWALK_CORE_DEAL_H

#include "boardwalk/core/rules.h"
#include "boardwalk/core/text.h"

typedef struct Deal {
    int32_t mode;
    Picks picks;
    uint64_t seed;
} Deal;

// A digit for the mode and for each pick that shapes the deal, a dash, and the seed: "1231-48213".
// A game on the player's own file has the id of the same game in the first mode.
Phrase deal_to_id(const Rules *rules, Deal deal);

// The dash may be left out. Cosmetic picks stay as they are, and on failure so does the rest.
bool deal_from_id(const Rules *rules, const char *id, Deal *deal, Error *error);

#endif
