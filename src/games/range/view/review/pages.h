// The range's own pages. They read only the run and the journal, and so need no view.
#ifndef BOARDWALK_GAMES_RANGE_VIEW_REVIEW_PAGES_H
#define BOARDWALK_GAMES_RANGE_VIEW_REVIEW_PAGES_H

#include "boardwalk/games/game_info.h"

GameRequest range_results_page(const GamePageContext *page);
GameRequest range_drills_page(const GamePageContext *page);
GameRequest range_history_page(const GamePageContext *page);

#endif
