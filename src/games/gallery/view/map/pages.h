// The gallery's own pages.
#ifndef BOARDWALK_GALLERY_VIEW_MAP_PAGES_H
#define BOARDWALK_GALLERY_VIEW_MAP_PAGES_H

#include "boardwalk/games/game_info.h"

GameRequest map_page(const GamePageContext *page);
GameRequest ending_page(const GamePageContext *page);

#endif
