// What a player has bought, and what of that is in use.
#ifndef BOARDWALK_PRIZES_WALLET_H
#define BOARDWALK_PRIZES_WALLET_H

#include "boardwalk/prizes/catalogue.h"
#include "boardwalk/sim/archive.h"

// It keeps the price that was paid, so that a later price or catalogue changes no balance.
typedef struct Purchase {
    char id[PRIZE_ID_SIZE];
    int32_t paid;
    bool is_in_use;
} Purchase;

// Zeroed is empty.
typedef struct Wallet {
    Purchase purchases[4 * MAX_PRIZES];
    int32_t count;
} Wallet;

// NULL if it has not been bought.
const Purchase *wallet_find(const Wallet *wallet, const Prize *prize);

// What is left of the tickets earned. Never negative, even if records have been lost.
int32_t wallet_balance(const Wallet *wallet, int32_t earned);

// Buys the prize if need be, and puts it in use in place of any other of its kind; or puts it away,
// if it is in use. False, with nothing changed, for a plush toy or if the tickets are too few.
bool wallet_choose(Wallet *wallet, const PrizeCatalogue *catalogue, const Prize *prize,
                   int32_t earned);

Outfit wallet_outfit(const Wallet *wallet, const PrizeCatalogue *catalogue);

void wallet_sync(Archive *archive, Wallet *wallet);

#endif
