// One frame of Picture Slide: the cabinet, the board in it, and the figures and words around it.

#ifndef BOARDWALK_GAMES_SLIDE_VIEW_DRAWING_H
#define BOARDWALK_GAMES_SLIDE_VIEW_DRAWING_H

#include "view.h"

// Where the board is during play.
Grid slide_grid_in(Viewport viewport, const SlideState *state);

// Returns whether something is still moving.
bool slide_draw(SlideView *view, const ViewContext *context, const Frame *frame);

#endif
