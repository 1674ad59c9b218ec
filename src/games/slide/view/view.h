// All that Picture Slide's view keeps.

#ifndef BOARDWALK_GAMES_SLIDE_VIEW_VIEW_H
#define BOARDWALK_GAMES_SLIDE_VIEW_VIEW_H

#include "controls.h"
#include "likeness.h"
#include "motion.h"
#include "par.h"
#include "pictures.h"
#include "sounds.h"

#include "boardwalk/art/puzzle_frame.h"

typedef struct SlideView {
    Backdrop *backdrop;
    Poster bevel;
    Pictures pictures;
    SlideSounds sounds;

    Poster *picture; // The run's, among `pictures`.
    Likeness likeness;
    SlideControls controls;
    TileMotion motion;
    ParSearch par;
} SlideView;

#endif
