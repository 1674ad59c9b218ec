// The cards of the Classic tour, its single levels and Endless.
#ifndef BOARDWALK_GALLERY_VIEW_UI_CARDS_TOUR_CARDS_H
#define BOARDWALK_GALLERY_VIEW_UI_CARDS_TOUR_CARDS_H

#include "../../view.h"

void tour_describe(const GalleryView *view, const ViewContext *context, Card *card);

#endif
