// The tabs of a page that has one for each game.
#ifndef BOARDWALK_SCREENS_GAME_TABS_H
#define BOARDWALK_SCREENS_GAME_TABS_H

#include "boardwalk/screens/page.h"
#include "boardwalk/ui/sheet.h"

// Returns whether `page->tab` changed.
bool game_tabs_run(Ui *ui, Sheet *sheet, Page *page, const SessionList *sessions);

#endif
