// The stages that serve a party, from assets/gallery/party.json, and the draw among them.
#ifndef BOARDWALK_GALLERY_RULES_PARTY_DRAW_H
#define BOARDWALK_GALLERY_RULES_PARTY_DRAW_H

#include "midway.h"

typedef struct PartyStage {
    int32_t stage; // Of the Midway.
    Framing framing;
} PartyStage;

typedef struct PartyStages {
    PartyStage list[MIDWAY_STAGES];
    int32_t count;
} PartyStages;

// Also fills in the tuning's groups.
bool party_stages_load(PartyStages *stages, Tuning *tuning, Error *error);

// Into content that has only its tuning: different stages, from the easiest to the hardest.
bool party_draw_load(GalleryContent *content, GameSetup setup, Error *error);

#endif
