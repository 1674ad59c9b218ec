// Typing a player's name.
#ifndef BOARDWALK_SCREENS_NAME_ENTRY_H
#define BOARDWALK_SCREENS_NAME_ENTRY_H

#include "boardwalk/screens/page.h"

Page name_entry_page(const char *name,
                     Request (*accept)(const Page *page, const PageContext *context));

// Two ways to accept it. Both refuse a name that is empty, or is another player's.
Request name_entry_add_player(const Page *page, const PageContext *context);
Request name_entry_rename_player(const Page *page, const PageContext *context);

#endif
