// The cards of a stage of the Midway, of a player's stage and of the mix.
#ifndef BOARDWALK_GALLERY_VIEW_UI_CARDS_MIDWAY_CARDS_H
#define BOARDWALK_GALLERY_VIEW_UI_CARDS_MIDWAY_CARDS_H

#include "../../view.h"

void midway_describe(const GalleryView *view, const ViewContext *context, Card *card);

#endif
