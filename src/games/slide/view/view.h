// All that Picture Slide's view keeps.

#ifndef BOARDWALK_GAMES_SLIDE_VIEW_VIEW_H
#define BOARDWALK_GAMES_SLIDE_VIEW_VIEW_H

#include "../rules/solver/solver.h"
#include "controls.h"
#include "likeness.h"
#include "motion.h"
#include "pictures.h"
#include "sounds.h"

#include "boardwalk/art/puzzle_frame.h"

// Zeroed is idle.
typedef struct ParSearch {
    Board board;
    // These two are the job's while one runs. The tables are freed once they have given a par.
    OptimalSolver *solver;
    const Solution *solution;
    int32_t ready; // A par that has yet to enter the state, or 0.
} ParSearch;

typedef struct SlideView {
    Backdrop *backdrop;
    ScaledImage bevel;
    Pictures pictures;
    SlideSounds sounds;

    ScaledImage *picture; // The run's, among `pictures`.
    Likeness likeness;
    SlideControls controls;
    TileMotion motion;
    ParSearch par;
} SlideView;

extern const BackgroundSearch SLIDE_SEARCH;

#endif
