// The prizes, and what pays tickets, as assets/prizes/prizes.json gives them.
#ifndef BOARDWALK_PRIZES_CATALOGUE_H
#define BOARDWALK_PRIZES_CATALOGUE_H

#include "boardwalk/base/text.h"
#include "boardwalk/prizes/winnings.h"

enum {
    MAX_PRIZES = 64,
    PRIZE_ID_SIZE = 32,
};

// All but a plush toy are bought, and one of each can be in use.
typedef enum PrizeKind {
    PRIZE_GUN,
    PRIZE_BALL,
    PRIZE_SHELL,
    PRIZE_FRAME,
    PRIZE_PLUSH,
} PrizeKind;

// Ends with NULL.
extern const char *const PRIZE_KIND_IDS[];

typedef struct Prize {
    char id[PRIZE_ID_SIZE];
    char name[PRIZE_ID_SIZE];
    PrizeKind kind;
    int32_t price;
    // A plush toy is won once this count of the winnings reaches `least`.
    char winning[PRIZE_ID_SIZE];
    int32_t least;
    Phrase about; // That feat in words, or what a prize of its kind is for.
} Prize;

typedef struct Payment {
    char winning[PRIZE_ID_SIZE];
    int32_t tickets; // For each.
} Payment;

typedef struct PrizeCatalogue {
    Prize prizes[MAX_PRIZES]; // In the order of the shelf.
    int32_t prize_count;
    Payment payments[MAX_WINNINGS];
    int32_t payment_count;
} PrizeCatalogue;

void prize_catalogue_load(PrizeCatalogue *catalogue);

int32_t prize_tickets_for(const PrizeCatalogue *catalogue, const Winnings *winnings);

// For a plush toy.
bool prize_is_won(const Prize *prize, const Winnings *winnings);

// One of a prize's assets: `ending` is such as ".png".
Phrase prize_asset(const char *id, const char *ending);

// The prizes in use, by PrizeKind. An empty id is the game's own look.
typedef struct Outfit {
    char ids[PRIZE_PLUSH][PRIZE_ID_SIZE];
} Outfit;

// A colour of the prize's JSON file, as 0xRRGGBB.
int32_t prize_color(const char *id, const char *name);

#endif
