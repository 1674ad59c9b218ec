// The timing, the sounds and the confetti of a card that gives a prize. Times are in seconds since
// the card appeared. With reduced motion, or for a game that was loaded, everything is at its end.
#ifndef BOARDWALK_GALLERY_VIEW_UI_CARDS_CEREMONY_H
#define BOARDWALK_GALLERY_VIEW_UI_CARDS_CEREMONY_H

#include "../../view.h"

// From 0 to 1, over `seconds` from `start`.
float ceremony_progress(const GamePageContext *page, float start, float seconds);

// Ticks, each a little higher, while a number counts up.
void ceremony_count(const GamePageContext *page, float start, float seconds);

// It drops into place, and has landed at `moment`.
void ceremony_draw_medal(const GamePageContext *page, Medal medal, float moment, vec2s centre,
                         float size);

// The medal's sound, and confetti that bursts from `centre`. Nothing, for MEDAL_NONE.
void ceremony_celebrate(const GamePageContext *page, Medal medal, float moment, vec2s centre);

#endif
