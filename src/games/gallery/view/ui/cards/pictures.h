// The pictures on the gallery's cards. Each `add` function gives a card one.
#ifndef BOARDWALK_GALLERY_VIEW_UI_CARDS_PICTURES_H
#define BOARDWALK_GALLERY_VIEW_UI_CARDS_PICTURES_H

#include "../../view.h"

#include "boardwalk/canvas/text.h"

#define LADDER_HEIGHT 56.0F

// A picture that is narrower than this puts its parts under each other.
#define WIDE_PICTURE 490.0F

// Before a stage: what to hit, what not to, and with what. Then its limits and its medals, if it
// `is_full`.
void poster_add(Card *card, bool is_full);

// After a stage: its score counts up, its medal lands, and the news follows.
void tally_add(Card *card);

// After a tour or a mix: the prize of each level.
void shelf_add(Card *card, Gallery gallery);

// What a medal takes. It is spoken with the medal's name, which only a picture shows.
void ladder_draw_price(Canvas *canvas, Medal medal, int32_t points, vec2s place, TextStyle style);

// A bar along which the three medals of a level stand, with their points. It is filled to `points`.
void ladder_draw(const GamePageContext *page, Rect area, int32_t level, int32_t points);

#endif
