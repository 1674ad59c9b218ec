// A picture of two pixels to the unit, shown through just one of its levels. Left to choose, the
// driver would magnify the next smaller level, which is blurred and also slower.

#ifndef BOARDWALK_SCENE_POSTER_H
#define BOARDWALK_SCENE_POSTER_H

#include "boardwalk/scene/image.h"

typedef struct Poster {
    Image all_levels;
    Image shown; // Borrows its pixels.
} Poster;

// Shows the smallest level that needs no magnifying.
void poster_fit(Poster *poster, float pixels_per_unit);

// The same, for an image that is shown whole and `pixels` wide.
void poster_fit_width(Poster *poster, float pixels);

#endif
