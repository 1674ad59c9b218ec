// The cards of a party that every game shares: between two turns, and the podium.
#ifndef BOARDWALK_SCREENS_PARTY_PARTY_CARDS_H
#define BOARDWALK_SCREENS_PARTY_PARTY_CARDS_H

#include "boardwalk/screens/page.h"

// What their pictures are drawn with. It must outlast the card.
typedef struct PartyPicture {
    Ui *ui;
    const PageContext *context;
} PartyPicture;

// Replaces the game's own card where one of those is due, and otherwise says whose turn it is.
void party_cards_describe(PartyPicture *picture, Card *card);

#endif
