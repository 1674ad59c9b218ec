// The range's own pages. They read only the run and the journal, and so need no view.
#ifndef BOARDWALK_GAMES_RANGE_VIEW_REVIEW_PAGES_H
#define BOARDWALK_GAMES_RANGE_VIEW_REVIEW_PAGES_H

#include "boardwalk/games/game.h"

Wish range_results_page(const Visit *visit);
Wish range_drills_page(const Visit *visit);
Wish range_history_page(const Visit *visit);

#endif
