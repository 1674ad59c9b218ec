// Picture Slide's view, and the functions that show it.

#ifndef BOARDWALK_GAMES_SLIDE_VIEW_VIEW_H
#define BOARDWALK_GAMES_SLIDE_VIEW_VIEW_H

#include "../rules/solver/solver.h"
#include "controls.h"
#include "motion.h"
#include "pictures.h"
#include "similarity.h"

#include "boardwalk/art/backdrop.h"
#include "boardwalk/art/puzzle_frame.h"
#include "boardwalk/games/game_info.h"
#include "boardwalk/games/game_view.h"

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
    RailStyle rails;
    ScaledImage bevel;
    Pictures pictures;

    ScaledImage *picture; // The run's, among `pictures`.
    TileSimilarity similarity;
    SlideControls controls;
    TileMotion motion;
    ParSearch par;
} SlideView;

extern const BackgroundSearch SLIDE_SEARCH;

// Where the board is during play.
Grid slide_grid_in(Viewport viewport, const SlideState *state);

bool slide_draw(void *opaque, const ViewContext *context, const Frame *frame);
void slide_draw_tiles(const SlideView *view, const ViewContext *context, Canvas *canvas, Grid grid);

void slide_cards_describe(const void *opaque, const ViewContext *context, Card *card);
ModeText slide_cards_mode(const Run *run, const Scoreboard *board, int32_t mode);
Phrase slide_cards_record(const Run *run, int32_t mode, const Record *record);

extern const SoundList SLIDE_SOUNDS;
void slide_sounds_react(const Sound *sounds, const SlideState *state, const SlideEvent *event,
                        Feedback *feedback);
#endif
