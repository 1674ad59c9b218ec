#include "boardwalk/prizes/wallet.h"

#include "boardwalk/base/integer.h"

#include <string.h>

enum {
    MOST_PAID = 1000000,
};

static int32_t place_of(const Wallet *wallet, const Prize *prize) {
    int32_t place = 0;
    while (place < wallet->count && strcmp(wallet->purchases[place].id, prize->id) != 0) {
        place++;
    }
    return place;
}

const Purchase *wallet_find(const Wallet *wallet, const Prize *prize) {
    const int32_t place = place_of(wallet, prize);
    return place < wallet->count ? &wallet->purchases[place] : NULL;
}

int32_t wallet_balance(const Wallet *wallet, int32_t earned) {
    for (int32_t i = 0; i < wallet->count; i++) {
        earned -= wallet->purchases[i].paid;
    }
    return int_max(earned, 0);
}

static bool buy(Wallet *wallet, const Prize *prize, int32_t earned) {
    if (prize->kind == PRIZE_PLUSH || wallet_balance(wallet, earned) < prize->price ||
        wallet->count == (int32_t)COUNT_OF(wallet->purchases)) {
        return false;
    }
    Purchase *purchase = &wallet->purchases[wallet->count++];
    *purchase = (Purchase){.paid = prize->price};
    memcpy(purchase->id, prize->id, sizeof purchase->id);
    return true;
}

bool wallet_choose(Wallet *wallet, const PrizeCatalogue *catalogue, const Prize *prize,
                   int32_t earned) {
    const int32_t chosen = place_of(wallet, prize);
    if (chosen == wallet->count && !buy(wallet, prize, earned)) {
        return false;
    }
    for (int32_t i = 0; i < catalogue->prize_count; i++) {
        const int32_t place = place_of(wallet, &catalogue->prizes[i]);
        if (place < wallet->count && catalogue->prizes[i].kind == prize->kind) {
            Purchase *purchase = &wallet->purchases[place];
            purchase->is_in_use = place == chosen && !purchase->is_in_use;
        }
    }
    return true;
}

Outfit wallet_outfit(const Wallet *wallet, const PrizeCatalogue *catalogue) {
    Outfit outfit = {0};
    for (int32_t i = 0; i < catalogue->prize_count; i++) {
        const Prize *prize = &catalogue->prizes[i];
        const Purchase *purchase = wallet_find(wallet, prize);
        if (prize->kind != PRIZE_PLUSH && purchase != NULL && purchase->is_in_use) {
            memcpy(outfit.ids[prize->kind], prize->id, sizeof prize->id);
        }
    }
    return outfit;
}

void wallet_sync(Archive *archive, Wallet *wallet) {
    archive_open_list(archive, "bought", &wallet->count, 0, (int32_t)COUNT_OF(wallet->purchases));
    for (Purchase *purchase = wallet->purchases; purchase < wallet->purchases + wallet->count;
         purchase++) {
        archive_open(archive, NULL);
        archive_text(archive, "id", purchase->id, sizeof purchase->id);
        archive_int(archive, "paid", &purchase->paid, 0, MOST_PAID);
        archive_optional_bool(archive, "in_use", &purchase->is_in_use);
        archive_close(archive);
    }
    archive_close(archive);
}
