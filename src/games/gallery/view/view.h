// The gallery's view: what its drawing, its gauges and its cards all read.
#ifndef BOARDWALK_GAMES_GALLERY_VIEW_VIEW_H
#define BOARDWALK_GAMES_GALLERY_VIEW_VIEW_H

#include "effects.h"
#include "hall.h"
#include "props.h"
#include "sounds.h"

#include "boardwalk/aiming/controls.h"
#include "boardwalk/games/game_info.h"
#include "boardwalk/games/game_view.h"
#include "boardwalk/games/play_style.h"

typedef struct GalleryView {
    Hall hall;
    Mesh rigging;
    Props props;
    GallerySounds sounds;
    AimControls controls;
    Effects effects;

    // The picture lies between these two. They stay on a finished level while its tally is up,
    // although the run has already moved on.
    GalleryState previous;
    GalleryState latest;
    bool showing_tally;
    bool saw_the_win; // Otherwise a finished game was loaded, and the high score is shown.
} GalleryView;

void gallery_cards_describe(const GalleryView *view, const ViewContext *context, Card *card);

#endif
