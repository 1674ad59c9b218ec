// The cards before, in and between the stages of versus and co-op.
#ifndef BOARDWALK_GALLERY_VIEW_UI_CARDS_PARTY_CARDS_H
#define BOARDWALK_GALLERY_VIEW_UI_CARDS_PARTY_CARDS_H

#include "../../view.h"

void party_describe(const GalleryView *view, const ViewContext *context, Card *card);

#endif
