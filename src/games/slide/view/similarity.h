// Which tiles a player could mistake for each other, and so which need their numbers.

#ifndef BOARDWALK_GAMES_SLIDE_VIEW_SIMILARITY_H
#define BOARDWALK_GAMES_SLIDE_VIEW_SIMILARITY_H

#include "../rules/state.h"

#include "boardwalk/scene/image.h"
#include "boardwalk/settings/settings.h"

typedef struct TileSimilarity {
    bool any_alike;
    bool has_twin[SLIDE_MAX_CELLS]; // By tile: the eye cannot tell it from some other.
} TileSimilarity;

TileSimilarity similarity_measure(const Image *picture, int32_t side);

// Twins show their numbers whatever the setting. With two of them exchanged, a board looks all but
// finished, and cannot be finished without taking it apart.
bool similarity_shows_number(const TileSimilarity *similarity, TileNumbers setting, int32_t tile);

#endif
