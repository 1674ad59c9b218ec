// What a new game is to be.

#ifndef BOARDWALK_APP_ORDER_H
#define BOARDWALK_APP_ORDER_H

#include "boardwalk/core/deal.h"
#include "boardwalk/core/run.h"

typedef struct Order {
    Deal deal;
    bool has_seed;   // Otherwise any will do.
    bool offered;    // It is the run that was read from a file.
    bool skips_card; // Play begins as soon as it is loaded.
} Order;

// Another game like this one, with any seed.
Order order_like(const Run *run);

// Whether the run is already what is asked for.
bool order_is_met(const Order *order, const Run *run);

// Asks for the game with this id. An order for the player's own file stays one.
bool order_take_id(Order *order, const Rules *rules, const char *id, Error *error);

#endif
