// The range's pages. They read only the run and the run history, and so need no view.
#ifndef BOARDWALK_RANGE_VIEW_PAGES_PAGES_H
#define BOARDWALK_RANGE_VIEW_PAGES_PAGES_H

#include "boardwalk/games/game_info.h"

GameRequest range_results_page(const GamePageContext *page);
GameRequest range_drills_page(const GamePageContext *page);
GameRequest range_history_page(const GamePageContext *page);

#endif
