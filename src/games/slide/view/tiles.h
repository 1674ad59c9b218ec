// Draws the board: the picture in its pieces, and the marks on them.

#ifndef BOARDWALK_GAMES_SLIDE_VIEW_TILES_H
#define BOARDWALK_GAMES_SLIDE_VIEW_TILES_H

#include "view.h"

void slide_tiles_draw(const SlideView *view, const ViewContext *context, Canvas *canvas, Grid grid);

#endif
