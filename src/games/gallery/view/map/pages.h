// The gallery's own pages.
#ifndef BOARDWALK_GALLERY_VIEW_MAP_PAGES_H
#define BOARDWALK_GALLERY_VIEW_MAP_PAGES_H

#include "../../rules/content.h"

#include "boardwalk/games/game_info.h"

// Goes on with the present run if it is of this mode and difficulty, and otherwise starts one.
GameRequest pages_request_mode(const Run *run, int32_t mode, Difficulty difficulty);

// A row of a sheet.
void pages_run_difficulty(const GamePageContext *page);

GameRequest modes_page(const GamePageContext *page);
GameRequest map_page(const GamePageContext *page);
GameRequest ending_page(const GamePageContext *page);

#endif
